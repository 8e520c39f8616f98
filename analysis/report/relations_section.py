"""Correlations across people: omega, the indices, response times and covariates."""

from collections.abc import Sequence
from itertools import combinations

import pandas as pd

from waymaze.analysis.figure_style import svg_of
from waymaze.analysis.inference import FEWEST_TO_CORRELATE, correlation, difference_test
from waymaze.analysis.predictive import INDICES
from waymaze.analysis.report import paper
from waymaze.analysis.report.blocks import Blocks, Chart, LeftOut, Listing, Text
from waymaze.analysis.report.charts import Pair, legend_below, panels, scatters, strips
from waymaze.analysis.report.models_section import effects
from waymaze.analysis.report.study import Study
from waymaze.analysis.report.wording import NAMES, intervals, numbers, p_values, t_test_columns
from waymaze.mazes.errors import listing

_TOO_FEW = f"A correlation takes {FEWEST_TO_CORRELATE} or more participants with both values, and values that vary."
_MOST_PLOTS = 20


def omega(study: Study) -> Blocks:
    if study.omega_model is None:
        yield LeftOut("Omega's correlations", "No fitted model estimates omega.")
        return
    found = list(correlations(study, "omega-correlations", "Omega against behaviour", "omega", [*INDICES, "rt"]))
    if any(isinstance(block, Chart) for block in found):
        pooled = " is pooled over the group, and" if len(study.fit.population) else ""
        yield Text(
            f"These correlations are descriptive, so they have no p-values. Omega{pooled} is computed from the same "
            "choices as the indices, so they are not independent evidence, and their intervals are only a guide.",
            "caution",
        )
    yield from found


def correlations(study: Study, name: str, title: str, x: str, others: Sequence[str]) -> Blocks:
    """One measure against others, plotted over all phases and listed for each."""
    table = pd.DataFrame(
        {"x": x, "y": y, "phase": phase, **correlation(own[x], own[y])._asdict()}
        for y in others
        for phase, own in ((phase, study.in_phase(phase)) for phase in study.shown_phases)
    ).dropna(subset="r")
    whole = table["phase"] == study.shown_phases[-1]
    plotted, people = table["y"][whole].tolist(), study.in_phase()
    if not plotted:
        yield LeftOut(title, _TOO_FEW)
        return
    for y in (y for y in others if y not in plotted):
        reason = "The input has no such values." if people[y].isna().all() else _TOO_FEW
        yield LeftOut(f"{NAMES[y]} against {NAMES[x]}", reason)
    svg = scatters([Pair(NAMES[x], NAMES[y], people[x], people[y]) for y in plotted])
    yield Chart(
        name, title, "A dot for each participant, averaged over phases. Pearson's r, with its 95% interval.", svg
    )
    shown = {"Measure": table["y"].map(NAMES), "Phase": table["phase"], **_r_columns(table)}
    if x == "omega":
        table = table.drop(columns="p").assign(paper_r=table["y"].map(paper.OMEGA_CORRELATIONS).where(whole))
        shown["Paper's r"] = pd.Series(numbers(table["paper_r"]), table.index).where(whole, "")
    else:
        shown["p"] = p_values(table["p"])
    yield Listing(name, f"Correlations with {NAMES[x]}", table, pd.DataFrame(shown), labels=2)


def _r_columns(table: pd.DataFrame) -> dict[str, list[str]]:
    return {"r": numbers(table["r"]), "95% CI": intervals(table), "n": numbers(table["n"], 0)}


