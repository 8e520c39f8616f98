"""How waymaze tells its user that something is amiss."""

import difflib
import warnings
from collections.abc import Iterable


class InputError(ValueError):
    """Something the user can mend. The message names the place, the value and the mend."""


class DataNote(UserWarning):
    """Something the user should know about a result that is nonetheless right."""


def note(message: str) -> None:
    warnings.warn(message, DataNote, stacklevel=3)


def listing(names: Iterable[object], most: int = 12) -> str:
    shown = [str(name) for name in names]
    more = f" and {len(shown) - most} more" if len(shown) > most else ""
    return ", ".join(shown[:most]) + more


def suggestion(word: str, known: Iterable[str]) -> str:
    """The mend for a word that is not one of the known ones."""
    choices = list(known)
    close = difflib.get_close_matches(word.lower(), choices, n=1, cutoff=0.7)
    return f"Did you mean '{close[0]}'?" if close else f"Use one of: {listing(choices, 24)}."
