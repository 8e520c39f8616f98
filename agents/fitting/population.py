"""The group: each parameter is normal on its scale, with a part that a person keeps and a part that varies by phase.

A person's likelihood is stood in for by the normal *factor* that turns their prior into their posterior's mean and
covariance (as in expectation propagation). Given the factors, the group is a linear mixed model, which is quick to
solve: its means are integrated out, and its variances take their most probable values.
"""

import math
from dataclasses import dataclass

import numpy as np

from waymaze.agents.fitting.priors import StatedPrior
from waymaze.agents.fitting.problem import Space
from waymaze.agents.parameter import Floats

# The priors of the two SDs are log-normal, around these shares of the stated prior's SD.
_LASTING, _PASSING, _SD_DOUBT = 0.5, 0.25, 0.8
# Effects have wide priors, in stated SDs, so that they are not shrunk.
_EFFECT_SD = 2.0
# A posterior may be wider than its prior, but only so far, and a variance may grow by at most half in a round.
# Together these keep every later posterior proper.
_WIDEST, _MOST_GROWTH = 1.4, math.log(1.5) / 2
# Below about this share of what full knowledge of one person would give, information is sampling noise.
_NOISE = 0.03


@dataclass(frozen=True)
class Factors:
    """By person, a log likelihood of shift·z - z·precision·z / 2."""

    precision: Floats
    shift: Floats

    @classmethod
    def between(cls, prior_means: Floats, prior_covariance: Floats, means: Floats, covariances: Floats) -> "Factors":
        whitener = np.linalg.inv(np.linalg.cholesky(prior_covariance))
        variances, axes = np.linalg.eigh(whitener @ covariances @ whitener.T)
        axes = whitener.T @ axes
        precision, prior_precision = axes / np.minimum(variances, _WIDEST)[:, None] @ axes.mT, whitener.T @ whitener
        return cls(precision - prior_precision, np.matvec(precision, means) - prior_means @ prior_precision)

    def halfway_to(self, other: "Factors") -> "Factors":
        return Factors((self.precision + other.precision) / 2, (self.shift + other.shift) / 2)


