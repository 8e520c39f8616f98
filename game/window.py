"""The window: frames out, presses in."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from panda3d.core import (
    ButtonEvent,
    ButtonHandle,
    ButtonRegistry,
    GraphicsWindow,
    MouseButton,
    WindowProperties,
)

from waymaze.game.canvas import Point
from waymaze.game.gamepad import Gamepads
from waymaze.game.graphics import Surface, open_on_screen
from waymaze.game.layout import Layout
from waymaze.game.overlay import Overlay
from waymaze.mazes.errors import InputError, suggestion
from waymaze.mazes.experiment import Keys

CLICK = "mouse1"


class Button(NamedTuple):
    """A key, gamepad button or click. A click has a `place`, in points."""

    key: str
    place: Point | None = None


class Window(Surface):
    def __init__(self, size: tuple[int, int] = (1280, 720), fullscreen: bool = False) -> None:
        super().__init__(open_on_screen(size, fullscreen))
        self._window = cast(GraphicsWindow, self.output)
        self._overlay = Overlay(self.output)
        self._gamepads = Gamepads()
        self.dragging = False
        self._labels = self._window.get_keyboard_map()
        self._closed_before = -1

    @property
    def is_open(self) -> bool:
        return bool(self._window.get_properties().get_open())

    @property
    def has_focus(self) -> bool:
        return bool(self._window.get_properties().get_foreground())

    @property
    def is_fullscreen(self) -> bool:
        return bool(self._window.is_fullscreen())

    @property
    def pointer(self) -> Point:
        pointer, scale = self._window.get_pointer(0), self.page.scale
        return pointer.get_x() / scale, pointer.get_y() / scale

    def show_pointer(self, shown: bool) -> None:
        self._window.request_properties(WindowProperties(cursor_hidden=not shown))

    def label(self, key: str) -> str:
        """What is printed on this key, which depends on the keyboard's layout."""
        if len(key) > 1 or key.isdigit():
            return key
        return self._labels.get_mapped_button_label(key) or self._labels.get_mapped_button(key).name.replace(
            "none", key
        )

    def draw(self, layout: Layout, rehearse: bool = False) -> None:
        """Draw a frame, and return once it is on the screen. To `rehearse` is to draw the rooms, then cover them."""
        self._overlay.show(layout, self.page, covering=rehearse)
        for region in self.output.get_display_regions():
            if region.get_sort() < 0:
                region.set_active(rehearse or not layout.opaque)
        self.output.set_active(True)
        # The first frame after another surface has been used may never reach the screen.
        for _ in range(1 + (self._closed_before != Surface.closed_so_far)):
            self.engine.render_frame()
            self.engine.flip_frame()
        self._closed_before = Surface.closed_so_far

    def buttons(self) -> list[Button]:
        """What was pressed since the last call. It draws nothing, so it can be called thousands of times a second."""
        self.output.set_active(False)
        self.engine.render_frame()
        return [*self._keys_and_clicks(), *map(Button, self._gamepads.pressed())] if self.is_open else []

    def _keys_and_clicks(self) -> Iterator[Button]:
        device = self._window.get_input_device(0)
        for event in device.get_button_events().events if device.has_button_event() else ():
            # Raw keys go by position, whatever the layout or Shift, and do not repeat when held.
            if event.type == ButtonEvent.T_raw_down:
                yield Button(event.button.name)
            elif event.button == MouseButton.one():
                self.dragging = event.type == ButtonEvent.T_down
                if self.dragging:
                    yield Button(CLICK, self.pointer)


def check_keys(keys: Keys, source: str) -> None:
    """Refuse a key that could never be pressed."""
    registry = ButtonRegistry.ptr()
    for action, names in keys.by_action().items():
        for name in names:
            if registry.find_button(name) == ButtonHandle.none() or name in _NEVER_RAW or name.startswith("mouse"):
                raise InputError(f"{source}: keys.{action}: there is no key '{name}'. {suggestion(name, _USUAL)}")


_NEVER_RAW = {"shift", "control", "alt", "meta", *'~!@#$%^&*()_+{}|:"<>?'}
_USUAL = (
    *("arrow_left", "arrow_up", "arrow_right", "arrow_down", "space", "enter", "escape", "tab", "lshift", "rshift"),
    *("lcontrol", "rcontrol", "f1", "a", "1", "dpad_left", "dpad_up", "dpad_right", "dpad_down", "face_a", "start"),
)
