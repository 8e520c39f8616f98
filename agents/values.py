"""What a model makes of each recorded choice."""

import numpy as np
import pandas as pd

from waymaze.agents.model import Model
from waymaze.agents.parameter_table import ParameterTable, parameter_phases
from waymaze.agents.setup import Assignments, Setup, set_up
from waymaze.agents.tracing import Walks
from waymaze.mazes.errors import InputError, listing
from waymaze.records.csv_files import Table
from waymaze.records.inputs import Inputs, read_paths


def values(
    inputs: Inputs, model: Model | str, settings: Assignments | None = None, *, parameters: Table | None = None
) -> pd.DataFrame:
    """The input's rows in order, with the model's view of the door chosen.

    `q_mf` and `q_mb` are its values before the move, `p_choice` its probability, `open_doors` the number of doors
    to choose from, and `scored` whether fits count the row. Training rows have no values, and a value is missing
    where a parameter that it needs was not given. `settings` win over the table of `parameters`.
    """
    setup, paths = set_up(model, settings), read_paths(inputs)
    known_values = None if parameters is None else ParameterTable(parameters, setup)
    setup = known_values.setup if known_values else setup
    phases, phase_of_trial = parameter_phases(paths.trials)
    given = _given(setup, phases, known_values)
    walks = Walks(setup, paths, phase_of_trial)
    moves, (chances, reported) = walks.moves, walks.trace(np.array([setup.theta(each) for each in given]))

    every, door = np.arange(len(moves)), moves["door"]
    added = pd.DataFrame(index=paths.moves["row"].to_numpy())
    for position, (name, needs) in enumerate(setup.model.values.items()):
        known = np.array([set(needs) <= {*each, *setup.fixed} for each in given]) | (phases["phase"] == "")
        # What was learned with a guessed parameter stays a guess in later phases.
        known = known.groupby(phases["walker"]).cummin().to_numpy()
        added[name] = np.where(known[moves["phase"]], reported[every, position, door], np.nan)
        if name in setup.model.trial_values:
            added[name] = added[name].groupby(paths.moves["trial"].to_numpy()).transform("last")
    added["p_choice"] = chances[every, door]
    added["open_doors"] = pd.array(moves["open_doors"], "Int64")
    added["scored"] = moves["scored"]
    table = paths.table.drop(columns=added.columns, errors="ignore").join(added)
    return table.assign(scored=table["scored"].eq(True))


def _given(setup: Setup, phases: pd.DataFrame, table: ParameterTable | None) -> list[dict[str, float]]:
    """The parameters from the table for each of `phases`, once it is sure that none is lacking."""
    given = []
    for participant, phase, session, experiment in phases[["participant", "phase", "session", "experiment"]].to_numpy():
        own = table.values(participant, phase, session, experiment) if table and phase else {}
        idle = setup.model.idle({**own, **setup.fixed})
        lacking = [each for each in setup.free if each.name not in own and each.name not in idle]
        if lacking and phase:
            whose = f" for participant '{participant}' in {phase}" if table else ""
            raise InputError(
                f"The model {setup.name} needs {listing(each.name for each in lacking)}{whose}. "
                f"Give each as in --set {lacking[0].name}={lacking[0].median:.2g}, or in a table as --parameters."
            )
        given.append(own)
    return given
