"""One simulated cohort, fitted as a real one would be. These are the jobs of a recovery study."""

import math
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import pandas as pd

from waymaze.agents.fit import fit
from waymaze.agents.model import Model
from waymaze.agents.parameter import OMEGA, PHASE_CORRELATION
from waymaze.agents.setup import Assignments, open_to, set_up
from waymaze.agents.simulate import simulate
from waymaze.mazes.errors import DataNote
from waymaze.mazes.experiment import Experiment
from waymaze.mazes.schedule import seeded
from waymaze.records.csv_files import Table
from waymaze.records.inputs import read_paths
from waymaze.records.paths import Paths

Tables = dict[str, pd.DataFrame]


@dataclass(frozen=True)
class Design:
    """`settings` hold in simulating and in fitting alike."""

    experiment: Experiment
    participants: int
    settings: Assignments

    @contextmanager
    def cohort(
        self, model: Model | str, seed: int, parameters: Table | None = None
    ) -> Iterator[tuple[Paths, pd.DataFrame]]:
        """Simulated paths and their true parameters. Notes about them are of no interest, and are dropped."""
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore", category=DataNote):
            own = open_to(model, self.settings)
            truth = simulate(
                model, self.participants, seed, folder, own, parameters=parameters, experiment=self.experiment
            )
            yield read_paths(folder), truth


def compare_models(design: Design, generating: str, models: Sequence[str], seed: int) -> Tables:
    """Which model wins, and how the generating one's parameters come back."""
    with design.cohort(generating, seed) as (paths, truth):
        found = fit(paths, models, design.settings, seed=seed, workers=1)
    setup = set_up(generating, open_to(generating, design.settings))
    compared = found.comparison.set_index("model").loc[found.evidence["model"].unique()]
    best = {
        "wins": compared["log_evidence"],
        "wins_by_integrated_bic": -compared["integrated_bic"],
        "wins_by_exceedance": compared["protected_exceedance"],
    }
    wins = {name: compared.index == score.fillna(-np.inf).idxmax() for name, score in best.items()}
    tables = {"winners": pd.DataFrame({"generating": setup.name, "fitted": compared.index, **wins})}
    both = found.parameters.merge(truth, on=["participant", "model", "phase"], suffixes=("", "_true"))
    ends = {"true": "_true", "estimate": "", "low": "_low", "high": "_high"}
    estimates = [
        both[["model", "participant", "phase"]].assign(
            parameter=each.name, **{name: both[each.name + end] for name, end in ends.items()}
        )
        for each in setup.free
    ]
    return tables | ({"estimates": pd.concat(estimates)} if estimates else {})


def detect_effect(design: Design, kind: str, size: float, seed: int) -> Tables:
    """Plant a group difference or a correlation in the hybrid model's omega, and test for it."""
    rng, phases, count = seeded(seed, 0), design.experiment.scored_phases(), design.participants
    trait, other = rng.standard_normal((2, count))
    if kind == "group":
        planted, marks = size, np.arange(count) % 2
        shifts = size * (marks - 0.5)
    else:
        planted, marks = size * OMEGA.sd * math.sqrt(PHASE_CORRELATION), size * trait + math.sqrt(1 - size**2) * other
        shifts = np.zeros(count)
    omega = [OMEGA.in_phases(trait[at], rng.standard_normal(len(phases)), shifts[at]) for at in range(count)]
    given = pd.DataFrame(
        {"participant": np.arange(count).repeat(len(phases)), "phase": phases * count, "omega": np.ravel(omega)}
    )
    with design.cohort("hybrid", seed, given) as (paths, truth):
        covariates = pd.DataFrame({"participant": truth["participant"].unique(), "mark": marks})
        own, group = open_to("hybrid", design.settings), "mark" if kind == "group" else None
        effects = fit(paths, "hybrid", own, covariates=covariates, group=group, seed=seed, workers=1).effects
    tested = effects.query("parameter == 'omega' and effect != 'phase'")[["estimate", "p"]]
    return {"tests": tested.assign(effect=kind, size=size, planted=planted)}