class Population:
    """`predictors` is by person and column. The `coefficients` are a mean for each dimension, then each parameter's
    slope on each column, and `doubt` is their covariance."""

    def __init__(self, space: Space, stated: StatedPrior, predictors: Floats) -> None:
        size, (people, columns) = space.size, predictors.shape
        self.design = np.zeros((people, size, size + len(space.blocks) * columns))
        self.design[:, range(size), range(size)] = 1
        self._prior_mean = np.concatenate([stated.mean, np.zeros(self.design.shape[2] - size)])
        prior_covariance = np.zeros((len(self._prior_mean),) * 2)
        patterns, centres, starts = [], [], []
        self.sd_labels: list[tuple[int, str]] = []
        for position, (prior, block) in enumerate(stated.parts):
            sd, width = prior.moments()[1], block.stop - block.start
            slopes = slice(size + position * columns, size + (position + 1) * columns)
            self.design[:, block, slopes] = predictors[:, None]
            prior_covariance[block, block] = sd**2 * (1 + np.eye(width) * (width > 1))
            prior_covariance[slopes, slopes] = (_EFFECT_SD * sd) ** 2 * np.eye(columns)
            kinds = {"between_people": (np.ones((width, width)), _LASTING), "between_phases": (np.eye(width), _PASSING)}
            for kind, (pattern, share) in list(kinds.items())[:width]:
                patterns.append(np.zeros((size, size)))
                patterns[-1][block, block] = pattern
                centres.append(math.log(share * sd))
                starts.append(math.log(sd) - math.log(min(width, 2)) / 2)
                self.sd_labels.append((position, kind))
        self._patterns, self._sd_centres, self.log_sds = np.array(patterns), np.array(centres), np.array(starts)
        self._prior_precision = np.linalg.inv(prior_covariance)
        self.coefficients, self.doubt, self.prior_doubt = self._prior_mean, prior_covariance, prior_covariance
        self.settled = False
        self.sd_errors = np.full(len(starts), _SD_DOUBT)

    @property
    def covariance(self) -> Floats:
        return np.asarray(np.tensordot(np.exp(2 * self.log_sds), self._patterns, 1), np.float64)

    @property
    def means(self) -> Floats:
        return np.asarray(self.design @ self.coefficients, np.float64)

    def start_at(self, means: Floats) -> None:
        self.coefficients = np.concatenate([means, self._prior_mean[len(means) :]])

    def posteriors(self, factors: Factors) -> tuple[Floats, Floats]:
        """Each person's mean and covariance, as their factor has it."""
        precision = np.linalg.inv(self.covariance)
        covariances = np.linalg.inv(precision + factors.precision)
        return np.matvec(covariances, factors.shift + self.means @ precision), covariances

    def blur(self, covariances: Floats) -> Floats:
        """What doubt about the group's means adds to the covariance of these posteriors."""
        pull = covariances @ np.linalg.inv(self.covariance) @ self.design
        return np.asarray(pull @ self.doubt @ pull.mT, np.float64)

    def fit(self, factors: Factors, membership: Floats) -> float:
        """Fit to the factors, each counted by `membership`. Returns the largest change, in standard errors."""
        before = np.concatenate([self.coefficients, self.log_sds])
        anchor, ceiling = self.coefficients, self.log_sds + _MOST_GROWTH
        for _ in range(30):
            slope, curvature = self._solve_means(factors, membership, anchor)
            slope -= (self.log_sds - self._sd_centres) / _SD_DOUBT**2
            curvature += np.eye(len(slope)) / _SD_DOUBT**2
            self.sd_errors = np.sqrt(np.diag(np.linalg.inv(curvature)))
            # Adding the slope to the curvature shortens the steps while they are long.
            moved = np.minimum(self.log_sds + np.linalg.solve(curvature + np.diag(np.abs(slope)), slope), ceiling)
            if (np.abs(moved - self.log_sds) < 0.05 * self.sd_errors).all():
                break
            self.log_sds = moved
        change = np.concatenate([self.coefficients, self.log_sds]) - before
        return float(np.max(np.abs(change) / np.concatenate([np.sqrt(np.diag(self.doubt)), self.sd_errors])))

    def _solve_means(self, factors: Factors, membership: Floats, anchor: Floats) -> tuple[Floats, Floats]:
        """Set the coefficients for the present SDs, and return the log SDs' score and Fisher information."""
        design, precision = self.design, np.linalg.inv(self.covariance)
        passed_on = precision @ np.linalg.inv(precision + factors.precision)
        # What each person's choices say about their own mean in the group.
        sharpness, pull = precision - passed_on @ precision, np.matvec(passed_on, factors.shift)
        counted = (design * membership[:, None, None]).mT
        most = (design.mT @ precision @ design).sum(axis=0)
        information = _above_noise((counted @ sharpness @ design).sum(axis=0), most, len(design))
        self.doubt = np.linalg.inv(information + self._prior_precision)
        score = np.matvec(counted, pull - np.matvec(sharpness, design @ anchor)).sum(axis=0)
        score -= self._prior_precision @ (anchor - self._prior_mean)
        # The factors hold only near where they were found, so a step is at most about one SD of the group.
        step, damping = self.doubt @ score, 0.01
        while step @ most @ step > len(design):
            step, damping = np.linalg.solve(information + self._prior_precision + damping * most, score), 2 * damping
        self.coefficients = anchor + step

        residual, reach = pull - np.matvec(sharpness, self.means), sharpness @ design
        surplus = residual[:, :, None] * residual[:, None] + reach @ self.doubt @ reach.mT - sharpness
        variances = np.exp(2 * self.log_sds)[:, None, None] * self._patterns
        pairs = np.tensordot(sharpness * membership[:, None, None], sharpness, (0, 0))
        fisher = 2 * np.tensordot(np.tensordot(variances, pairs, ((1, 2), (1, 2))), variances, ((1, 2), (1, 2)))
        strengths, axes = np.linalg.eigh(fisher)
        return np.tensordot(variances, np.tensordot(membership, surplus, 1), 2), axes * np.maximum(
            strengths, 0
        ) @ axes.T


def _above_noise(information: Floats, most: Floats, people: int) -> Floats:
    """Where the choices say nothing, sampling noise could make the information negative, or an effect significant."""
    root = np.linalg.cholesky(most)
    whitener = np.linalg.inv(root)
    shares, axes = np.linalg.eigh(whitener @ information @ whitener.T)
    floored: Floats = root @ (axes * np.maximum(shares, _NOISE / math.sqrt(people))) @ axes.T @ root.T
    return floored
