"""How every figure looks and is saved. Colours are Okabe and Ito's, which colour-blind readers can tell apart."""

import io
import warnings
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from waymaze.records.files import replacing

COLOURS = BLUE, ORANGE, GREEN, PINK, SKY, RED = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
_STYLE: dict[Any, Any] = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "0.45",
    "axes.titlesize": 11,
    "xtick.color": "0.3",
    "ytick.color": "0.3",
    "legend.frameon": False,
    # Labels come from users, so a dollar sign is not mathematics.
    "text.parse_math": False,
    # Text stays editable in an SVG, and the same figure gives the same bytes.
    "svg.fonttype": "none",
    "svg.hashsalt": "waymaze",
}


def styled() -> AbstractContextManager[None]:
    """Draw and save inside this."""
    return matplotlib.rc_context(_STYLE)


def svg_of(figure: Figure) -> str:
    text = io.StringIO()
    with warnings.catch_warnings():
        # Whatever shows the SVG sets its text, in fonts of its own.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        if engine := figure.get_layout_engine():
            # Left to itself, saving draws the whole figure once more just to lay it out.
            engine.execute(figure)
            figure.set_layout_engine(None)
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()


def save_figure(figure: Figure, png: Path) -> None:
    """As this PNG file, and as SVG beside it."""
    with replacing(png.with_suffix(".svg")) as draft:
        draft.write_text(svg_of(figure), encoding="utf-8")
    with replacing(png) as draft:
        figure.savefig(draft, dpi=140)