def covariates(study: Study) -> Blocks:
    tested = study.fit.effects["effect"].isin(["group", "covariate"])
    if study.covariates is None and not tested.any():
        yield LeftOut("Covariates", "None were given. Add a table of them with --covariates.")
        return
    yield effects(study, ["group", "covariate"], "covariate-effects", "Effects on the parameters")
    if study.reused and tested.any():
        yield Text("These effects are the saved fit's, from the covariates that it was given.")
    if study.covariates is None:
        return
    values, groups = study.covariates.numbers(study.paths), study.covariates.groups(study.paths)
    lacking = [name for name in values if name not in set(study.fit.effects["contrast"])]
    if groups is not None and study.fit.settings["group"] != groups.name:
        lacking.append(groups.name)
    if lacking and tested.any():
        yield LeftOut(f"Effects of {listing(lacking)}", "The saved fit was made without them.")
    people = study.in_phase()
    if strangers := study.covariates.strangers(study.paths):
        yield Text(f"The covariates have rows for {listing(strangers)}, who are not in the input.")
    if len(values.columns):
        yield from _numbers(people, values.reindex(people.index))
    if groups is not None:
        yield from _groups(people, groups.reindex(people.index))


def _numbers(people: pd.DataFrame, values: pd.DataFrame) -> Blocks:
    table = pd.DataFrame(
        {"covariate": name, "measure": y, **correlation(values[name], people[y])._asdict()}
        for name in values
        for y in NAMES
    ).dropna(subset="r")
    if idle := [name for name in values if name not in set(table["covariate"])]:
        yield LeftOut(f"Correlations with {listing(idle)}", _TOO_FEW)
    if table.empty:
        return
    table["p"] = table["p"].mask(table["measure"] == "omega")
    pairs = [Pair(x, NAMES[y], values[x], people[y]) for x, y in table[["covariate", "measure"]].to_numpy()]
    caption = "A dot for each participant, averaged over phases. Omega's correlation is descriptive: its test is the "
    caption += "fit's effect. Where the fit knew the covariate, it drew omega toward that effect, which can inflate r."
    caption += f" In the paper, omega correlated {paper.OMEGA_WITH_MENTAL_ROTATION} with a mental-rotation score."
    if len(pairs) > _MOST_PLOTS:
        caption += f" These are the first {_MOST_PLOTS} of {len(pairs)} pairs."
    yield Chart("covariates", "Covariates against behaviour", caption, scatters(pairs[:_MOST_PLOTS]))
    shown = {"Covariate": table["covariate"], "Measure": table["measure"].map(NAMES), **_r_columns(table)}
    shown["p"] = pd.Series(p_values(table["p"]), table.index).where(table["p"].notna(), "descriptive")
    yield Listing("covariates", "Correlations with the covariates", table, pd.DataFrame(shown), labels=2)


def _groups(people: pd.DataFrame, groups: "pd.Series[str]") -> Blocks:
    members = {level: people[groups == level] for level in sorted(groups.dropna().unique())}
    title = f"Behaviour by {groups.name}"
    if sum(len(own) > 1 for own in members.values()) < 2:
        yield LeftOut(
            title, "It takes two groups of two or more participants, each in the same group in every session."
        )
        return
    measures = [name for name in (*INDICES, "rt") if people[name].notna().any()]
    figure, all_axes = panels(len(measures), 4, 3.3)
    for axes, name in zip(all_axes, measures, strict=True):
        strips(axes, {level: own[name] for level, own in members.items()})
        axes.set_title(NAMES[name])
    legend_below(figure, all_axes[0])
    sizes = listing(f"{level} {len(own)}" for level, own in members.items())
    yield Chart("groups", title, f"Averaged over phases. Participants in each group: {sizes}.", svg_of(figure))
    table = pd.DataFrame(
        {
            "measure": name,
            "contrast": f"{other} vs {one}",
            **difference_test(members[other][name], members[one][name])._asdict(),
        }
        for name in measures
        for one, other in combinations(members, 2)
    )
    shown = {
        "Measure": table["measure"].map(NAMES),
        "Contrast": table["contrast"],
        **t_test_columns(table, "Difference", 3),
    }
    caption = "Welch's t-tests of the first group minus the second, with Cohen's d."
    yield Listing("groups", "Differences between the groups", table, pd.DataFrame(shown), caption, labels=2)
