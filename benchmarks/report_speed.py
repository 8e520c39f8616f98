"""How long a study report takes. Run: python benchmarks/report_speed.py"""

import tempfile
from pathlib import Path

from timing import command, heading, report, run


def main(folder):
    heading("Report")
    page = folder / "report.html"
    for size, aim, repeats in ((1, "", 3), (27, "20 s", 3), (500, "", 1)):
        logs, fit = folder / f"logs-{size}", folder / f"fit-{size}"
        run("simulate", "--model", "hybrid", "--participants", size, "--seed", 7, "--out", logs)
        run("fit", logs, *(f"--model={name}" for name in ("mf", "mb", "hybrid", "random")), "--out", fit)
        command(f"report for {size}, four fits included", "report", logs, "--out", page, aim=aim, repeats=repeats)
        command(f"report for {size}, from a saved fit", "report", logs, "--fit", fit, "--out", page, repeats=repeats)
        report(f"the page for {size}", f"{page.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
