"""The one loop that shows screens, times presses and logs both. It knows nothing of mazes."""

import math
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from waymaze.game.layout import Layout, Page
from waymaze.game.window import Window
from waymaze.records.events import Display, Focus, IgnoredPress, Record, Screen

Painter = Callable[[Page], Layout]

# While the picture is still, nothing is drawn and keys are read about this often.
_POLL_SECONDS = 0.0002
_SHORTEST_FRAME = 1 / 250
# A window that is covered gets no word when it is uncovered, so it is repainted while it has no focus.
_REPAINT_SECONDS = 0.25
# The click that brings the window to the front is not an answer.
_REFOCUS_SECONDS = 0.3


class QuitError(Exception):
    """The session was ended from the pause screen, or its window was closed."""


class Press(NamedTuple):
    action: str
    key: str
    time: float


@dataclass(frozen=True)
class Controls:
    """`keys` has the keys of each action. A press of one of `answers` is logged when it comes to nothing."""

    keys: Mapping[str, Collection[str]]
    mouse: bool = True
    answers: Collection[str] = ()
    pause_screen: Painter | None = None


class Presenter:
    def __init__(
        self,
        window: Window,
        controls: Controls,
        clock: Callable[[], float] = time.perf_counter,
        log: Callable[[Record], None] = lambda record: None,
    ) -> None:
        self.window, self.log = window, log
        self.paused_seconds = 0.0
        self.skip_asked = False
        self._controls, self._clock = controls, clock
        self._actions = {key: action for action, keys in controls.keys.items() for key in keys}
        self._paint: Painter = lambda _: Layout(opaque=True)
        self._layout = Layout()
        self._page: Page | None = None
        self._drawn = self._unfocused = -math.inf
        self._polled = clock()
        self._focused = True
        self._pausing = False
        window.show_pointer(controls.mouse)

    def now(self) -> float:
        return round(self._clock(), 6)

    def running_time(self) -> float:
        """A clock that stands still during pauses."""
        return self._clock() - self.paused_seconds

    def show(self, screen: str, paint: Painter) -> float:
        """Put up a screen and return its onset. Whatever was pressed before then is early."""
        onset = self.draw(paint)
        early = list(self._presses())
        self.log(Screen(screen, onset))
        self._set_aside(early, "early")
        return onset

    def draw(self, paint: Painter) -> float:
        """Draw one frame, and return the time at which it showed."""
        self._paint, page = paint, self.window.page
        self._layout = paint(page)
        time.sleep(max(0.0, self._drawn + _SHORTEST_FRAME - self._clock()))
        self.window.draw(self._layout)
        self._drawn = self.now()
        if page != self._page:
            self._page = page
            self.log(Display(self._drawn, *page, self.window.is_fullscreen, self.window.renderer))
        return self._drawn

    def rehearse(self) -> None:
        """Draw the scene unseen, behind the present screen, so that the driver has met it before it is timed."""
        self.window.draw(self._layout, rehearse=True)

    def wait(self, actions: Collection[str], until: float = math.inf, skippable: bool = False) -> Press | None:
        """Hold the picture until one of these actions, or None at the running time `until` or on a skip."""
        while self.running_time() < until and not (skippable and self.skip_asked):
            if press := self.poll(actions, "no_door" if skippable else "early"):
                return press
            self._idle()
        return None

    def all_presses(self, block: bool) -> list[Press]:
        """Every new press, for a screen that wants them all. With `block`, hold the picture until there is one."""
        while not (presses := list(self._presses())) and block:
            self._idle()
        return presses

    def _idle(self) -> None:
        may_be_covered = not self._focused and self._clock() > self._drawn + _REPAINT_SECONDS
        if self.window.page != self._page or may_be_covered:
            self.draw(self._paint)
        time.sleep(_POLL_SECONDS)

    def animate(self, screen: str, seconds: float, paint: Callable[[Page, float], Layout]) -> None:
        """Draw frames for this long, telling `paint` how much of the time has passed, from 0 to 1."""
        self.show(screen, lambda page: paint(page, 0.0))
        start = self.running_time()
        while self.running_time() < start + seconds:
            self.draw(lambda page: paint(page, min(1.0, (self.running_time() - start) / seconds)))
            self.poll(())

    def poll(self, actions: Collection[str], otherwise: str = "early") -> Press | None:
        """The first new press of one of these actions, if there is one."""
        presses = list(self._presses())
        wanted = next((at for at, press in enumerate(presses) if press.action in actions), None)
        if wanted is None:
            self._set_aside(presses, otherwise)
            return None
        self._set_aside(presses[:wanted], otherwise)
        self._set_aside(presses[wanted + 1 :], "early")
        return presses[wanted]

    def _presses(self) -> Iterator[Press]:
        buttons = self.window.buttons()
        now = self._clock()
        # The press fell between the last look and this one.
        moment, self._polled = round((self._polled + now) / 2, 6), now
        if not self.window.is_open:
            raise QuitError("window_closed")
        if self.window.has_focus != self._focused:
            self._focused = not self._focused
            self.log(Focus(self._focused, self.now()))
        if not self._focused:
            self._unfocused = now
        for key, place in buttons:
            if place is None and key in self._actions:
                yield Press(self._actions[key], key, moment)
            elif place and self._controls.mouse and now > self._unfocused + _REFOCUS_SECONDS:
                yield from (Press(action, key, moment) for action in self._layout.actions_at(*place))

    def _set_aside(self, presses: list[Press], reason: str) -> None:
        for press in presses:
            if press.action in self._controls.answers:
                self.log(IgnoredPress(reason, press.key, press.time))
            self.skip_asked |= press.action == "skip"
        if self._controls.pause_screen and not self._pausing and any(press.action == "pause" for press in presses):
            self._pause(self._controls.pause_screen)

    def _pause(self, screen: Painter) -> None:
        began, interrupted, self._pausing = self._clock(), self._paint, True
        self.show("pause", screen)
        press = self.wait(("go_on", "pause", "quit"))
        if press and press.action == "quit":
            raise QuitError("quit")
        self.paused_seconds += self._clock() - began
        self._pausing = False
        self.show("unpause", interrupted)
