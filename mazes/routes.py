"""The route that a participant has learned from their encoding trials."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress, count, pairwise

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


def direct_steps(rooms: Sequence[int], entered: Sequence[int], found: Sequence[bool]) -> set[Step]:
    """From a trial's moves, its steps once loops are erased within each leg. A leg ends where a reward is found."""
    ends = sorted({0, len(rooms), *compress(count(1), found)})
    return {
        step for begin, end in pairwise(ends) for step in pairwise(without_loops([rooms[begin], *entered[begin:end]]))
    }


def learned_route(earlier: Sequence[set[Step]]) -> set[Step]:
    """The steps in more than half of the latest encoding trials, each given as its `direct_steps`."""
    recent = earlier[-RECENT_TRIALS:]
    counts = Counter(step for steps in recent for step in steps)
    return {step for step, times in counts.items() if 2 * times > len(recent)}
