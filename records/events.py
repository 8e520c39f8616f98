"""The records of a session log, one to a line. Times are seconds on the session's clock."""

from typing import Any

from msgspec import Raw, Struct

from waymaze.mazes.trial import Status, TrialPlan

FORMAT_VERSION = 1


class Record(Struct, tag_field="event", omit_defaults=True, gc=False):
    pass


class Header(Record, tag="session"):
    """The first record: all that is needed to analyse, replay or resume the session."""

    format: int
    software: str
    participant: str
    session: int
    seed: int
    experiment: Raw
    schedule: tuple[TrialPlan, ...]
    started: str | None = None
    furnishing: dict[str, tuple[str, int]] | None = None
    agent: dict[str, Any] | None = None


class Display(Record, tag="display"):
    time: float
    width: int
    height: int
    fullscreen: bool
    renderer: str


class Screen(Record, tag="screen"):
    """Something other than a choice of doors came into view."""

    screen: str
    time: float


class TrialStart(Record, tag="trial_start"):
    """The trial's first room and rewards are in the header's schedule."""

    phase: str
    trial: int
    attempt: int
    time: float | None = None


class Choice(Record, tag="choice"):
    """`time` is the key press. A choice that a pause interrupted has no `rt`."""

    goal: int | None
    room: str
    heading: str
    choice: str
    next_room: str
    onset: float | None = None
    rt: float | None = None
    time: float | None = None
    key: str | None = None
    move_seconds: float | None = None


class TrialEnd(Record, tag="trial_end"):
    status: Status
    time: float | None = None


class IgnoredPress(Record, tag="ignored_press"):
    """A door key that chose nothing: "early" before the doors showed, or "no_door"."""

    reason: str
    key: str
    time: float


class Focus(Record, tag="focus"):
    focused: bool
    time: float


class Resumed(Record, tag="resumed"):
    started: str
    software: str
    time: float


class SessionEnd(Record, tag="session_end"):
    reason: str
    time: float | None = None


Event = Display | Screen | TrialStart | Choice | TrialEnd | IgnoredPress | Focus | Resumed | SessionEnd
