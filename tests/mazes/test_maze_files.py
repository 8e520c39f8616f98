import pytest
from hypothesis import given

from support.making import assert_names, mazes, refusal
from waymaze.mazes.maze import Maze, load_maze
from waymaze.mazes.rules import rules_of

GOOD = {"size": "[5, 5]", "start": '"A5"', "heading": '"N"', "rewards": '["D4", "B2", "D1"]'}


def maze_file(folder, **changes):
    path = folder / "my maze.toml"
    path.write_text("".join(f"{key} = {value}\n" for key, value in (GOOD | changes).items() if value))
    return path


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"walls": '[["D1", "C1"], ["D1", "E1"], ["D2", "D1"]]'}, ["rewards", "D1", "cannot be reached", "move"]),
        ({"blocked": '["B2"]'}, ["rewards", "B2", "cannot be reached"]),
        ({"rewards": '["F2"]'}, ["rewards", "'F2'", "A1 to E5"]),
        ({"start": '"A6"'}, ["start", "'A6'", "A1 to E5"]),
        ({"start": '"5A"'}, ["start", "'5A'", "column letter"]),
        ({"wals": "[]"}, ["unknown key 'wals'", "Did you mean 'walls'"]),
        ({"walls": '[["A1", "B2"]]'}, ["walls", "A1 and B2", "not neighbours"]),
        ({"walls": '["A1", "B1"]'}, ["walls[1]", "'A1'", "list"]),
        ({"size": "[27, 5]"}, ["size[1]", "27", "26"]),
        ({"heading": '"up"'}, ["heading", "UP", "'N'"]),
        ({"heading": None}, ["heading is missing"]),
        ({"rewards": "[]"}, ["rewards", "at least 1"]),
        ({"rewards": '["A5"]'}, ["rewards", "start room"]),
        ({"rewards": '["B2", "B2"]'}, ["B2", "twice"]),
        ({"blocked": '["A5"]'}, ["start", "blocked"]),
        ({"backtracking": '"no"'}, ["backtracking", "'no'"]),
        ({"start": "A5"}, ["line 2", "quotes"]),
    ],
)
def test_a_bad_maze_is_refused_by_file_field_and_value(tmp_path, changes, named):
    assert_names(refusal(load_maze, maze_file(tmp_path, **changes)), "my maze.toml", *named)


def test_all_misplaced_rooms_are_reported_together(tmp_path):
    assert_names(refusal(load_maze, maze_file(tmp_path, start='"Z9"', blocked='["A0"]')), "Z9", "A0")


def test_a_maze_typed_in_notepad_is_the_same_maze(tmp_path):
    path = maze_file(tmp_path, start='" a5"', heading='"n"')
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_maze(path) == load_maze("default")


def test_a_missing_file_lists_the_shipped_mazes():
    assert_names(refusal(load_maze, "nowhere.toml"), "nowhere.toml", "default, practice")


def test_the_largest_maze_does_not_wrap_around_its_edge():
    rules = rules_of(Maze(size=(26, 26), start="Z1", heading="S", rewards=("A2", "Z26")))
    assert rules.fewest_moves((1, 2))[25, 2] == (25 + 1) + (25 + 24)


@given(mazes)
def test_a_written_maze_reads_back(tmp_path, maze):
    (tmp_path / "maze.toml").write_text(maze.to_toml())
    assert load_maze(tmp_path / "maze.toml") == maze
