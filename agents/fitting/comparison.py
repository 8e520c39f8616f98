"""Which model is the most common in the group (Stephan et al. 2009; Rigoux et al. 2014)."""

import numpy as np
from scipy.special import digamma, expit, gammainc, gammaincinv, gammaln, logsumexp, softmax, xlogy

from waymaze.agents.parameter import Floats


def protected_exceedance(log_evidence: Floats) -> tuple[Floats, Floats]:
    """From evidence by person and model: each model's expected share of people, and its protected exceedance.

    That is the probability that it is the most common, allowing that all might be equally common.
    """
    models = log_evidence.shape[1]
    prior = np.full(models, 1 / models)
    counts = prior
    for _ in range(10_000):
        shares = softmax(log_evidence + digamma(counts), axis=1)
        counts, before = prior + shares.sum(axis=0), counts
        if np.abs(counts - before).max() < 1e-9:
            break
    log_frequency = digamma(counts) - digamma(counts.sum())
    unequal = (shares * (log_evidence + log_frequency) - xlogy(shares, shares)).sum() + (prior - counts) @ log_frequency
    unequal += gammaln(prior.sum()) - gammaln(prior).sum() + gammaln(counts).sum() - gammaln(counts.sum())
    equal = (logsumexp(log_evidence, axis=1) - np.log(models)).sum()
    risk = expit(equal - unequal)
    return counts / counts.sum(), (1 - risk) * _exceedance(counts) + risk / models


def _exceedance(counts: Floats) -> Floats:
    """A Dirichlet's parts are independent gammas over their sum, so this is the chance that each is the largest."""
    nodes, weights = np.polynomial.legendre.leggauss(200)
    draws = gammaincinv(counts[:, None], (nodes + 1) / 2)
    below = gammainc(counts[:, None, None], draws)
    below[range(len(counts)), range(len(counts))] = 1
    largest = below.prod(axis=0) @ weights
    return np.asarray(largest / largest.sum(), np.float64)
