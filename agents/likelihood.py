"""The wayfinding task as a problem for the fitting code."""

import numpy as np
import pandas as pd

from waymaze.agents.fitting.problem import Numbers, Problem
from waymaze.agents.parameter import Floats
from waymaze.agents.parameter_table import parameter_phases
from waymaze.agents.setup import Setup
from waymaze.agents.tracing import Walks
from waymaze.mazes.errors import InputError
from waymaze.records.paths import Paths


def wayfinding_problem(setup: Setup, paths: Paths) -> Problem:
    """Its people are the walkers of `paths`."""
    own_phases, of_trial = parameter_phases(paths.trials)
    codes, labels = pd.factorize(own_phases["phase"].replace("", None))
    if not len(labels):
        raise InputError("The input holds training alone, which no model is fitted to. Give sessions that go further.")
    walks, free, base = Walks(setup, paths, np.maximum(codes, 0)[of_trial]), setup.free, setup.theta({})
    rows = [setup.row(each) for each in free]

    def log_likelihood(people: Numbers, values: Floats) -> Floats:
        thetas = np.empty((len(people), len(labels), len(base), values.shape[-1]))
        thetas[:] = base[:, None]
        thetas[:, :, rows] = values
        return walks.log_likelihoods(people, thetas)

    shape = paths.trials["walker"].max() + 1, len(labels)
    attended, choices = np.zeros(shape, np.bool_), np.zeros(shape, np.int64)
    attended[own_phases["walker"][codes >= 0], codes[codes >= 0]] = True
    counted = walks.moves["scored"] & (walks.moves["open_doors"] > 1)
    np.add.at(choices, (walks.walker[counted], walks.moves["phase"][counted]), 1)
    chance = np.bincount(walks.walker[counted], -np.log(walks.moves["open_doors"][counted]), shape[0])
    return Problem(free, labels.tolist(), attended, choices, chance.astype(np.float64), log_likelihood)
