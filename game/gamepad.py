"""Gamepads, whose buttons count as keys and whose left stick counts as the direction pad."""

from collections.abc import Iterator

from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager

# The gap between the two keeps a trembling stick from choosing twice.
_PUSHED, _RELEASED = 0.7, 0.3
_GAMEPAD = InputDevice.DeviceClass["gamepad"]
_STICK_AXES = InputDevice.Axis["left_x"], InputDevice.Axis["left_y"]


class Stick:
    """One press for each push away from the centre."""

    def __init__(self) -> None:
        self._centred = False

    def press(self, x: float, y: float) -> str | None:
        reach = max(abs(x), abs(y))
        if reach < _RELEASED:
            self._centred = True
        if reach < _PUSHED or not self._centred:
            return None
        self._centred = False
        if abs(x) > abs(y):
            return "dpad_right" if x > 0 else "dpad_left"
        return "dpad_up" if y > 0 else "dpad_down"


class Gamepads:
    def __init__(self) -> None:
        self._manager = InputDeviceManager.get_global_ptr()
        self._sticks: dict[InputDevice, Stick] = {}

    def pressed(self) -> Iterator[str]:
        self._manager.update()
        for pad in self._manager.get_devices(_GAMEPAD):
            pad.poll()
            for event in pad.get_button_events().events if pad.has_button_event() else ():
                if event.type == ButtonEvent.T_down:
                    yield event.button.name
            x, y = (pad.find_axis(axis).value for axis in _STICK_AXES)
            if key := self._sticks.setdefault(pad, Stick()).press(x, y):
                yield key
