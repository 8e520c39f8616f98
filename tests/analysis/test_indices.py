import tempfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies

from support import plain
from support.making import SHARED, TOUR, experiment_in, mazes, needs_shared, refusal, rows, seeds, table
from waymaze.agents.simulate import simulate
from waymaze.analysis.indices import indices
from waymaze.analysis.trial_scores import score_trials
from waymaze.mazes.errors import DataNote
from waymaze.records.export import path_table
from waymaze.records.inputs import read_paths

BY_ROUTE = "A5 A4 B4 C4 D4 D3 D2 C2 B2"
DIRECT = "A5 A4 A3 A2 B2"
ASTRAY = "A5 B5 C5 C4 C3 B3 B2"


def at(result, participant, phase):
    return result.set_index(["participant", "phase"]).loc[participant, phase]


@needs_shared
def test_the_worked_example():
    expected = pd.read_csv(SHARED / "examples" / "expected-indices.csv", dtype={"participant": str})
    result = indices(read_paths(SHARED / "examples" / "paths.csv", maze=SHARED / "examples" / "maze.toml"))
    result = result[result["phase"] != "all"].reset_index(drop=True)
    pd.testing.assert_frame_equal(result, expected, check_dtype=False, rtol=0, atol=1e-9)


@needs_shared
def test_the_human_paths_of_de_cothi_and_colleagues():
    folder = SHARED / "data" / "decothi2022"
    expected = pd.read_csv(folder / "expected.csv").drop(columns="authors_random_log_likelihood")
    result = indices(folder / "paths.csv").query("phase == 'test'").reset_index(drop=True)
    pd.testing.assert_frame_equal(result[expected.columns], expected, check_dtype=False, rtol=0, atol=1e-9)
    assert result["i_route"].isna().all()


@given(mazes, seeds, strategies.sampled_from(["mf", "hybrid", "random"]), strategies.sampled_from([8, 40]))
def test_each_trial_is_scored_as_a_plain_implementation_scores_it(maze, seed, model, max_moves):
    with tempfile.TemporaryDirectory() as folder:
        simulate(model, 1, seed, folder, experiment=experiment_in(maze), max_moves=max_moves)
        paths = read_paths(folder)
    scores = score_trials(paths)[["phase", "excess", "shortest", "route"]]
    assert list(scores.itertuples(index=False)) == list(plain.trial_scores(maze, path_table(paths).to_dict("records")))


def test_a_case_worked_by_hand():
    result = indices(
        table(
            rows("follower", "encoding", 1, TOUR),
            *(
                rows("follower", "retrieval", n, way, 2)
                for n, way in enumerate([BY_ROUTE, BY_ROUTE, DIRECT, ASTRAY], 1)
            ),
            rows("planner", "retrieval", 1, ASTRAY, 2),
            rows("planner", "retrieval", 2, DIRECT, 2),
        )
    )
    assert at(result, "follower", "retrieval").tolist() == pytest.approx([4, 10, 1 / 4, 0, 2 / 3])
    assert at(result, "planner", "retrieval").tolist() == pytest.approx([2, 2, 1 / 2, 1 - 1 / 2.5, np.nan], nan_ok=True)
    assert at(result, "follower", "all").tolist() == pytest.approx([5, 10, (1 + 1 / 4) / 2, 0, (0 + 2 / 3) / 2])


def test_an_unfinished_encoding_trial_is_measured_against_the_whole_tour():
    on_course, astray = (
        rows(p, "encoding", 1, way, status="skipped") for p, way in [("a", "A5 A4"), ("b", "A5 A4 A3")]
    )
    result = indices(table(on_course, astray)).query("phase == 'encoding'")
    assert result[["excess_steps", "i_path"]].to_numpy().tolist() == [[0, 0], [2, 0]]


def test_a_probe_before_any_encoding_has_no_i_route():
    probe = rows("a", "probe", 1, DIRECT, 2, phase_type="retrieval")
    result = indices(table(probe, rows("a", "encoding", 1, TOUR, phase_type="encoding")))
    assert result["i_route"].isna().tolist() == [True, False, False]


def test_i_steps_is_one_where_nobody_has_any_excess():
    assert indices(table(*(rows(name, "retrieval", 1, DIRECT, 2) for name in "ab")))["i_steps"].tolist() == [1] * 4


def test_one_persons_sessions_are_scored_apart_and_are_not_a_group():
    sessions = table(rows("a", "retrieval", 1, DIRECT, 2, session=1), rows("a", "retrieval", 1, ASTRAY, 2, session=2))
    with pytest.warns(DataNote, match="only one participant.*--reference"):
        alone = indices(sessions).query("phase == 'all'")
    assert (alone["session"].tolist(), alone["i_path"].tolist()) == (["1", "2"], [1, 0])
    assert alone["i_steps"].isna().all()
    compared = indices(sessions, reference=table(rows("b", "retrieval", 1, BY_ROUTE, 2)))
    assert compared.query("phase == 'all'")["i_steps"].tolist() == [1, 0.5]


def test_a_reference_group_from_another_experiment_is_refused(cohort):
    assert "'quick'" in refusal(
        indices, table(rows("a", "retrieval", 1, DIRECT, 2, experiment="mine")), reference=cohort
    )


def test_training_cut_trials_and_restarts_are_left_out():
    trials = [
        rows("a", "training", 1, "A5 A4", None, attempt=1),
        rows("a", "retrieval", 1, "A5 B5", 2, attempt=1),
        rows("a", "retrieval", 1, DIRECT, 2, attempt=2),
        rows("a", "retrieval", 2, ASTRAY, 2, attempt=1),
    ]
    assert indices(table(*trials))[["phase", "trials", "excess_steps"]].to_numpy().tolist() == [
        ["retrieval", 1, 2],
        ["all", 1, 2],
    ]
    with pytest.warns(DataNote, match="no indices for a"):
        assert indices(table(trials[0])).empty


@pytest.mark.parametrize(
    ("model", "route", "low", "high"),
    [
        ("random", "learned", 0, 0.1),
        ("mb", "learned", 0, 0.05),
        ("mf", "learned", 0.5, 0.75),
        ("random", "any", 0.75, 0.95),
    ],
)
def test_i_route_after_encoding_tells_route_followers_from_the_rest(tmp_path, model, route, low, high):
    simulate(model, 40, 1, tmp_path)
    assert low <= indices(tmp_path, route=route).query("phase in ('retrieval', 'search')")["i_route"].mean() < high
