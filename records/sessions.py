"""A participant's sessions in a data folder."""

from pathlib import Path

from waymaze.mazes.errors import InputError
from waymaze.records.log_reader import logs_in, read_header


def sessions_of(folder: Path, participant: str, experiment: str) -> dict[int, Path]:
    """Their logs of this experiment by session number, whatever the files are now called."""
    found = {}
    for path in logs_in(folder):
        try:
            header, logged = read_header(path)
        except InputError:
            continue  # Someone else's damaged file must not stop this participant from starting.
        if (header.participant, logged.name) == (participant, experiment):
            found[header.session] = path
    return found
