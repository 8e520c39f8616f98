import tempfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies

from support import plain
from support.making import SHARED, TOUR, assert_names, experiment_in, mazes, needs_shared, refusal, rows, seeds, table
from waymaze.agents.moves import World
from waymaze.agents.simulate import simulate
from waymaze.agents.values import values
from waymaze.mazes.grid import DIRECTIONS, ROOMS
from waymaze.mazes.rules import rules_of
from waymaze.records.export import path_table

COLUMNS = ["q_mf", "q_mb", "p_choice"]
SETTINGS = {"alpha": 0.4, "lambda": 0.7, "beta": 9, "omega": 0.3}
TWICE = table(rows("007", "encoding", 1, TOUR), rows("007", "retrieval", 1, "A5 A4 B4 C4 D4"))


@needs_shared
def test_the_worked_example():
    expected = pd.read_csv(SHARED / "examples" / "expected-values.csv", dtype={"participant": str})
    result = values(SHARED / "examples" / "paths.csv", "hybrid", SETTINGS)
    pd.testing.assert_frame_equal(result[expected.columns], expected, check_dtype=False, rtol=0, atol=1e-9)


@needs_shared
@pytest.mark.parametrize("model", ["mf", "mb", "hybrid", "random"])
def test_at_beta_zero_every_model_gives_de_cothis_random_likelihoods(model):
    folder = SHARED / "data" / "decothi2022"
    result = values(folder / "paths.csv", model, {"beta": 0})
    expected = pd.read_csv(folder / "expected.csv")["authors_random_log_likelihood"]
    np.testing.assert_allclose(np.log(result["p_choice"]).groupby(result["participant"]).sum(), expected, rtol=1e-11)


@given(mazes)
def test_q_mb_is_what_value_iteration_of_equation_7_converges_to(maze):
    world = World([rules_of(maze)])
    planned = world.possible_moves(rules_of(maze))["planned"]
    for goal in range(1, len(maze.rewards) + 1):
        for (room, way), value in plain.value_iteration(maze, goal).items():
            assert planned[goal, world.number[ROOMS[room]], 0, 0, DIRECTIONS[way]] == pytest.approx(value, abs=1e-12)


@given(mazes, seeds, strategies.sampled_from(["trial", "leg"]))
def test_values_with_parameters_by_phase_match_a_plain_implementation(maze, seed, credit):
    with tempfile.TemporaryDirectory() as folder:
        truth = simulate("hybrid", 2, seed, folder, {"beta": 4}, experiment=experiment_in(maze), max_moves=30)
        result = values(folder, "hybrid", {"credit": credit}, parameters=f"{folder}/true-parameters.csv")
        walked = path_table(folder)
    for participant, own in walked.groupby("participant"):
        by_phase = truth[truth["participant"] == participant].set_index("phase").to_dict("index")
        expected = list(plain.hybrid_values(maze, own.to_dict("records"), by_phase, credit))
        np.testing.assert_allclose(result.loc[own.index].query("phase != 'training'")[COLUMNS], expected, atol=1e-12)
    assert result.query("phase == 'training'")[COLUMNS].isna().all(axis=None)


def test_the_first_search_for_each_reward_teaches_but_is_not_scored():
    result = values(TWICE, "hybrid", SETTINGS)
    assert result["scored"].tolist() == [False] * 11 + [True] * 4
    assert result["q_mf"][11:].tolist() == pytest.approx([0.4 * 0.7**3, 0.4 * 0.7**2, 0.4 * 0.7, 0.4])
    assert values(TWICE, "hybrid", SETTINGS | {"first_search": "include"})["scored"].all()


def test_traces_do_not_carry_from_a_cut_trial_to_its_restart():
    cut, restart = rows("p", "x", 1, "A5 B5 C5", attempt=1), rows("p", "x", 1, "A5 A4 B4 C4 D4", attempt=2)
    result = values(table(cut, restart, rows("p", "x", 2, "A5 B5 C5 D5 D4", attempt=1)), "hybrid", SETTINGS)
    assert result["q_mf"][6:].tolist() == [0, 0, 0, 0]


def test_a_huge_beta_gives_probabilities_and_no_nan():
    assert values(TWICE, "hybrid", SETTINGS | {"beta": 1e6})["p_choice"].between(0, 1).all()


def test_parameters_that_cannot_matter_are_not_needed_and_no_value_is_made_up_for_them():
    result = values(TWICE, "mb", {"beta": 5})
    assert result["q_mf"].isna().all()
    assert result["p_choice"].equals(values(TWICE, "hybrid", SETTINGS | {"beta": 5, "omega": 1})["p_choice"])


def test_a_table_without_phases_holds_for_all_and_settings_win_over_it():
    parameters = pd.DataFrame([{"Participant": "007", **SETTINGS, "beta": 1, "omega_low": 0.1}])
    pd.testing.assert_frame_equal(
        values(TWICE, "hybrid", {"beta": 9}, parameters=parameters), values(TWICE, "hybrid", SETTINGS)
    )


@pytest.mark.parametrize(
    ("model", "settings", "parameters", "named"),
    [
        ("hybird", {}, None, ["'hybird'", "'hybrid'"]),
        ("hybrid", {"alpha": 0.1, "beta": 2}, None, ["needs lambda, omega", "--set"]),
        ("hybrid", SETTINGS | {"omega": 1.5}, None, ["omega", "1.5", "0 to 1"]),
        ("hybrid", SETTINGS | {"beta": "nan"}, None, ["beta", "nan"]),
        ("hybrid", SETTINGS | {"omgea": 1}, None, ["'omgea'", "'omega'"]),
        ("hybrid", SETTINGS | {"credit": "all"}, None, ["credit", "trial, leg"]),
        ("mf", SETTINGS, None, ["omega = 0"]),
        ("mb", {}, [{"participant": "7", "beta": 1}], ["no row for participant '007'"]),
        ("mb", {}, [{"participant": "007", "beta": -1}], ["row 1", "beta is -1"]),
        ("mb", {}, [{"participant": "007", "beta": None}], ["needs beta", "'007' in encoding"]),
        ("mb", {}, [{"participant": "007", "beta": 1, "model": "mf"}], ["for mf, not for mb"]),
        ("mb", {}, [{"participant": "007", "beta": 1, "phase": "encoding"}], ["no row", "retrieval"]),
        ("mb", {}, [{"participant": "007", "beta": 1}] * 2, ["row 2", "second row"]),
    ],
)
def test_bad_parameters_are_refused_by_name(model, settings, parameters, named):
    assert_names(refusal(values, TWICE, model, settings, parameters=parameters and pd.DataFrame(parameters)), *named)
