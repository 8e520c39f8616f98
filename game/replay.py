"""Watching a replay in a window, or saving it as an animation."""

import math
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from PIL import Image

from waymaze.game.canvas import NIGHT
from waymaze.game.cast import Replay
from waymaze.game.graphics import NoGraphicsError, Surface, open_buffer
from waymaze.game.layout import Page
from waymaze.game.presenter import Controls, Presenter, QuitError
from waymaze.game.replay_frame import ReplayFrames
from waymaze.game.window import Window
from waymaze.mazes.errors import InputError, note
from waymaze.records.files import replacing

_CONTROLS = Controls(
    {
        "hold": ("space", "face_a"),
        "previous": ("arrow_left", "dpad_left"),
        "next": ("arrow_right", "dpad_right"),
        "faster": ("arrow_up", "dpad_up"),
        "slower": ("arrow_down", "dpad_down"),
        "close": ("escape", "q", "start"),
    }
)
_SLOWEST, _FASTEST = 0.25, 32.0
_FRAME_SECONDS = 0.08
# Both formats hold every frame in memory until the last is drawn.
MAX_FRAMES = 1500


def _check_speed(speed: float) -> None:
    if not _SLOWEST <= speed <= _FASTEST:
        raise InputError(f"The speed is {speed:g}. Give one from {_SLOWEST:g} to {_FASTEST:g}.")


def watch(replay: Replay, window: Window | None = None, speed: float = 1.0) -> None:
    """Play the replay until it is closed. It holds on the last frame."""
    _check_speed(speed)
    with ExitStack() as stack, suppress(QuitError):
        window = window or stack.enter_context(Window())
        frames, presenter = stack.enter_context(closing(ReplayFrames(replay, window))), Presenter(window, _CONTROLS)
        index, seconds, held = 0, 0.0, False
        while True:
            over = index == len(frames) - 1 and seconds >= frames.seconds(index)
            state = "The end" if over else "Paused" if held else f"{speed:g}\N{MULTIPLICATION SIGN}"
            keys = f"{state}      Space pause     ← → trial     ↑ ↓ speed     Esc close"
            began = presenter.now()
            presenter.draw(partial(frames.paint, index=index, seconds=seconds, help_text=keys))
            press = (presenter.wait if held or over else presenter.poll)(_CONTROLS.keys)
            seconds += 0 if held or over else speed * (presenter.now() - began)
            match press and press.action:
                case "close":
                    return
                case "hold":
                    held = not held
                case "previous":
                    index, seconds = max(index - 1, 0), 0.0
                case "next":
                    seconds = math.inf
                case "faster":
                    speed = min(speed * 2, _FASTEST)
                case "slower":
                    speed = max(speed / 2, _SLOWEST)
            if seconds >= frames.seconds(index) and index < len(frames) - 1:
                index, seconds = index + 1, 0.0


def save_animation(
    replay: Replay,
    out: str | Path,
    speed: float = 1.0,
    size: tuple[int, int] = (900, 540),
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> None:
    """Write the replay as a GIF or WebP file. It needs no display."""
    _check_speed(speed)
    out = Path(out)
    if out.suffix.lower() not in (".gif", ".webp"):
        raise InputError(f"{out}: an animation is saved as GIF or WebP. End the name in .gif or .webp.")
    with ExitStack() as stack:
        try:
            surface = stack.enter_context(open_buffer(size, samples=4))
        except NoGraphicsError as error:
            note(f"The animation shows the maps alone. {error}")
            surface = None
        frames, step = stack.enter_context(closing(ReplayFrames(replay, surface))), _FRAME_SECONDS * speed
        counts = [math.ceil(frames.seconds(index) / step) for index in range(len(frames))]
        if sum(counts) > MAX_FRAMES:
            raise InputError(
                f"The animation would last {sum(counts) * _FRAME_SECONDS:.0f} s, and the most is "
                f"{MAX_FRAMES * _FRAME_SECONDS:.0f} s. Pick trials, as in --trial retrieval:1-3, or raise --speed."
            )
        draft, pictures = stack.enter_context(replacing(out)), []
        for index, count in enumerate(counts):
            for frame in range(1, count + 1):
                picture = still(frames, surface, Page(*size), index, frame * step)
                pictures.append(
                    picture.quantize(method=Image.Quantize.FASTOCTREE) if out.suffix.lower() == ".gif" else picture
                )
                progress(len(pictures), sum(counts))
        pictures[0].save(
            draft, save_all=True, append_images=pictures[1:], duration=round(1000 * _FRAME_SECONDS), loop=0
        )


def still(frames: ReplayFrames, surface: Surface | None, page: Page, index: int, seconds: float) -> Image.Image:
    layout = frames.paint(page, index, seconds)
    picture = surface.picture() if surface else Image.new("RGB", page, NIGHT)
    layout.paste_on(picture)
    return picture
