"""How right the fits are, on fresh simulated cohorts. Run: python benchmarks/fit_accuracy.py [PART]...

The parts are reference, unlike, null, planted and sampler. Together they take about ten minutes on two cores.
"""

import sys
from dataclasses import replace
from itertools import pairwise

import joblib
import numpy as np
import pandas as pd
from scipy import special, stats
from timing import heading, report

from waymaze.agents.cohorts import Design
from waymaze.agents.fit import fit
from waymaze.agents.fitting.problem import Space
from waymaze.agents.likelihood import wayfinding_problem
from waymaze.agents.models.hybrid import HYBRID
from waymaze.agents.parameter import BETA, OMEGA, PHASE_CORRELATION
from waymaze.agents.setup import set_up
from waymaze.mazes.experiment import load_experiment
from waymaze.records.export import path_table

PHASES = ["encoding", "retrieval", "search"]
NAMES = ["alpha", "lambda", "beta", "omega"]


def cohort(size, seed, model="hybrid", **given):
    """`given` has parameters by person and phase."""
    table = pd.DataFrame({"participant": np.arange(size).repeat(3), "phase": PHASES * size})
    table = table.assign(**{name: np.ravel(values) for name, values in given.items()})
    return Design(load_experiment(), size, {}).cohort(model, seed, table)


def by_phase(table, column, like):
    """A column by person and phase, with people in the order of the paths."""
    return (
        table.pivot(index="participant", columns="phase", values=column)
        .loc[like.trials["participant"].unique(), PHASES]
        .to_numpy()
    )


def rmse(estimates, truth):
    return np.sqrt(np.mean((estimates - truth) ** 2))


def in_parallel(job, arguments):
    return np.array(joblib.Parallel(-1)(joblib.delayed(job)(*each) for each in arguments))


def best_possible_omega(paths, seed, draws=30_000):
    """Posterior means under the true population, by weighing plain draws from it."""
    problem, rng, means = wayfinding_problem(set_up("hybrid"), paths), np.random.default_rng(seed), []
    space, alike = Space(problem), np.linalg.cholesky(PHASE_CORRELATION + (1 - PHASE_CORRELATION) * np.eye(3))
    for person in range(len(problem.choices)):
        points = np.concatenate(
            [each.mean + each.sd * alike @ rng.standard_normal((3, draws)) for each in problem.parameters]
        )
        log_weights = space.log_likelihood(np.array([person]), points[None])[0]
        means.append(np.average(OMEGA.natural(points[9:]), axis=1, weights=np.exp(log_weights - log_weights.max())))
    return np.array(means)


def one_reference(seed):
    with cohort(60, seed) as (paths, truth):
        pooled, *others = (fit(paths, method=method, workers=1).parameters for method in ("hierarchical", "map", "mle"))
    omega = by_phase(truth, "omega", paths)
    estimates = [best_possible_omega(paths, seed), *(by_phase(each, "omega", paths) for each in (pooled, *others))]
    covered = [
        np.mean((by_phase(pooled, f"{name}_low", paths) < true) & (true < by_phase(pooled, f"{name}_high", paths)))
        for name in NAMES
        for true in [by_phase(truth, name, paths)]
    ]
    return [*(rmse(each, omega) for each in estimates), *covered]


def reference():
    heading("8 cohorts of 60 from the reference population")
    limit, pooled, peak, likeliest, *covered = in_parallel(one_reference, zip(range(101, 109))).mean(axis=0)
    report("omega's RMSE per phase: the limit", f"{limit:.3f}")
    report("  hierarchical", f"{pooled:.3f} ({pooled / limit - 1:+.1%})", "within 10%")
    report("  map, mle", f"{peak:.3f}, {likeliest:.3f}")
    report(f"90% intervals cover {', '.join(NAMES)}", ", ".join(f"{share:.0%}" for share in covered), "85-95%")


def blind_until_found(world):
    found = set()

    def plan(moves):
        for move in moves:
            move["planned"] *= move["goal"] in found
            found.update([move["goal"]] if move["found"] else [])

    return plan


def one_unlike(kind, seed):
    rng = np.random.default_rng(seed)

    def drawn(parameter, **changes):
        return np.array([replace(parameter, **changes).draw(3, rng) for _ in range(60)])

    given = {
        "omega near 0.1": lambda: {"omega": drawn(OMEGA, mean=-2.2, sd=0.5)},
        "two clusters": lambda: {"omega": np.abs(np.arange(60)[:, None] % 2 - drawn(OMEGA, mean=-1.7, sd=0.3))},
        "beta near 4": lambda: {"beta": drawn(BETA, mean=np.log(4))},
        "blind first search": lambda: {"model": replace(HYBRID, planner=blind_until_found)},
    }[kind]()
    with cohort(60, seed, **given) as (paths, truth):
        fits = (fit(paths, method=method, workers=1).parameters for method in ("hierarchical", "mle"))
        return [rmse(by_phase(each, "omega", paths), by_phase(truth, "omega", paths)) for each in fits]


def unlike():
    heading("omega's RMSE, hierarchical and mle, in 2 cohorts of 60 unlike the reference")
    for kind in ("omega near 0.1", "two clusters", "beta near 4", "blind first search"):
        report(kind, "{:.3f}, {:.3f}".format(*in_parallel(one_unlike, [(kind, 201), (kind, 202)]).mean(axis=0)))


