import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from support.making import TOUR, rows, table
from waymaze.analysis.inference import by_person, correlation, difference_test, group_means, mean_test
from waymaze.analysis.occupancy import occupancy
from waymaze.analysis.quality import session_quality
from waymaze.analysis.response_times import distance_slopes, mean_times, timed_choices
from waymaze.analysis.search_starts import paired_starts, search_starts, start_tests
from waymaze.analysis.trial_scores import score_trials
from waymaze.mazes.grid import ROOMS
from waymaze.records.inputs import read_paths

NAN = math.nan


def timed(trial, times):
    return [{**row, "rt": rt} for row, rt in zip(trial, times, strict=True)]


def test_a_mean_is_tested_as_in_the_textbook():
    # The mean is 3 and the SD the root of 2.5. The tables give 2.7764 for 4 degrees of freedom.
    found = mean_test([1, 2, NAN, 3, 4, 5])
    reach = 2.7764 * math.sqrt(0.5)
    assert found[:7] == pytest.approx((5, 3, 3 - reach, 3 + reach, 3 / math.sqrt(2.5), math.sqrt(18), 4), abs=1e-4)
    assert found.p == pytest.approx(stats.ttest_1samp([1, 2, 3, 4, 5], 0).pvalue)


def test_two_groups_are_compared_as_scipy_does():
    one, other = [4, 6, 8], [1, 2, 2, 3]
    found, theirs = difference_test([*one, NAN], other), stats.ttest_ind(one, other, equal_var=False)
    # The sums of squares are 8 and 2, over 5 degrees of freedom.
    expected = 7, 4, *theirs.confidence_interval(), 4 / math.sqrt(2), theirs.statistic, theirs.df, theirs.pvalue
    assert found == pytest.approx(expected)


def test_a_correlation_uses_whole_pairs():
    x, y = [1, 2, 3, 4, 5], [2, 1, 4, 3, 5]
    theirs = stats.pearsonr(x, y)
    expected = 5, 0.8, *theirs.confidence_interval(), theirs.pvalue
    assert correlation([*x, NAN, 9], [*y, 9, NAN]) == pytest.approx(expected)


def test_what_the_values_cannot_support_is_missing():
    assert math.isnan(correlation([1, 2, 3], [1, 3, 2]).r)
    assert math.isnan(correlation([1, 2, 3, 4], [0.3, 0.1 + 0.2, 0.3, 0.3]).r)
    assert math.isnan(difference_test([1], [2, 3]).p)
    for values in ([], [2], [2, 2, 2]):
        assert math.isnan(mean_test(values).p)


def test_sessions_are_averaged_before_people_are():
    cells = [("a", "1", 0), ("a", "1", 2), ("a", "2", 5), ("b", "1", 7)]
    long = pd.DataFrame(cells, columns=["participant", "session", "x"]).assign(phase="p")
    (found,) = group_means(by_person(long, ["phase"], ["x"]), ["phase"], ["x"]).itertuples()
    assert (found.n, found.mean, found.sd, found.high) == pytest.approx((2, 5, math.sqrt(8), 5 + 2 * 12.7062), abs=1e-3)


def test_distance_respects_the_barred_door_and_some_choices_have_no_time():
    paths = read_paths(
        table(
            timed(rows("a", "training", 1, "A5 A4", goal=None), [9]),
            # Entered from the south, E4 is next to D4. Entered from the west, E5 has one open door.
            timed(rows("a", "retrieval", 1, "A5 B5 C5 D5 E5 E4 D4"), [4, 3, NAN, 2, 9, 1]),
            # Facing east in E4, D4 is behind, and three moves away.
            timed(rows("a", "search", 1, "E4 E3 D3 D4"), [8, 6, 7]),
        ).assign(heading=[None] * 7 + ["E", None, None])
    )
    choices = timed_choices(paths)
    assert choices[["distance", "rt"]].to_numpy().tolist() == [[4, 4], [3, 3], [1, 2], [1, 1], [3, 8], [2, 6], [1, 7]]
    assert mean_times(choices)["rt"].tolist() == [2.5, 7, 4.75]
    lines = distance_slopes(choices).set_index("phase")
    assert lines.loc["retrieval", "slope"] == pytest.approx(5.5 / 6.75)
    assert lines.loc["search", ["slope", "intercept"]].tolist() == pytest.approx([0.5, 6])
    assert lines.loc["all", "slope"] == pytest.approx(np.polyfit(choices["distance"], choices["rt"], 1)[0])
    assert distance_slopes(choices.head(2))["slope"].isna().all()


def test_searches_are_parted_by_where_they_start():
    def person(name, *searches):
        found = [rows(name, "search", at, way, goal=2) for at, way in enumerate(searches, 1)]
        return [rows(name, "encoding", 1, TOUR), *found]

    by_route, direct, off = "B4 C4 D4 D3 D2 C2 B2", "B4 B3 B2", "A1 A2 B2"
    trials = [*person("a", by_route, off), *person("b", by_route, direct, off), *person("only-off", off)]
    paths = read_paths(table(*trials, rows("untaught", "search", 1, direct, goal=2)))
    starts = search_starts(paths, score_trials(paths))
    assert starts["start"].tolist() == ["on", "off", "on", "on", "off", "off"]
    tests = start_tests(paired_starts(starts)).set_index("measure")[["n", "on", "off", "estimate", "t"]]
    assert tests.loc["route"].tolist() == pytest.approx([2, 0.75, 0, 0.75, 3])
    assert tests.loc["excess"].tolist() == pytest.approx([2, 3, 0, 3, 3])


def test_occupancy_weighs_people_alike():
    paths = read_paths(table(rows("a", "search", 1, "C4 D4"), rows("b", "search", 1, "A4 B4 C4 C3 D3 D4")))
    shares = occupancy(paths).set_index("room")["share"]
    assert (shares[ROOMS["D4"]], shares[ROOMS["B4"]], shares.sum()) == pytest.approx((0.6, 0.1, 1))


def test_quality_counts_unfinished_trials_and_odd_times():
    paths = read_paths(
        table(
            timed(rows("a", "retrieval", 1, "A5 A4 B4 C4 D4", status="finished"), [0.1, 0.15, 30, 31]),
            timed(rows("a", "retrieval", 2, "A5 A4", status="timed_out"), [1]),
        )
    )
    found = session_quality(paths, timed_choices(paths)).iloc[0]
    assert found[["trials", "timed_out", "cut", "fast_rts", "slow_rts", "median_rt"]].tolist() == [2, 1, 0, 1, 1, 1]
    assert pd.isna(found["trials_not_run"])
