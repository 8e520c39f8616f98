"""Collections of themes, and how rooms are furnished from them."""

import shutil
import subprocess
import sys
from collections import Counter

import pytest

from waymaze.assets.archive import BAKED, THEMES, baked_file
from waymaze.assets.catalogue import collection_folder, furnish, theme_title
from waymaze.mazes.errors import InputError
from waymaze.mazes.settings import read_toml

SHIPPED = sorted(THEMES.glob("*/*.toml"))


@pytest.fixture
def own_folder(tmp_path):
    theme = THEMES / "main" / "kitchen.toml"
    shutil.copy(theme, tmp_path)
    shutil.copy(baked_file(theme), tmp_path / "kitchen.npz")
    return tmp_path


@pytest.fixture
def sixteen_themes(tmp_path):
    for number in range(16):
        (tmp_path / f"theme-{number}.toml").touch()
    return tmp_path


@pytest.mark.parametrize("name", sorted({path.parent.name for path in SHIPPED}))
def test_shipped_themes_are_baked_and_fresh(name):
    assert collection_folder(name) == THEMES / name


def test_baked_files_are_small_and_none_is_left_over():
    assert set(BAKED.glob("*.*.npz")) == {baked_file(path) for path in SHIPPED}
    assert sum(path.stat().st_size for path in BAKED.iterdir()) < 18e6


def test_no_signature_piece_is_in_two_themes():
    themes = [read_toml(path)["pieces"] for path in SHIPPED]
    uses = Counter(name for pieces in themes for name in {each["piece"] for each in pieces})
    signatures = {each["piece"] for pieces in themes for each in pieces if each.get("signature")}
    assert signatures
    assert [name for name in signatures if uses[name] > 1] == []


def test_line_ends_and_comments_leave_a_theme_fresh(own_folder):
    path = own_folder / "kitchen.toml"
    path.write_text("# ours\n" + path.read_text(), newline="\r\n")
    assert collection_folder(own_folder) == own_folder


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_text(path.read_text().replace("plaster", "brick")),
        lambda path: path.with_suffix(".npz").unlink(),
        lambda path: path.with_suffix(".npz").write_bytes(b"PK\x03\x04 cut short"),
    ],
)
def test_a_stale_missing_or_damaged_bake_is_refused_with_its_mend(own_folder, spoil):
    spoil(own_folder / "kitchen.toml")
    with pytest.raises(InputError, match=r"kitchen.*waymaze rooms bake"):
        collection_folder(own_folder)


def test_only_shuffling_lets_the_seed_move_themes(sixteen_themes):
    def furnished(seed, shuffle):
        return furnish(list("abcdefghijklmnop"), sixteen_themes, seed, shuffle)

    assert furnished(1, False) == furnished(2, False)
    assert furnished(1, True) == furnished(1, True) != furnished(2, True)
    assert {each.recolour for each in furnished(1, True).values()} == {0}


@pytest.mark.parametrize("shuffle", [False, True])
def test_no_two_rooms_of_the_largest_maze_are_alike(sixteen_themes, shuffle):
    rooms = [str(number) for number in range(26 * 26)]
    assert len(set(furnish(rooms, sixteen_themes, 3, shuffle).values())) == len(rooms)


def test_titles():
    assert theme_title("music-room") == "Music room"


@pytest.mark.parametrize(("module", "banned"), [("catalogue", "panda3d"), ("room", "manifold3d")])
def test_playing_needs_no_baking_libraries(module, banned):
    code = f"import sys, waymaze.assets.{module}; assert not {{'{banned}', 'scipy', 'embreex'}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
