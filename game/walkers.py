"""Who walks in a replay, and when each of their moves happens."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from waymaze.mazes.trial import Trial

# The pace of anyone whose own was not recorded.
MOVE_SECONDS = 1.2
LOOK_SECONDS = 0.3
_REWARD_SECONDS = 1.0


class Moment(NamedTuple):
    """`share` of the way through doing something about the move at `position`."""

    doing: Literal["looking", "walking", "collecting", "done"]
    position: int
    share: float

    @property
    def moves_made(self) -> int:
        return self.position + (self.doing == "collecting")


@dataclass(frozen=True)
class TimedTrial:
    """An ended trial, with the seconds spent before each move and on it. NaN stands for unknown."""

    trial: Trial
    looks: Sequence[float] = ()
    move_seconds: float = MOVE_SECONDS
    remark: str = ""

    @cached_property
    def _ends(self) -> list[float]:
        """When looking, walking and collecting end, for each move in turn."""
        looks = self.looks or [math.nan] * len(self.trial.moves)
        spans = (
            (LOOK_SECONDS if math.isnan(look) else look, self.move_seconds, _REWARD_SECONDS * move.found)
            for move, look in zip(self.trial.moves, looks, strict=True)
        )
        return [0.0, *accumulate(span for three in spans for span in three)]

    @property
    def seconds(self) -> float:
        return self._ends[-1]

    def moment(self, seconds: float) -> Moment:
        if seconds >= self.seconds:
            return Moment("done", len(self.trial.moves), 0.0)
        span = bisect_right(self._ends, seconds) - 1
        share = (seconds - self._ends[span]) / (self._ends[span + 1] - self._ends[span])
        return Moment(("looking", "walking", "collecting")[span % 3], span // 3, share)


@dataclass(frozen=True)
class Walker:
    name: str
    detail: str
    trials: Sequence[TimedTrial]
