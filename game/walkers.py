"""Who walks in a replay, and when each of their moves happens."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Literal, NamedTuple

from waymaze.mazes.routes import Step, direct_steps, learned_route
from waymaze.mazes.trial import Trial

if TYPE_CHECKING:
    from waymaze.agents.mind import Mind

# The pace of anyone whose own was not recorded.
MOVE_SECONDS = 1.2
LOOK_SECONDS = 0.5
_REWARD_SECONDS = 1.0


class Moment(NamedTuple):
    """`share` of the way through doing something about the move at `position`."""

    doing: Literal["looking", "walking", "collecting", "done"]
    position: int
    share: float

    @property
    def at_rest(self) -> "Moment | None":
        """If the view is still, the moment since which it has been."""
        return self._replace(share=0.0) if self.doing in ("looking", "done") else None

    @property
    def moves_made(self) -> int:
        return self.position + (self.doing == "collecting")


@dataclass(frozen=True, eq=False)
class TimedTrial:
    """An ended trial, with the seconds spent before each move and on it. NaN stands for unknown."""

    trial: Trial
    looks: Sequence[float] = ()
    move_seconds: float = MOVE_SECONDS
    remark: str = ""
    route: frozenset[Step] = frozenset()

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

    @property
    def choice_times(self) -> list[float]:
        """When each room's doors come into view, and when the trial is over."""
        return self._ends[::3]

    def moment(self, seconds: float) -> Moment:
        if seconds >= self.seconds:
            return Moment("done", len(self.trial.moves), 0.0)
        span = bisect_right(self._ends, seconds) - 1
        share = (seconds - self._ends[span]) / (self._ends[span + 1] - self._ends[span])
        return Moment(("looking", "walking", "collecting")[span % 3], span // 3, share)


@dataclass(frozen=True, eq=False)
class Walker:
    name: str
    detail: str
    trials: Sequence[TimedTrial]
    mind: "Mind | None" = None
    yoked: bool = False


def with_routes(trials: Sequence[TimedTrial]) -> list[TimedTrial]:
    """Each trial with the route that its walker had learned before it, as the indices have it."""
    earlier: list[set[Step]] = []
    routed = []
    for timed in trials:
        routed.append(replace(timed, route=frozenset(learned_route(earlier))))
        if timed.trial.plan.phase_type == "encoding" and not timed.remark:
            fields = ([getattr(move, name) for move in timed.trial.moves] for name in ("room", "next_room", "found"))
            earlier.append(direct_steps(*fields))
    return routed
