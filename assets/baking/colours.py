"""Colours, written "#rrggbb"."""

import re

import numpy as np

from waymaze.assets.archive import Array

GAMMA = 2.2


def is_colour(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"#[0-9a-fA-F]{6}", value) is not None


def rgb(colour: str) -> Array:
    if not is_colour(colour):
        raise ValueError(f'{colour!r} is not a colour. Write it as "#rrggbb".')
    return np.array([channel / 255 for channel in bytes.fromhex(colour[1:])])


def mix(first: str, second: str, share: float = 0.5) -> str:
    blend = rgb(first) * (1 - share) + rgb(second) * share
    return "#" + bytes(round(255 * channel) for channel in blend).hex()


def darker(colour: str, share: float = 0.2) -> str:
    return mix(colour, "#000000", share)


def lighter(colour: str, share: float = 0.2) -> str:
    return mix(colour, "#ffffff", share)


def exposed(colours: Array, light: Array) -> Array:
    """The sRGB bytes of colours under light. Highlights roll off and keep their hue."""
    shown = colours * light ** (1 / GAMMA)
    peak = np.maximum(shown.max(axis=-1, keepdims=True), 1e-6)
    knee = 0.78
    rolled = np.where(peak > knee, knee + (1 - knee) * np.tanh((peak - knee) / (1 - knee)), peak)
    return np.asarray(np.round(255 * shown * rolled / peak), dtype=np.uint8)
