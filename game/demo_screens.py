"""The demo's menu, and the screen that shows a player their own paths, indices and omega."""

import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import lru_cache, partial
from typing import TypeVar

import pandas as pd
from PIL import Image

from waymaze.game.canvas import AMBER, LINE, MUTED, NIGHT, PANEL, PAPER, Canvas, Type
from waymaze.game.layout import Figure, Layout, Page, Sprite
from waymaze.game.maps import DARK_MAP, MazeMap
from waymaze.game.presenter import Controls, Presenter, QuitError
from waymaze.game.widgets import key_hint, label, passage
from waymaze.game.window import Window
from waymaze.records.paths import Paths

_CONTROLS = Controls(
    {
        "up": ("arrow_up", "dpad_up"),
        "down": ("arrow_down", "dpad_down"),
        "go_on": ("space", "enter", "face_a"),
        "close": ("escape", "start"),
    }
)
_FIGURES = {
    "i_path": ("I_PATH", "Rounds on a shortest way"),
    "i_steps": ("I_STEPS", "Few detours, against others"),
    "i_route": ("I_ROUTE", "Your route over shortcuts"),
    "omega": ("omega", "Map use, with 90% interval"),
}
_SHORTEST_WAY = "#7d89a6"

Result = TypeVar("Result")


def choose(window: Window, options: Mapping[str, str]) -> str | None:
    """The name of the option picked, or None if the menu was closed. `options` has each name's wording."""
    presenter, names, position = Presenter(window, _CONTROLS), list(options), 0
    with suppress(QuitError):
        while True:
            presenter.show("menu", partial(_menu, options=options, current=names[position]))
            press = presenter.wait([*_CONTROLS.keys, *names])
            if press is None or press.action == "close":
                break
            if press.action in ("up", "down"):
                position = (position + (1 if press.action == "down" else -1)) % len(names)
            else:
                return names[position] if press.action == "go_on" else press.action
    return None


def _menu(page: Page, options: Mapping[str, str], current: str) -> Layout:
    middle, top = page.width / 2, page.height / 2 - 360
    layout = Layout(opaque=True, figures=[Figure(n, (middle + 130 * (n - 2), top + 115), 85) for n in (1, 2, 3)])
    layout.sprites += [
        Sprite(label("waymaze", Type(64, True), page.scale), (middle, top + 220)),
        Sprite(label("Do you follow a route, or read a map?", Type(22), page.scale, MUTED), (middle, top + 285)),
        Sprite(label("↑ ↓ choose      Space start", Type(16), page.scale, MUTED), (middle, top + 675)),
    ]
    for position, (name, wording) in enumerate(options.items()):
        button = Sprite(_button(wording, name == current, page.scale), (middle, top + 375 + 72 * position))
        layout.add_button(name, button, page)
    return layout


@lru_cache(maxsize=16)
def _button(wording: str, current: bool, scale: float) -> Image.Image:
    canvas = Canvas(460, 58, scale)
    canvas.box((0, 0, 460, 58), 14, AMBER if current else PANEL)
    canvas.text((230, 29), wording, Type(22, current), NIGHT if current else PAPER)
    return canvas.picture()


def while_waiting(window: Window, text: str, work: Callable[[], Result]) -> Result:
    """Show the text, and keep the window alive, until the work is done."""
    presenter = Presenter(window, _CONTROLS)

    def paint(page: Page) -> Layout:
        return Layout([Sprite(passage(text, None, 300, page.scale), (page.width / 2, page.height / 2))], opaque=True)

    with ThreadPoolExecutor(1) as pool, suppress(QuitError):
        pending = pool.submit(work)
        presenter.show("waiting", paint)
        while not pending.done():
            presenter.poll(())
            wait([pending], timeout=0.05)
    return pending.result()


def show_results(window: Window, paths: Paths, scores: pd.DataFrame, overall: Mapping[str, float]) -> bool:
    """`scores` has the player's scored trials, and `overall` their indices and omega. True if they want the replay."""

    def paint(page: Page) -> Layout:
        middle, y = page.width / 2, page.height / 2
        layout = Layout([Sprite(_results(paths, scores, overall, page.scale), (middle, y - 35))], opaque=True)
        for action, key, wording, x in (
            ("go_on", "Space", "Watch your fitted agent", -110),
            ("close", "Esc", "Menu", 220),
        ):
            layout.add_button(action, Sprite(key_hint(key, wording, page.scale), (middle + x, y + 322)), page)
        return layout

    presenter = Presenter(window, _CONTROLS)
    with suppress(QuitError):
        presenter.show("results", paint)
        press = presenter.wait(["go_on", "close"])
        return press is not None and press.action == "go_on"
    return False


def _results(paths: Paths, scores: pd.DataFrame, overall: Mapping[str, float], scale: float) -> Image.Image:
    canvas = Canvas(1000, 620, scale, NIGHT)
    canvas.text((0, 30), "Your way through the maze", Type(32, True), anchor="lm")
    for x, colour, meaning in ((700, AMBER, "you"), (810, _SHORTEST_WAY, "a shortest way")):
        canvas.line([(x, 32), (x + 32, 32)], colour, 4)
        canvas.text((x + 42, 31), meaning, Type(17), MUTED, "lm")
    for position, trial in enumerate(scores.head(8).to_dict("records")):
        left, top = 250 * (position % 4) + 40, 70 + 215 * (position // 4)
        chart = MazeMap(paths.rules[trial["maze"]], (left, top), (165, 165))
        walked: Sequence[int] = [trial["room"], *paths.moves["next_room"][trial["first"] : trial["stop"]]]
        chart.draw_rooms(canvas, DARK_MAP)
        chart.draw_way(
            canvas,
            chart.rules.shortest_way(trial["goals"], trial["room"], trial["heading"]),
            _SHORTEST_WAY,
            0.08,
            -0.12,
        )
        chart.draw_way(canvas, walked, AMBER)
        chart.draw_landmarks(canvas, DARK_MAP, trial["room"], trial["goals"])
        verdict = "shortest" if trial["shortest"] else f"+{trial['excess']}" + ", your route" * trial["route"]
        verdict = verdict if trial["status"] == "finished" else "unfinished"
        canvas.text(
            (left + 82, top + 184), f"{trial['phase'].capitalize()} {trial['trial']}: {verdict}", Type(15), MUTED
        )
    for position, (column, (name, meaning)) in enumerate(_FIGURES.items()):
        left, value = 253 * position, overall[column]
        canvas.box((left, 510, left + 241, 620), 14, PANEL)
        canvas.text((left + 16, 541), name, Type(19, True), anchor="lm")
        canvas.text((left + 225, 541), "none" if math.isnan(value) else f"{value:.2f}", Type(26, True), AMBER, "rm")
        canvas.box((left + 16, 567, left + 225, 573), 3, LINE)
        low, high = overall.get(f"{column}_low", 0), overall.get(f"{column}_high", value)
        if high > low:
            canvas.box((left + 16 + 209 * low, 567, left + 16 + 209 * high, 573), 3, AMBER)
        canvas.text((left + 16, 596), meaning, Type(14), MUTED, "lm")
    return canvas.picture()
