"""How long the commands and their Python functions take. Run: python benchmarks/commands.py"""

import itertools
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from timing import command, heading, report, seconds

from waymaze.agents.values import values
from waymaze.analysis.indices import indices
from waymaze.mazes.experiment import load_experiment


def first_room(folder):
    """From starting the program to the first doors, pressing on at once, less the cue's set time."""
    from support.screen import Player, virtual_screen

    times = []
    with virtual_screen() as screen:
        for attempt in range(6):
            data, began = folder / f"play-{attempt}", time.perf_counter()
            with screen.running("play", "--participant", "1", "--data", data, cwd=folder) as process:
                Player(screen, process, data).to_doors()
                times.append(time.perf_counter() - began - load_experiment().timing.cue)
    return statistics.median(times[1:])


def main(folder):
    fresh = (folder / f"out-{number}" for number in itertools.count())
    heading("Commands")
    report("play: time to the first room", f"{first_room(folder):.2f} s", "3 s")
    command("--help", "--help", aim="0.3 s")
    for size, aim, repeats in ((27, "1 s", 5), (1000, "5 s", 3)):
        simulate = "simulate", "--model", "hybrid", "--participants", size, "--seed", 7, "--out"
        command(f"simulate, {size:,} participants", *simulate, partial(next, fresh), repeats=repeats)
        logs, table = next(folder.glob(f"out-*/hybrid-7-{size:04}*")).parent, folder / f"{size}.csv"
        truth, out = logs / "true-parameters.csv", ("--out", folder / "result.csv")
        timed = partial(command, repeats=repeats)
        timed(f"export, {size:,} participants", "export", logs, "--format", "csv", "--out", table)
        timed(f"indices, {size:,} participants, from logs", "indices", logs, *out, aim=aim)
        timed(f"indices, {size:,} participants, from a table", "indices", table, *out, aim=aim)
        timed(f"values, {size:,} participants", "values", logs, "--model", "hybrid", "--parameters", truth, *out)
        for name, call in (("indices", indices), ("values", partial(values, model="hybrid", parameters=truth))):
            report(f"{name}() in Python, {size:,} participants", f"{seconds(partial(call, logs), repeats):.2f} s")
    command("demo --out", "demo", "--out", partial(next, fresh), repeats=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
