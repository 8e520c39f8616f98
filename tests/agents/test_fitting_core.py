"""The fitting code on a task with no maze in it, whose exact answers are known."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from groupBMC.groupBMC import GroupBMC
from scipy import optimize, special, stats

from waymaze.agents.fitting.comparison import protected_exceedance
from waymaze.agents.fitting.covariates import Predictors
from waymaze.agents.fitting.estimating import estimate
from waymaze.agents.fitting.priors import read_priors
from waymaze.agents.fitting.problem import Problem, Space
from waymaze.agents.parameter import Parameter

LEVEL = Parameter("level", "plain", 0, 1, prior=(0.5, 2.0))
RATE = Parameter("rate", "logit", 0, 1)
NOISE = 0.6


def fitted(parameter, log_likelihood, shape, method="hierarchical", prior=None, predictors=None):
    counts = np.full(shape, 20)
    problem = Problem(
        [parameter],
        list("abc"[: shape[1]]),
        counts > 0,
        counts,
        np.zeros(shape[0]),
        log_likelihood,
        np.zeros(shape[0], bool),
    )
    priors = read_priors([parameter], {parameter.name: prior} if prior else {})
    predictors = Predictors.none(shape[0]) if predictors is None else Predictors(predictors, np.ones(shape[0], bool))
    with ThreadPoolExecutor(1) as pool:
        return estimate(Space(problem), priors, method, predictors, np.random.default_rng(0), pool, lambda _: None)


def measured(seen):
    """Each person's level is seen once in each phase, through normal noise."""
    return lambda people, values: stats.norm.logpdf(seen[people, :, None], values[:, :, 0], NOISE).sum(axis=1)


def tossed(heads, tosses):
    return lambda people, values: stats.binom.logpmf(
        heads[people, None], tosses, np.clip(values[:, 0, 0], 1e-12, 1 - 1e-12)
    )


def test_a_few_people_get_their_exact_normal_posteriors_and_evidence():
    seen = np.array([[0.0, 1, 2], [-3, -2, 5]])
    found, prior = fitted(LEVEL, measured(seen), seen.shape), 4 * (0.5 + 0.5 * np.eye(3))
    gain = prior @ np.linalg.inv(prior + NOISE**2 * np.eye(3))
    means, reach = 0.5 + (seen - 0.5) @ gain, 1.645 * NOISE * np.sqrt(gain[0, 0])
    np.testing.assert_allclose(
        found.summary[:, :, :3, 0], np.stack([means, means - reach, means + reach], 1), atol=0.03
    )
    evidence = stats.multivariate_normal(np.full(3, 0.5), prior + NOISE**2 * np.eye(3)).logpdf(seen)
    np.testing.assert_allclose(found.log_evidence, evidence, atol=0.02)


def test_a_beta_prior_gives_the_conjugate_answers_by_each_method():
    heads = np.array([0, 3, 19])
    arguments, a, b = (RATE, tossed(heads, 20), (3, 1)), 2 + heads, 3 + 20 - heads
    found = fitted(*arguments, prior="beta(2,3)")
    np.testing.assert_allclose(
        found.summary[:, :, 0, 0].T, [a / (a + b), *stats.beta.ppf([[0.05], [0.95]], a, b)], atol=0.005
    )
    np.testing.assert_allclose(found.log_evidence, stats.betabinom.logpmf(heads, 20, 2, 3), atol=0.02)
    np.testing.assert_allclose(
        fitted(*arguments, "map", "beta(2,3)").summary[:, 0, 0, 0], (a - 1) / (a + b - 2), atol=1e-4
    )
    np.testing.assert_allclose(fitted(*arguments, "mle").summary[:, 0, 0, 0], heads / 20, atol=1e-4)


def test_a_gamma_prior_gives_the_conjugate_answers():
    counts, speed = np.array([0, 7]), Parameter("speed", "log", 0, 1)
    arguments = speed, lambda people, values: stats.poisson.logpmf(counts[people, None], values[:, 0, 0]), (2, 1)
    np.testing.assert_allclose(
        fitted(*arguments, prior="gamma(2,5)").summary[:, 0, 0, 0], (2 + counts) / 1.2, rtol=0.01
    )
    np.testing.assert_allclose(
        fitted(*arguments, "map", "gamma(2,5)").summary[:, 0, 0, 0], (1 + counts) / 1.2, rtol=1e-3
    )


def test_the_group_matches_a_linear_mixed_model_solved_directly():
    rng, people = np.random.default_rng(1), 40
    score = stats.zscore(rng.normal(size=people))
    seen = (
        [0, 0.8, 0.2]
        + (0.7 * score + rng.normal(size=people))[:, None]
        + np.hypot(0.5, NOISE) * rng.normal(size=(people, 3))
    )
    population = fitted(LEVEL, measured(seen), seen.shape, predictors=score[:, None]).population

    design = np.column_stack([np.tile(np.eye(3), (people, 1)), score.repeat(3)])
    prior_mean, prior = np.array([0.5, 0.5, 0.5, 0]), np.diag([0.0, 0, 0, 16])
    prior[:3, :3] = 4 * (1 + np.eye(3))

    def covariance(log_sds):
        lasting, passing = np.exp(2 * log_sds)
        return np.kron(np.eye(people), lasting + (passing + NOISE**2) * np.eye(3)) + design @ prior @ design.T

    def cost(log_sds):
        fit = stats.multivariate_normal(design @ prior_mean, covariance(log_sds)).logpdf(seen.ravel())
        return -fit - stats.norm.logpdf(log_sds, np.log([1, 0.5]), 0.8).sum()

    best = optimize.minimize(cost, np.zeros(2)).x
    gain = prior @ design.T @ np.linalg.inv(covariance(best))
    np.testing.assert_allclose(np.exp(population.log_sds), np.exp(best), atol=0.03)
    np.testing.assert_allclose(
        population.coefficients, prior_mean + gain @ (seen.ravel() - design @ prior_mean), atol=0.02
    )
    np.testing.assert_allclose(np.diag(population.doubt), np.diag(prior - gain @ design @ prior), rtol=0.08)


def test_pooling_beats_fitting_each_person_alone_where_the_likelihood_is_not_normal():
    rng = np.random.default_rng(2)
    rates = special.expit(rng.normal(-2, 0.4, 80))
    arguments = RATE, tossed(rng.binomial(20, rates), 20), (80, 1)
    pooled, alone = (
        np.std(fitted(*arguments, method).summary[:, 0, 0, 0] - rates) for method in ("hierarchical", "mle")
    )
    assert pooled < 0.7 * alone


@pytest.mark.parametrize(("people", "models", "spread"), [(27, 4, 1), (10, 2, 3), (60, 7, 0.3), (5, 3, 20)])
def test_protected_exceedance_agrees_with_groupbmc(people, models, spread):
    evidence = np.random.default_rng(people).normal(-100, spread, (people, models)) + np.linspace(0, spread / 2, models)
    theirs = GroupBMC(evidence.T, max_iter=10_000, tolerance=1e-12).get_result()
    expected = theirs.frequency_mean, theirs.protected_exceedance_probability
    np.testing.assert_allclose(protected_exceedance(evidence), expected, atol=1e-3)
