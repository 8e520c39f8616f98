import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image

from support.making import TOUR, assert_names, rows, table
from waymaze.cli.main import main


@pytest.fixture
def waymaze(tmp_path, monkeypatch, capsys):
    """Run a command line in an empty folder, for its exit status or message, output and notes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, *capsys.readouterr()

    return run


def test_from_simulating_to_indices_and_values(waymaze, tmp_path):
    for line in (
        "simulate --model hybrid --participants 3 --seed 1 --set omega=0.8 --experiment quick --out logs",
        "export logs --format csv --out out/paths.csv",
        "simulate --model hybrid --seed 2 --parameters logs/true-parameters.csv --experiment quick --out again",
        "indices logs --out from-logs.csv",
        "indices out/paths.csv --out from-table.csv",
        "values out/paths.csv --model hybrid --parameters logs/true-parameters.csv --out values.tsv",
    ):
        assert waymaze(line)[:2] == (0, "")
    assert (tmp_path / "from-logs.csv").read_text() == (tmp_path / "from-table.csv").read_text()
    assert set(pd.read_csv("logs/true-parameters.csv")["omega"]) == {0.8}
    exported, valued = pd.read_csv("out/paths.csv"), pd.read_csv("values.tsv", sep="\t")
    pd.testing.assert_frame_equal(valued[exported.columns], exported)
    assert valued["p_choice"].between(0, 1).all()


def test_fit_takes_its_options_and_prints_the_comparison(waymaze, cohort):
    line = f"fit {cohort} --model mb --model hybrid --method map --shared beta,omega --set lambda=1 --out fit"
    status, printed, _ = waymaze(f"{line} --prior beta=gamma(1.2,5)")
    assert (status, "protected_exceedance" in printed) == (0, True)
    hybrid = pd.read_csv("fit/parameters.csv").query("model == 'hybrid' and phase != 'all'").groupby("participant")
    assert hybrid[["alpha", "lambda", "beta", "omega"]].nunique().max().tolist() == [3, 1, 1, 1]
    assert "gamma(1.2,5)" in Path("fit/fit.json").read_text()


def test_a_result_replaces_an_earlier_result_but_not_data(waymaze, tmp_path):
    for name in ("one.csv", "raw.csv", "true-parameters.csv"):
        table(rows("007", "encoding", 1, TOUR)).to_csv(name, index=False)
    for command in ("indices", "export", "values --model random"):
        assert [waymaze(f"{command} one.csv --out {command[0]}.csv")[0] for _ in range(2)] == [0, 0]
        for name in ("raw.csv", "true-parameters.csv"):
            assert "would replace" in waymaze(f"{command} one.csv --out {name}")[0]
    assert (tmp_path / "raw.csv").read_bytes() == (tmp_path / "one.csv").read_bytes()


def test_a_table_prints_for_reading_and_notes_go_to_standard_error(waymaze):
    table(rows("007", "encoding", 1, TOUR)).to_csv("one.csv", index=False)
    status, printed, notes = waymaze("indices one.csv")
    assert (status, printed.splitlines()[1].split()) == (0, ["007", "encoding", "1", "0", "1.000", "0.000"])
    assert notes.startswith("Note: i_steps is missing")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("indices gone.csv", ["gone.csv", "no such file"]),
        ("indices .", ["no session logs"]),
        ("indices one.csv --out one.csv", ["one.csv", "also an input"]),
        ("indices one.csv --out one.csv/indices.csv", ["one.csv"]),
        ("indices one.csv --out a.xlsx", ["a.xlsx", ".csv"]),
        ("demo --out .", ["might replace", "new folder"]),
        ("indices one.csv --set route=all", ["'all'", "learned, any"]),
        ("indices one.csv --maze practice", ["one.csv, row 2", "outside the maze", "--maze"]),
        ("values one.csv --model mb", ["needs beta"]),
        ("values one.csv --model mb --set beta", ["NAME=VALUE"]),
        ("simulate --model mb --participants 0 --seed 1 --out logs", ["participants is 0"]),
        ("simulate --model mb --participants 1 --seed -1 --out logs", ["seed -1"]),
        ("fit one.csv --shared omgea --out fit", ["'omgea'", "'omega'"]),
        ("play --participant 1", ["no display", "simulate", "replay --video"]),
        ("replay one.csv", ["no display", "--video"]),
        ("replay one.csv --video a.avi", [".gif"]),
        ("maze show --out map.txt", ["map.txt", ".png"]),
    ],
)
def test_bad_input_gets_one_message_and_leaves_nothing_behind(waymaze, tmp_path, line, named):
    table(rows("007", "encoding", 1, TOUR)).to_csv("one.csv", index=False)
    message, printed, notes = waymaze(line)
    assert_names(message, "Error: ", *named)
    assert (printed, notes, [path.name for path in tmp_path.iterdir()]) == ("", "", ["one.csv"])


def test_the_demo_without_a_display_writes_its_results_and_says_where(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [
        sys.executable,
        "-m",
        "waymaze.cli",
        "demo",
        *([] if sys.platform == "linux" else ["--out", "waymaze-demo"]),
    ]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert_names(printed, "paths.csv", "indices.csv", "report.html", "agents.gif")
    folder = tmp_path / "waymaze-demo"
    assert pd.read_csv(folder / "paths.csv")["participant"].nunique() == 27
    assert len(pd.read_csv(folder / "indices.csv")) == 27 * 4
    assert pd.read_csv(folder / "fit" / "comparison.csv")["model"][0] == "hybrid"
    assert "hybrid-1-0027" in (folder / "report.html").read_text(encoding="utf-8")
    with Image.open(folder / "agents.gif") as animation:
        assert animation.n_frames > 50
        assert len(animation.convert("RGB").crop((0, 0, 400, 250)).getcolors(256)) > 30