def one_with_effects(seed, phase=0.0, group=0.0, slope=0.0):
    """The estimate, its standard error and p of each effect on each parameter, with these planted in logit omega."""
    rng, groups = np.random.default_rng(seed), np.arange(27) % 2
    score = rng.standard_normal(27)
    shifts = phase * np.array([-0.5, 0.5, 0]) + (group * (groups - 0.5) + slope * score)[:, None]
    omega = [OMEGA.in_phases(rng.standard_normal(), rng.standard_normal(3), shift) for shift in shifts]
    with cohort(27, seed, omega=omega) as (paths, truth):
        covariates = pd.DataFrame({"participant": truth["participant"].unique(), "group": groups, "score": score})
        effects = fit(paths, covariates=covariates, group="group", seed=seed, workers=1).effects
    return effects[["estimate", "se", "p"]].to_numpy().reshape(len(NAMES), 5, 3)


def null():
    heading("Effects called significant at 5% in 300 cohorts of 27 that have none: phase, group, covariate")
    called = (in_parallel(one_with_effects, zip(range(1000, 1300)))[..., 2] < 0.05).mean(axis=0)
    for name, shares in zip(NAMES, called, strict=True):
        report(name, f"{shares[:3].mean():.1%}, {shares[3]:.1%}, {shares[4]:.1%}", "at most 8%")
    report("omega, each pair of phases", ", ".join(f"{share:.1%}" for share in called[3, :3]), "at most 8%")


def planted():
    heading("Effects planted in logit omega, and their mean estimate in 80 cohorts of 27")
    sizes = 0.6, 1.0, 0.5
    found = in_parallel(one_with_effects, [(seed, *sizes) for seed in range(2000, 2080)])[:, 3, [0, 3, 4], 0]
    for name, size, estimates in zip(("phase", "group", "covariate"), sizes, found.T, strict=True):
        report(f"{name}: {size}", f"{estimates.mean():.2f} +- {estimates.std() / len(estimates) ** 0.5:.2f}")


def tempered(space, person, mean, covariance, rng, walkers=6000, steps=30):
    """The evidence and posterior means by sequential Monte Carlo, which is slow and unlike the fit."""
    prior, who = stats.multivariate_normal(mean, covariance), np.array([person])
    points, evidence = prior.rvs(walkers, random_state=rng), 0.0
    heights = space.log_likelihood(who, points.T[None])[0]
    for before, power in pairwise(np.linspace(0, 1, 26) ** 3):
        evidence += special.logsumexp((power - before) * heights, b=1 / walkers)
        kept = rng.choice(walkers, walkers, p=special.softmax((power - before) * heights))
        points, heights = points[kept], heights[kept]
        for _ in range(steps):
            tried = points + 0.6 * rng.multivariate_normal(np.zeros(len(mean)), np.cov(points.T), walkers)
            reached = space.log_likelihood(who, tried.T[None])[0]
            taken = np.log(rng.random(walkers)) < power * (reached - heights) + prior.logpdf(tried) - prior.logpdf(
                points
            )
            points[taken], heights[taken] = tried[taken], reached[taken]
    return evidence, space.natural(points.T[None])[0].mean(axis=-1)


def one_sampled(person):
    with cohort(27, 301) as (paths, _):
        pooled, name = fit(paths, workers=1), paths.trials["participant"].unique()[person]
        alone = fit(path_table(paths).query("participant == @name"), workers=1)
    space, rng = Space(wayfinding_problem(set_up("hybrid"), paths)), np.random.default_rng(person)
    centres, sds = np.array([each.prior for each in space.parameters]).T
    evidence, means = tempered(space, person, centres.repeat(3), np.kron(np.diag(sds**2), 0.5 + 0.5 * np.eye(3)), rng)
    group = pooled.population
    scaled = np.where(group["scale"] == "log", np.log(group["median"]), special.logit(group["median"].clip(0, 1)))
    lasting = np.kron(np.diag(group["sd_between_people"][::3] ** 2), np.ones((3, 3)))
    together = tempered(space, person, scaled, lasting + np.diag(group["sd_between_phases"] ** 2), rng)[1]
    gaps = [abs(found.evidence.set_index("participant")["log_evidence"][name] - evidence) for found in (alone, pooled)]
    for found, expected in ((alone, means), (pooled, together)):
        ours = found.parameters.query("participant == @name and phase != 'all'")[NAMES].to_numpy()
        gaps += [
            np.abs(ours - expected)[:, 3].max(),
            np.abs(ours - expected)[:, :2].max(),
            np.abs(ours / expected - 1)[:, 2].max(),
        ]
    return gaps


def sampler():
    heading("Largest difference from a long independent sampler, over 6 participants")
    gaps = in_parallel(one_sampled, zip(range(6))).max(axis=0)
    report("log evidence: fitted alone, in a group of 27", "{:.2f}, {:.2f}".format(*gaps[:2]))
    for title, own in (("alone", gaps[2:5]), ("in the group", gaps[5:])):
        report(f"posterior means {title}: omega, alpha or lambda, beta", "{:.3f}, {:.3f}, {:.1%}".format(*own))


PARTS = {each.__name__: each for each in (reference, unlike, null, planted, sampler)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
