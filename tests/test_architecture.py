import ast
import configparser
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FLOORS = {"mazes": 1, "assets": 2, "records": 2, "agents": 3, "analysis": 4, "game": 4, "cli": 5}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", FLOORS)
def test_a_folder_imports_only_from_lower_floors(folder):
    imports = {(path.name, name) for path in (ROOT / folder).rglob("*.py") for name in imported_by(path)}
    used = {(file, name.split(".")[1]) for file, name in imports if name.startswith("waymaze.")}
    assert used
    assert [(file, other) for file, other in used if other != folder and FLOORS[other] >= FLOORS[folder]] == []


def test_every_package_is_listed_for_the_wheel():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    found = {path.parent.relative_to(ROOT).parts for folder in FLOORS for path in (ROOT / folder).rglob("*.py")}
    assert set(setup["options"]["packages"].split()) == {".".join(("waymaze", *parts)) for parts in found}


@pytest.mark.parametrize(
    ("folders", "unwanted"),
    [
        (["analysis", "agents", "records", "mazes"], {"panda3d"}),
        (["cli"], {"panda3d", "numpy", "pandas", "pydantic"}),
    ],
)
def test_importing_leaves_out_libraries_that_are_not_needed(folders, unwanted, tmp_path):
    files = [path.relative_to(ROOT) for folder in folders for path in (ROOT / folder).rglob("[a-z]*.py")]
    modules = ", ".join(".".join(("waymaze", *file.with_suffix("").parts)) for file in files)
    program = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True).split()
    assert unwanted.isdisjoint(loaded)
