"""The hybrid model in cpm-toolbox: MAP, then EmpiricalBayes with 10 iterations and one chain.

It is given a compiled likelihood (checked against waymaze's), the same scales and the same starting priors.
"""

import time
import warnings

import numba
import numpy as np
import pandas as pd
from cpm.generators import Parameters, Value, Wrapper
from cpm.hierarchical import EmpiricalBayes
from cpm.optimisation import FminBound

from waymaze.agents.fitting.problem import Space
from waymaze.agents.likelihood import wayfinding_problem
from waymaze.agents.setup import set_up
from waymaze.agents.tracing import Walks

# Worker processes are forked, and find everyone's moves here.
_MOVES = []


@numba.njit
def _log_likelihood(moves, point):
    """The hybrid model for one set of parameters, which is how cpm-toolbox asks for it."""
    alpha, decay, omega = 1 / (1 + np.exp(-point[0:3])), 1 / (1 + np.exp(-point[3:6])), 1 / (1 + np.exp(-point[9:12]))
    beta, q, traces, total, first = np.exp(point[6:9]), np.zeros((4, 100)), np.zeros(len(moves)), 0.0, 0
    for at, move in enumerate(moves):
        first, phase, table = at if move.starts_trial else first, move.phase, q[move.goal]
        if move.scored and move.open_doors > 1:
            odds = 0.0
            for door in range(4):
                if move.is_open[door]:
                    learned = table[4 * move.room + door] - table[4 * move.room + move.door]
                    planned = move.planned[door] - move.planned[move.door]
                    odds += np.exp(beta[phase] * ((1 - omega[phase]) * learned + omega[phase] * planned))
            total -= np.log(odds)
        for step in range(first, (at + 1) * move.found):
            cell = 4 * moves[step].room + moves[step].door
            error = (1.0 if step == at else table[4 * moves[step + 1].room + moves[step + 1].door]) - table[cell]
            traces[step] = 1.0
            for earlier in range(first, step + 1):
                other = 4 * moves[earlier].room + moves[earlier].door
                traces[earlier] *= earlier == step or other != cell
                table[other] += alpha[phase] * error * traces[earlier]
                traces[earlier] *= decay[phase]
    return total


def _model(parameters, trial):
    point = np.array([getattr(parameters, f"x{axis}").value for axis in range(12)], float)
    return {"dependent": np.array([_log_likelihood(_MOVES[int(trial["person"])], point)])}


def _loss(predicted, observed, **_):
    return -predicted.sum()


def fit_with_cpm(paths, cores=2):
    """Estimates by person, phase and parameter, and the seconds that fitting took once all was compiled."""
    space = Space(wayfinding_problem(set_up("hybrid"), paths))
    phases = np.maximum(pd.Index(space.problem.phases).get_indexer(paths.trials["phase"]), 0)
    walks = Walks(set_up("hybrid"), paths, phases)
    _MOVES[:] = np.split(walks.moves, np.flatnonzero(np.diff(walks.walker)) + 1)
    point = np.linspace(-1, 2, 12)
    assert np.isclose(
        _log_likelihood(_MOVES[1], point), space.log_likelihood(np.array([1]), point[None, :, None])[0, 0]
    )
    values = {}
    for parameter, block in zip(space.parameters, space.blocks, strict=True):
        mean, sd = parameter.prior
        for axis in range(block.start, block.stop):
            values[f"x{axis}"] = Value(mean, mean - 4 * sd, mean + 4 * sd, "norm", {"mean": mean, "sd": sd})
    data = pd.DataFrame({"person": range(len(space.problem.choices)), "observed": 0.0})
    wrapper = Wrapper(_model, data[:1], Parameters(**values))
    np.random.seed(0)
    began = time.perf_counter()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        parallel = {"parallel": True, "cl": cores} if cores > 1 else {}
        optimiser = FminBound(
            wrapper, data, minimisation=_loss, prior=True, ppt_identifier="person", approx_grad=True, **parallel
        )
        optimiser.optimise()
        pooled = EmpiricalBayes(optimiser, iteration=10, chain=1, quiet=True)
        pooled.optimise()
    last = pooled.fit[pooled.fit["iteration"] == pooled.fit["iteration"].max()]
    return space.natural(last[list(values)].to_numpy(float)[:, :, None])[..., 0], time.perf_counter() - began
