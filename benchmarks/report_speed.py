"""How long a study report takes. Run: python benchmarks/report_speed.py"""

import tempfile
from pathlib import Path

from timing import command, heading, report, run


def main(folder):
    heading("Report")
    page = folder / "report.html"
    for size in (1, 27, 500):
        logs = folder / f"logs-{size}"
        run("simulate", "--model", "hybrid", "--participants", size, "--seed", 7, "--out", logs)
        what, arguments = f"report for {size}, four fits included", ("report", logs, "--out", page)
        if size < 500:
            command(what, *arguments, aim="20 s" * (size == 27), repeats=3)
        else:
            report(what, "{:.0f} s, {:.0f} MB".format(*run(*arguments)))
    report("the page for 500", f"{page.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
