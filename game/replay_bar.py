"""The bar under a replay, with its timeline, and the page of help."""

from functools import lru_cache
from itertools import pairwise

from PIL import Image

from waymaze.game.canvas import AMBER, MUTED, NIGHT, PANEL, PAPER, Canvas, Type
from waymaze.game.cast import Replay
from waymaze.game.layout import Layout, Page, Sprite
from waymaze.game.playhead import Playhead
from waymaze.game.replay_maps import ROUTE_COLOUR, SHORTEST_COLOUR, SURPRISE_COLOUR, SURPRISING, TRAIL_COLOURS
from waymaze.game.widgets import label

BAR_HEIGHT = 62
_EDGE = 16
_PHASE_SHADES = ("#56617b", "#7d89a6")
_KEYS = (
    ("Space", "pause, or go on"),
    (",   .", "one move back, or on"),
    ("←   →", "the trial before, or the next"),
    ("12 Enter", "go to the 12th trial"),
    ("↑   ↓", "faster, or slower"),
    ("drag", "scrub along the timeline"),
    ("O", "the maze from above"),
    ("H", "this help"),
    ("Esc", "close"),
)


def share_along(page: Page, x: float) -> float:
    """How far along the timeline this point is."""
    return (x - _EDGE) / (page.width - 2 * _EDGE)


def add_bar(layout: Layout, page: Page, replay: Replay, playhead: Playhead, hint: str) -> None:
    timed, top, width = replay.walkers[0].trials[playhead.index], page.height - BAR_HEIGHT, page.width - 2 * _EDGE
    plan, middle = timed.trial.plan, page.height - 21
    title = f"{plan.phase[0].upper()}{plan.phase[1:]}, trial {plan.number}{timed.remark and f' ({timed.remark})'}"
    title += f"  ·  find {' → '.join(map(str, plan.goals))}" if plan.goals else ""
    shares = tuple(time / playhead.length for time in (*playhead.starts, playhead.length))
    phases = tuple(each.trial.plan.phase for each in replay.walkers[0].trials)
    layout.sprites += [
        Sprite(_timeline(shares, phases, width, page.scale), (_EDGE, top + 14), (0, 0.5)),
        Sprite(_knob(page.scale), (_EDGE + width * playhead.time / playhead.length, top + 14)),
        Sprite(label(title, Type(19, True).fitted(title, 430), page.scale), (_EDGE, middle), (0, 0.5)),
    ]
    ending = label(hint, Type(15), page.scale, MUTED) if hint else _legend(page.scale)
    layout.sprites.append(Sprite(ending, (page.width - _EDGE, middle), (1, 0.5)))
    layout.targets["scrub"] = [(0, top, page.width, top + 30)]


@lru_cache(maxsize=2)
def _timeline(shares: tuple[float, ...], phases: tuple[str, ...], width: float, scale: float) -> Image.Image:
    canvas, order = Canvas(width, 8, scale), list(dict.fromkeys(phases))
    for (begin, end), phase in zip(pairwise(shares), phases, strict=True):
        gap = min(2, width * (end - begin) / 4)
        canvas.box((width * begin, 0, width * end - gap, 8), 0, _PHASE_SHADES[order.index(phase) % 2])
    return canvas.picture()


@lru_cache(maxsize=2)
def _knob(scale: float) -> Image.Image:
    canvas = Canvas(18, 18, scale)
    canvas.disc((9, 9), 8, AMBER)
    return canvas.picture()


def _key_to_lines(canvas: Canvas, places: list[tuple[float, float]], style: Type) -> None:
    meanings = (TRAIL_COLOURS[0], "walked"), (SHORTEST_COLOUR, "a shortest way"), (ROUTE_COLOUR, "the learned route")
    for (x, y), (colour, meaning) in zip(places, meanings, strict=True):
        if colour == ROUTE_COLOUR:
            for dot in range(4):
                canvas.disc((x + 3 + 8 * dot, y), 1.7, colour)
        else:
            canvas.line([(x, y), (x + 28, y)], colour, 2 if colour == SHORTEST_COLOUR else 4)
        canvas.text((x + 38, y), meaning, style, MUTED, "lm")


@lru_cache(maxsize=2)
def _legend(scale: float) -> Image.Image:
    canvas = Canvas(470, 24, scale)
    _key_to_lines(canvas, [(3, 12), (115, 12), (290, 12)], Type(15))
    return canvas.picture()


@lru_cache(maxsize=2)
def help_page(scale: float) -> Image.Image:
    canvas, style = Canvas(920, 440, scale), Type(18)
    canvas.box((0, 0, 920, 440), 18, PANEL)
    for x, heading in ((40, "Keys"), (490, "What you see")):
        canvas.text((x, 46), heading, Type(24, True), anchor="lm")
    for row, (keys, meaning) in enumerate(_KEYS):
        canvas.text((40, 100 + 37 * row), keys, Type(18, True), AMBER, "lm")
        canvas.text((160, 100 + 37 * row), meaning, style, PAPER, "lm")
    _key_to_lines(canvas, [(490, 100 + 37 * row) for row in range(3)], style)
    canvas.box((492, 199, 516, 223), 4, "#5860d6")
    canvas.disc((504, 285), 11, SURPRISE_COLOUR)
    canvas.text((504, 285), "!", Type(16, True), NIGHT)
    canvas.text((504, 359), "%", Type(18, True), AMBER)
    for line, text in (
        (3, "a room's value to the agent, bluer if"),
        (3.7, "higher; an arrow marks its best door"),
        (5, "a choice to which a yoked agent"),
        (5.7, f"gave under {SURPRISING:.0%}"),
        (7, "the agent's probability for a door"),
    ):
        canvas.text((528, 100 + 37 * line), text, Type(17), MUTED, "lm")
    return canvas.picture()
