"""Cohorts of agents, written as ordinary session logs."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from waymaze.agents.agent import Agent, walk, with_training
from waymaze.agents.model import Model
from waymaze.agents.moves import World
from waymaze.agents.setup import Assignments, Setup, set_up
from waymaze.mazes.errors import InputError
from waymaze.mazes.experiment import ALL_PHASES, Experiment, load_experiment
from waymaze.mazes.rules import rules_of
from waymaze.mazes.schedule import MAX_SEED, make_schedule, seeded
from waymaze.mazes.trial import Trial
from waymaze.records.csv_files import write_table
from waymaze.records.events import Record, SessionEnd, TrialEnd, TrialStart
from waymaze.records.log_reader import logs_in
from waymaze.records.log_writer import choice_record, encode, log_name, make_header

MAX_PARTICIPANTS = 100_000
TRUE_PARAMETERS = "true-parameters.csv"


@dataclass(frozen=True)
class Simulated:
    """One agent's session. `parameters` has the values that matter, by phase."""

    participant: str
    parameters: dict[str, dict[str, float]]
    log: bytes


def simulate(
    model: Model | str,
    participants: int,
    seed: int,
    out: str | Path,
    settings: Assignments | None = None,
    *,
    experiment: Experiment | str | Path = "wayfinding",
    max_moves: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> pd.DataFrame:
    """Write a log for each agent into the folder `out`, with their true parameters, and return those.

    A parameter that `settings` leaves open is drawn from the reference population. An agent's trial ends
    unfinished after `max_moves`, by default 20 for each room of the maze.
    """
    setup, experiment, out = set_up(model, settings), load_experiment(experiment), Path(out)
    if not 1 <= participants <= MAX_PARTICIPANTS:
        raise InputError(f"participants is {participants}. Give a number from 1 to {MAX_PARTICIPANTS:,}.")
    if max_moves is not None and max_moves < 1:
        raise InputError(f"max_moves is {max_moves}. Give 1 or more.")
    seeded(seed)
    out.mkdir(parents=True, exist_ok=True)
    present = logs_in(out)
    rows = []
    with tempfile.TemporaryDirectory(prefix=".simulating-", dir=out) as drafts:
        for done, agent in enumerate(cohort(setup, experiment, participants, seed, max_moves), 1):
            name = log_name(agent.participant, experiment.name, 1)
            # Running the same simulation again is harmless. Anything else would replace logs or mix cohorts.
            if present and (len(present) != participants or not _holds(out / name, agent.log)):
                raise InputError(f"{out}: already holds other logs, such as {present[0].name}. Give a new folder.")
            (Path(drafts) / name).write_bytes(agent.log)
            rows += _parameter_rows(agent, setup, experiment)
            progress(done, participants)
        table = pd.DataFrame(rows)
        write_table(table, out / TRUE_PARAMETERS)
        for draft in [] if present else Path(drafts).iterdir():
            draft.rename(out / draft.name)
    return table


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def cohort(
    setup: Setup, experiment: Experiment, participants: int, seed: int, max_moves: int | None = None
) -> Iterator[Simulated]:
    """The agents one by one. Each has a seed of its own, so a larger cohort begins with a smaller one."""
    rules = rules_of(experiment.maze)
    world = World([rules])
    phases = [phase.name for phase in experiment.phases if phase.type != "training"]
    kept = [each.name for each in setup.model.parameters if each in setup.free or each.name in setup.fixed]
    for number in range(1, participants + 1):
        participant, own_seed = f"{setup.model.name}-{seed}-{number:04}", int(seeded(seed, number).integers(MAX_SEED))
        schedule, rng = make_schedule(experiment, seeded(own_seed)), seeded(own_seed, 1)
        drawn = {each.name: each.draw(len(phases), rng).tolist() for each in setup.model.parameters}
        parameters = {
            phase: {name: setup.fixed.get(name, drawn[name][position]) for name in kept}
            for position, phase in enumerate(phases)
        }
        agent = Agent(setup, with_training(parameters, [phase.name for phase in experiment.phases]), world, rng)
        trials = walk(agent, [(rules, plan) for plan in schedule], experiment.timing, max_moves)
        description = {"model": setup.model.name, "options": setup.options, "parameters": parameters}
        header = make_header(participant, 1, own_seed, experiment, schedule, agent=description)
        yield Simulated(participant, parameters, encode([header, *_records(trials)]))


def _records(trials: Iterable[Trial]) -> Iterator[Record]:
    for trial in trials:
        yield TrialStart(trial.plan.phase, trial.plan.number, 1)
        yield from map(choice_record, trial.moves)
        yield TrialEnd(trial.status or "cut")
    yield SessionEnd("finished")


def _parameter_rows(agent: Simulated, setup: Setup, experiment: Experiment) -> list[dict[str, object]]:
    phases = list(agent.parameters.values())
    means = {
        name: setup.fixed.get(name, sum(each[name] for each in phases) / len(phases))
        for each in phases[:1]
        for name in each
    }
    labels = {"participant": agent.participant, "experiment": experiment.name, "session": "1"}
    return [
        {**labels, "model": setup.model.name, "phase": phase, **values}
        for phase, values in {**agent.parameters, ALL_PHASES: means}.items()
    ]
