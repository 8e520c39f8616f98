"""What an agent had in mind at any move of a walk, for a replay to show."""

from collections.abc import Sequence

from waymaze.agents.agent import Agent
from waymaze.mazes.trial import Trial


class Mind:
    """The agent is kept as it was before each trial, so any moment is at most one trial's moves away.

    `chances` has, for each trial outside training, the compass doors' probabilities at each move.
    """

    def __init__(self, agent: Agent, trials: Sequence[Trial]) -> None:
        self._before: dict[Trial, Agent] = {}
        self.chances: dict[Trial, list[list[float]]] = {}
        for trial in trials:
            self._before[trial], self.chances[trial] = agent.copy(), []
            again = Trial(trial.rules, trial.plan)
            for move in trial.moves:
                if move.goal:
                    self.chances[trial].append(agent.chances(again)[:, 0].tolist())
                agent.learn(again, again.step(move.door))

    def worth(self, trial: Trial, moves_made: int, goal: int) -> dict[int, list[float]]:
        """Each room's door values for finding this reward, after so many moves of this trial."""
        agent, again = self._before[trial].copy(), Trial(trial.rules, trial.plan)
        for move in trial.moves[:moves_made]:
            agent.learn(again, again.step(move.door))
        return agent.worth(again, goal) if goal else {}
