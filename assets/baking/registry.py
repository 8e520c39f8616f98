"""The pieces that themes can name."""

import functools
import importlib
import inspect
import pkgutil
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from waymaze.assets import pieces
from waymaze.assets.baking.shape import Shape

Builder = TypeVar("Builder", bound=Callable[..., Shape])
_PIECES: dict[str, Callable[..., Shape]] = {}


def piece(build: Builder) -> Builder:
    """Offer a function to themes: `grand_piano` as "grand-piano", and its parameters as options."""
    name = build.__name__.replace("_", "-")
    if name in _PIECES:
        raise ValueError(f"The piece '{name}' is in both {_PIECES[name].__module__} and {build.__module__}.")
    if inspect.Parameter.empty in options_of(build).values():
        raise ValueError(f"Every parameter of the piece '{name}' needs a default.")
    _PIECES[name] = build
    return build


def options_of(build: Callable[..., Shape]) -> dict[str, Any]:
    return {name: parameter.default for name, parameter in inspect.signature(build).parameters.items()}


@functools.cache
def known_pieces() -> Mapping[str, Callable[..., Shape]]:
    for module in pkgutil.iter_modules(pieces.__path__):
        importlib.import_module(f"{pieces.__name__}.{module.name}")
    return _PIECES
