"""The route that a participant has learned from their encoding trials."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

RECENT_TRIALS = 4

Step = tuple[int, int]  # a room and the next room


def without_loops(rooms: Iterable[int]) -> list[int]:
    """On each return to a room, drop the rooms visited since leaving it."""
    kept: dict[int, None] = {}
    for room in rooms:
        while room in kept:
            kept.popitem()
        kept[room] = None
    return list(kept)


def direct_steps(legs: Iterable[Sequence[int]]) -> set[Step]:
    """The steps of a trial once loops are erased within each leg. A leg is the rooms up to one reward."""
    return {step for leg in legs for step in pairwise(without_loops(leg))}


def learned_route(earlier: Sequence[set[Step]]) -> set[Step]:
    """The steps in more than half of the latest encoding trials, each given as its `direct_steps`."""
    recent = earlier[-RECENT_TRIALS:]
    counts = Counter(step for steps in recent for step in steps)
    return {step for step, count in counts.items() if 2 * count > len(recent)}
