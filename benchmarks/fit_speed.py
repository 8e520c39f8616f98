"""How long fits take, beside cpm-toolbox. Run: python benchmarks/fit_speed.py [TABLE]

With a path table, it fits every model to that instead. It needs the bench extra, and about five minutes.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
from cpm_peer import fit_with_cpm
from fit_accuracy import by_phase, rmse
from timing import command, heading, report, run, seconds

from waymaze.agents.fit import fit
from waymaze.agents.models import shipped_models
from waymaze.agents.simulate import simulate
from waymaze.records.inputs import read_paths


def simulated(folder):
    heading("Fitting the hybrid model")
    truth = {size: simulate("hybrid", size, 11, folder / str(size)) for size in (1, 27, 60, 600)}
    out, paths = ("--out", folder / "fit"), read_paths(folder / "60")
    os.environ["NUMBA_CACHE_DIR"] = str(folder / "compiled")
    cold = run("fit", folder / "60", *out)[0]
    times = {size: command(f"fit, {size} participants", "fit", folder / str(size), *out, repeats=3) for size in truth}
    report("600 against 60", f"{times[600] / times[60]:.1f} times", "at most 12")
    report("compiling, on the first run", f"{cold - times[60]:.1f} s", "20 s")
    for method in ("hierarchical", "map", "mle"):
        report(f"fit() in Python, 60 participants, {method}", f"{seconds(partial(fit, paths, method=method), 1):.2f} s")
    theirs, taken = fit_with_cpm(paths)
    report("cpm-toolbox on both cores, 60 participants, fitting alone", f"{taken:.0f} s")
    report("  against waymaze's whole command", f"{taken / times[60]:.0f} times", "20")
    omega, ours = by_phase(truth[60], "omega", paths), by_phase(fit(paths).parameters, "omega", paths)
    report("  omega's RMSE: waymaze, cpm-toolbox", f"{rmse(ours, omega):.3f}, {rmse(theirs[:, :, 3], omega):.3f}")


def real(table, folder):
    heading(f"Every model on {Path(table).name}")
    models = [word for name in shipped_models() for end in ("", "+forward") for word in ("--model", name + end)]
    report("fit", "{:.0f} s, {:.0f} MB".format(*run("fit", table, *models, "--out", folder)))
    print(pd.read_csv(folder / "comparison.csv").round(2).to_string(index=False))
    print(pd.read_csv(folder / "parameters.csv").query("phase == 'all'").groupby("model")["status"].value_counts())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:]:
            real(sys.argv[1], Path(scratch))
        else:
            simulated(Path(scratch))
