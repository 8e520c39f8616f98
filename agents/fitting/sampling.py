"""Each person's posterior by adaptive importance sampling: draw from a proposal, weigh, and move the proposal."""

import math
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, fields
from typing import Self, TypeVar

import numpy as np

from waymaze.agents.fitting.problem import Numbers, Space
from waymaze.agents.parameter import Floats

INTERVAL = 0.9
# People are worked on in fixed batches, each with its own generator, so the workers' number cannot matter.
_BATCH = 6
# One draw in four is this much farther out, which keeps a long tail from giving any single draw a huge weight.
_NEAR, _FAR, _FAR_SHARE = 1.0, 1.45, 0.25

LogPrior = Callable[[Numbers, Floats], Floats]
Result = TypeVar("Result")


@dataclass
class Posteriors:
    """By person. `summary` is by mean, low and high, then by phase (with their mean last) and parameter."""

    mean: Floats
    covariance: Floats
    log_evidence: Floats
    effective_draws: Floats
    summary: Floats

    @classmethod
    def around(cls, space: Space, mean: Floats, covariance: Floats) -> Self:
        """Where to start, for everyone alike."""
        count, shape = len(space.problem.choices), (3, len(space.problem.phases) + 1, len(space.parameters))
        means, covariances = np.tile(mean, (count, 1)), np.tile(covariance, (count, 1, 1))
        return cls(means, covariances, np.zeros(count), np.zeros(count), np.zeros((count, *shape)))

    def replace(self, people: Numbers, new: "Posteriors") -> None:
        for each in fields(self):
            getattr(self, each.name)[people] = getattr(new, each.name)


class Sampler:
    def __init__(self, space: Space, rng: np.random.Generator, workers: Executor) -> None:
        self.space, self._rng, self._workers = space, rng, workers

    def in_batches(
        self, people: Numbers, work: Callable[[Numbers, np.random.Generator], Result]
    ) -> list[tuple[Numbers, Result]]:
        batches = [people[first : first + _BATCH] for first in range(0, len(people), _BATCH)]
        return list(zip(batches, self._workers.map(work, batches, self._rng.spawn(len(batches))), strict=True))

    def update(
        self, posteriors: Posteriors, people: Numbers, log_prior: LogPrior, draws: int, blur: Floats | None = None
    ) -> None:
        """One round for these people, proposing from the normals in `posteriors`.

        With `blur`, by person, it is also summed up, after adding noise of that covariance to the draws.
        """
        base, log_density = _base_draws(self.space.size, draws, self._rng)

        def work(batch: Numbers, rng: np.random.Generator) -> Posteriors:
            # Turning the draws for each person keeps their errors from adding up over the group.
            root = np.linalg.cholesky(posteriors.covariance[batch])
            spread = root @ np.linalg.qr(rng.standard_normal(root.shape)).Q
            points = posteriors.mean[batch][:, :, None] + spread @ base
            log_weights = self.space.log_likelihood(batch, points) + log_prior(batch, points) - log_density
            log_weights += np.log(np.diagonal(root, axis1=1, axis2=2)).sum(axis=1, keepdims=True)
            weights, log_mean = _normalised(log_weights)
            mean, covariance = _moments(base, log_weights, weights)
            summary = posteriors.summary[batch]
            if blur is not None:
                summary = _summary(self.space, batch, points, weights, blur[batch], rng)
            centre = posteriors.mean[batch] + np.matvec(spread, mean)
            return Posteriors(centre, spread @ covariance @ spread.mT, log_mean, _effective(weights), summary)

        for batch, found in self.in_batches(people, work):
            posteriors.replace(batch, found)


def _base_draws(size: int, draws: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Standard draws by dimension and lane, with their log density. Each part has exactly its mean and covariance."""
    parts = []
    mixture = (_NEAR, 1 - _FAR_SHARE), (_FAR, _FAR_SHARE)
    for scale, share in mixture:
        half = rng.standard_normal((size, round(draws * share / 2)))
        exact = scale * np.linalg.solve(np.linalg.cholesky(half @ half.T / half.shape[1]), half)
        parts += [exact, -exact]
    base: Floats = np.concatenate(parts, axis=1)
    squares = (base**2).sum(axis=0)
    density = sum(
        share * np.exp(-squares / (2 * scale**2)) / (math.sqrt(2 * math.pi) * scale) ** size for scale, share in mixture
    )
    return base, np.log(density)


def _normalised(log_weights: Floats) -> tuple[Floats, Floats]:
    """Weights that sum to 1, and the log of their mean before."""
    top = log_weights.max(axis=1, keepdims=True)
    weights = np.exp(log_weights - top)
    total = weights.sum(axis=1, keepdims=True)
    return weights / total, (top + np.log(total / weights.shape[1]))[:, 0]


def _effective(weights: Floats) -> Floats:
    count: Floats = 1 / (weights**2).sum(axis=1)
    return count


def _moments(base: Floats, log_weights: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Where the proposal is far off, too few draws count. The weights are then flattened, to go part of the way."""
    weights, power, enough = weights.copy(), 1.0, min(6 * len(base) + 12, base.shape[1] / 3)
    while (scarce := _effective(weights) < enough).any():
        power *= 0.7
        weights[scarce] = _normalised(power * log_weights[scarce])[0]
    mean = weights @ base.T
    return mean, (base * weights[:, None]) @ base.T - mean[:, :, None] * mean[:, None]


def _summary(
    space: Space, people: Numbers, points: Floats, weights: Floats, blur: Floats, rng: np.random.Generator
) -> Floats:
    draws = weights.shape[1]
    steps = (np.arange(draws) + 0.5) / draws
    picks = np.minimum([np.searchsorted(np.cumsum(own), steps) for own in weights], draws - 1)
    even = np.stack([own[:, pick] for own, pick in zip(points, picks, strict=True)])
    if blur.any():
        variances, axes = np.linalg.eigh(blur)
        noise = rng.standard_normal((space.size, draws // 2))
        even += axes * np.sqrt(np.maximum(variances, 0))[:, None] @ np.stack([noise, -noise], axis=2).reshape(-1, draws)
    values = np.sort(space.with_overall(people, even), axis=-1)
    tail = round(draws * (1 - INTERVAL) / 2)
    return np.stack([values.mean(axis=-1), values[..., tail], values[..., -1 - tail]], axis=1)
