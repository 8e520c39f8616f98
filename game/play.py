"""Running one participant: the log, the window and the session, set up in an order that loses nothing."""

import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from waymaze.assets.catalogue import collection_folder
from waymaze.game.presenter import Controls, Presenter, QuitError
from waymaze.game.scene import House, MazeView
from waymaze.game.screens import Screens, Tally, check_font
from waymaze.game.wayfinding import WayfindingSession, rewards_found, rewards_hidden
from waymaze.game.window import Window, check_keys
from waymaze.mazes.errors import InputError
from waymaze.mazes.experiment import Experiment, load_experiment
from waymaze.mazes.grid import TURNS
from waymaze.mazes.schedule import make_schedule, seeded
from waymaze.records.events import Focus, Record, Resumed, SessionEnd
from waymaze.records.log_reader import SessionLog, read_log
from waymaze.records.log_writer import (
    LogWriter,
    check_participant,
    claim,
    log_name,
    logged_form,
    make_header,
    software_version,
)
from waymaze.records.sessions import sessions_of


class SessionExistsError(InputError):
    """The participant already has a log of this experiment."""

    def __init__(self, log: SessionLog) -> None:
        self.log = log
        state = f"with {len(log.trials_left())} trials left" if log.trials_left() else "which is complete"
        self.situation = f"Participant '{log.header.participant}' already has {log.path}, {state}."
        resume = "--resume to go on with it, " if log.trials_left() else ""
        super().__init__(f"{self.situation} Use {resume}--new-session to add a session, or another ID.")


@dataclass(frozen=True)
class Outcome:
    log: Path
    trials_left: int
    rewards_found: int
    pay: str | None


def play(
    experiment: Experiment | str | Path,
    participant: str,
    data: str | Path = "data",
    *,
    seed: int | None = None,
    resume: bool = False,
    new_session: bool = False,
    window: Window | Callable[[], Window] = Window,
    tell: Callable[[str], None] = lambda message: None,
) -> Outcome:
    """Run a session and log it under `data`. `window` is an open window, or opens one once all is in order.

    Without a `seed` one is drawn; either way it is logged. `tell` is given news for the experimenter.
    """
    experiment, data = load_experiment(experiment), Path(data)
    check_participant(participant)
    check_keys(experiment.keys, experiment.name)
    check_font(experiment, experiment.name)
    themes = collection_folder(experiment.look.rooms)
    sessions = sessions_of(data, participant, experiment.name)
    earlier = _to_resume(sessions, experiment, seed, resume, new_session)
    if resume and not earlier:
        raise InputError(
            f"{data}: has no log of '{participant}' in the experiment {experiment.name}, so there is nothing to "
            "resume. Check --participant, --experiment and --data."
        )
    seed = secrets.randbelow(10**9) if seed is None else seed
    schedule = make_schedule(experiment, seeded(seed))
    house = House.furnished([experiment.maze], themes, seed, experiment.look.shuffle)
    if earlier and earlier.header.furnishing:
        house = House.logged(themes, earlier.header.furnishing)
    if any(each.recolour for each in house.furnishing.values()):
        tell("The maze has more rooms than there are themes, so furniture comes up again in other colours.")
    with ExitStack() as stack:
        if not isinstance(window, Window):
            window = stack.enter_context(window())
        now = datetime.now(UTC)
        if earlier:
            writer, elapsed = stack.enter_context(closing(LogWriter.reopen(earlier.path))), _elapsed(earlier, now)
            writer.write(Resumed(now.isoformat(), software_version(), elapsed))
        else:
            looks = {room: (each.theme, each.recolour) for room, each in house.furnishing.items()}
            number = max(sessions, default=0) + 1
            header = make_header(
                participant, number, seed, experiment, schedule, started=now.isoformat(), furnishing=looks
            )
            writer = LogWriter.create(data, log_name(participant, experiment.name, number), header)
            writer, elapsed = stack.enter_context(closing(writer)), 0.0
        tell(f"Logging to {writer.path}")
        zero = time.perf_counter() - elapsed
        _run(experiment, writer, window, house, lambda: time.perf_counter() - zero, tell)
    log = read_log(writer.path)
    found = rewards_found(log.attempts, experiment.maze)
    pay = experiment.pay.earned(found, rewards_hidden(log.header.schedule)) if experiment.pay else None
    return Outcome(log.path, len(log.trials_left()), found, pay)


def _to_resume(
    sessions: dict[int, Path], experiment: Experiment, seed: int | None, resume: bool, new_session: bool
) -> SessionLog | None:
    if resume and new_session:
        raise InputError("--resume and --new-session contradict each other. Give one of them.")
    if new_session or not sessions:
        return None
    claim(sessions[max(sessions)]).release()
    log = read_log(sessions[max(sessions)])
    if not resume or not log.trials_left():
        raise SessionExistsError(log)
    if seed not in (None, log.header.seed):
        raise InputError(f"{log.path}: was started with the seed {log.header.seed}, not {seed}. Leave out --seed.")
    if changed := [key for key, value in logged_form(experiment) if value != getattr(log.experiment, key)]:
        raise InputError(
            f"{log.path}: was started with other {' and '.join(changed)}. Resume with the same experiment file and "
            "--language as then, or start afresh with --new-session."
        )
    return log


def _elapsed(log: SessionLog, now: datetime) -> float:
    """The session's clock runs on through the gap, and never backwards if the computer's was reset."""
    since_start = (now - datetime.fromisoformat(log.header.started or now.isoformat())).total_seconds()
    return round(max([since_start, *(event.time or 0 for event in log.events)]), 6)


def _run(
    experiment: Experiment,
    writer: LogWriter,
    window: Window,
    house: House,
    clock: Callable[[], float],
    tell: Callable[[str], None],
) -> None:
    def note(record: Record) -> None:
        writer.write(record, sync=False)
        if isinstance(record, Focus):
            tell(
                "The window has the focus again." if record.focused else "The window lost the focus, and gets no keys."
            )

    log = read_log(writer.path)
    tally = Tally(
        found=rewards_found([each for each in log.attempts if each.status != "cut"], experiment.maze),
        hidden=rewards_hidden(log.header.schedule),
    )
    screens = Screens(experiment, tally, window.label)
    pause_screen = partial(screens.message, text=experiment.texts.pause, buttons=("go_on", "quit"))
    presenter = Presenter(
        window, Controls(experiment.keys.by_action(), experiment.keys.mouse, TURNS, pause_screen), clock, note
    )
    with closing(MazeView(window, house)) as view:
        session = WayfindingSession(experiment, log, writer.write, presenter, view, screens, tally)
        try:
            session.run()
        except (QuitError, KeyboardInterrupt) as stop:
            writer.write(SessionEnd(str(stop) or "interrupted", presenter.now()))
            return
        writer.write(SessionEnd("finished", presenter.now()))
        with suppress(QuitError):
            session.tell("end", experiment.texts.end)
