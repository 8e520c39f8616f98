"""A participant's sessions in a data folder."""

from pathlib import Path

from waymaze.mazes.errors import InputError
from waymaze.records.log_reader import logs_in, read_header
from waymaze.records.log_writer import log_name


def sessions_of(folder: Path, participant: str, experiment: str) -> dict[int, Path]:
    """Their logs of this experiment by session number, whatever the files are now called."""
    found = {}
    for path in logs_in(folder):
        try:
            header, logged = read_header(path)
        except InputError:
            if path.name.startswith(log_name(participant, experiment, 1).removesuffix("1.jsonl")):
                raise
            continue  # Someone else's damaged file must not stop this participant from starting.
        if header.participant != participant and header.participant.lower() == participant.lower():
            raise InputError(
                f"{path}: is of participant '{header.participant}', which differs from '{participant}' in capitals "
                "alone. Use that spelling, or another ID."
            )
        if (header.participant, logged.name) == (participant, experiment):
            found[header.session] = path
    return found
