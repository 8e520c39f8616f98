"""Writing session logs. A log is only ever appended to."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from waymaze.mazes.errors import InputError
from waymaze.mazes.experiment import Experiment
from waymaze.mazes.grid import COMPASS, ROOM_NAMES, choice_made
from waymaze.mazes.trial import Move, TrialPlan
from waymaze.records.events import FORMAT_VERSION, Choice, Header, Record
from waymaze.records.files import make_folder

MAX_ID_LENGTH = 60
_ENCODER = msgspec.json.Encoder()


@cache
def software_version() -> str:
    return metadata.version("waymaze")


def check_participant(participant: str) -> None:
    if participant != participant.strip() or not participant.isprintable() or not participant:
        raise InputError(
            f"The participant ID {participant!r} cannot be used. Give visible characters, with no space at either end."
        )
    if len(participant) > MAX_ID_LENGTH:
        raise InputError(f"The participant ID {participant!r} is too long. Keep to {MAX_ID_LENGTH} characters.")


def logged_form(experiment: Experiment) -> Experiment:
    """A lab's own themes and font are logged by name alone, since their paths would show whose computer it was."""
    look = experiment.look
    names = {"rooms": Path(look.rooms).name, "font": look.font and Path(look.font).name}
    return experiment.model_copy(update={"look": look.model_copy(update=names)})


def make_header(
    participant: str,
    session: int,
    seed: int,
    experiment: Experiment,
    schedule: Sequence[TrialPlan],
    **more: Any,
) -> Header:
    settings = msgspec.Raw(logged_form(experiment).model_dump_json())
    return Header(FORMAT_VERSION, software_version(), participant, session, seed, settings, tuple(schedule), **more)


def choice_record(move: Move, **timing: Any) -> Choice:
    goal, room, heading, door, next_room, _ = move
    return Choice(
        goal or None,
        ROOM_NAMES[room],
        COMPASS[heading],
        choice_made(heading, door),
        ROOM_NAMES[next_room],
        **timing,
    )


def log_name(participant: str, experiment: str, session: int) -> str:
    """A file name that is safe on any system. The ID itself is read from inside the log."""
    words = (re.sub(r"[^\w-]+", "-", word)[:40] for word in (participant, experiment))
    return f"{'_'.join(words).lstrip('-')}_{session}.jsonl"


def encode(records: Iterable[Record]) -> bytes:
    return _ENCODER.encode_lines(records)


def claim(path: Path) -> BaseFileLock:
    """The right to write this log. The system takes it back if the game is killed."""
    lock = FileLock(path.with_name(f".{path.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"{path}: is being written by a game that is still running. Go on in that one.") from None
    return lock


class LogWriter:
    """An open log, which no other game can write meanwhile."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, claim(path)
        self._file = path.open("ab")

    @classmethod
    def create(cls, folder: Path, name: str, header: Header) -> "LogWriter":
        make_folder(folder)
        path, copy = folder / name, 1
        # Two IDs can share a file name: "a/b" and "a-b", or "P1" and "p1" on Windows.
        while path.exists():
            copy += 1
            path = folder / f"{Path(name).stem}-{copy}.jsonl"
        path.touch(exist_ok=False)
        log = cls(path)
        log.write(header)
        return log

    @classmethod
    def reopen(cls, path: Path) -> "LogWriter":
        log = cls(path)
        if not path.read_bytes().endswith(b"\n"):
            log._file.write(b"\n")
        return log

    def write(self, *records: Record, sync: bool = True) -> None:
        """The records outlast a crash of the game and, with `sync`, a power cut."""
        self._file.write(encode(records))
        self._file.flush()
        if sync:
            os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()
        self._lock.release()
