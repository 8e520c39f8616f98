"""New hues for the walls and floor of a theme that is used again."""

import math

import numpy as np
from PIL import Image

from waymaze.assets.catalogue import RECOLOURINGS

LUMA = np.array([0.299, 0.587, 0.114])
# The blue and red colour differences of YCbCr, and the way back from them.
TO_CHROMA = np.array([[-0.1687, -0.3313, 0.5], [0.5, -0.4187, -0.0813]])
FROM_CHROMA = np.array([[0, 1.402], [-0.3441, -0.7141], [1.772, 0]])
TINT = 0.11
OWN_CHROMA = 0.4


def recoloured(picture: Image.Image, recolour: int, hues: int) -> Image.Image:
    """The picture at the same brightness, in one of `hues` hues spaced round the circle from its own."""
    lap, step = divmod(recolour - 1, RECOLOURINGS)
    # Once every pair of hues is used, further laps fall between the earlier ones.
    turn = math.tau * (step % hues + 1 + (lap * 0.382 + 0.5) % 1 - 0.5) / (hues + 1)
    mean = np.asarray(picture.resize((16, 16), Image.Resampling.NEAREST)).mean(axis=(0, 1))
    blue, red = TO_CHROMA @ mean
    hue = math.atan2(red, blue) + turn
    # Turning the hue alone would leave grey walls as they are, so they are tinted too.
    tint = 1 + TINT * FROM_CHROMA @ (math.cos(hue), math.sin(hue))
    rotation = np.array([[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]])
    matrix = np.outer(tint, LUMA) + OWN_CHROMA * FROM_CHROMA @ rotation @ TO_CHROMA
    return picture.convert("RGB", tuple(np.column_stack([matrix, np.zeros(3)]).ravel()))
