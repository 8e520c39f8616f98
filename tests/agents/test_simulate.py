import json
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

from support import plain
from support.making import experiment_in, mazes, refusal, seeds
from waymaze.agents.models import shipped_models
from waymaze.agents.parameter import BETA, OMEGA
from waymaze.agents.simulate import simulate
from waymaze.agents.values import values
from waymaze.records.export import path_table
from waymaze.records.log_reader import logs_in

each_model = pytest.mark.parametrize("model", shipped_models())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@each_model
@given(maze=mazes, seed=seeds)
def test_no_agent_takes_a_wall_or_a_barred_door(model, maze, seed):
    with tempfile.TemporaryDirectory() as folder:
        simulate(model, 1, seed, folder, experiment=experiment_in(maze), max_moves=30)
        header, *records = map(json.loads, logs_in(Path(folder))[0].read_bytes().splitlines())
    plans, choices = iter(header["schedule"]), 0
    for record in records:
        if record["event"] == "trial_start":
            plan = next(plans)
            room, heading = plan["start"], plan["heading"]
        elif record["event"] == "choice":
            ways = {other: way for way, other in plain.open_doors(maze, room, heading).items()}
            assert (record["room"], record["heading"], record["next_room"] in ways) == (room, heading, True)
            room, heading, choices = record["next_room"], ways[record["next_room"]], choices + 1
    assert choices >= len(header["schedule"])


@each_model
def test_agents_choose_with_the_probabilities_that_values_reports(model, tmp_path):
    truth = simulate(model, 30, 2, tmp_path, {"first_search": "include"})
    result = values(tmp_path, model, parameters=truth).query("open_doors == 2 and phase != 'training'")
    # With two doors, the one that had probability p > 1/2 should be taken that often.
    likelier = np.maximum(result["p_choice"], 1 - result["p_choice"])
    taken = np.where(np.isclose(likelier, 0.5), 0.5, result["p_choice"] > 0.5)
    assert abs(taken.sum() - likelier.sum()) <= 4 * np.sqrt((likelier * (1 - likelier)).sum())
    assert model == "random" or likelier.mean() > 0.6


def test_a_sure_planner_always_takes_a_shortest_way_to_one_reward(tmp_path):
    simulate("mb", 2, 1, tmp_path, {"beta": 1000})
    lengths = path_table(tmp_path).query("phase == 'retrieval'").groupby(["goal", "participant", "trial"]).size()
    assert lengths.groupby("goal").unique().map(list).tolist() == [[4], [4], [7]]


def test_a_wandering_agent_ends_its_trial_unfinished(tmp_path):
    simulate("random", 3, 1, tmp_path, experiment="quick", max_moves=6)
    trials = path_table(tmp_path).groupby(["participant", "phase", "trial"])["status"].agg(["size", "first"])
    assert trials["size"].max() == 6
    assert set(trials.query("first == 'timed_out'")["size"]) == {6}


def test_agents_train_for_as_many_moves_as_fit_the_time_and_have_no_response_times(tmp_path):
    simulate("mb", 1, 1, tmp_path)
    walked = path_table(tmp_path)
    assert (walked["phase"] == "training").sum() == np.ceil(300 / 2.75)
    assert walked[["onset", "rt"]].isna().all(axis=None)


def test_one_seed_gives_one_cohort_and_a_larger_cohort_begins_with_it(tmp_path):
    for name, size, seed in (("a", 2, 5), ("b", 2, 5), ("larger", 3, 5), ("other", 2, 6)):
        simulate("hybrid", size, seed, tmp_path / name, experiment="quick")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    rooms = {name: path_table(tmp_path / name)["room"].tolist() for name in ("a", "larger", "other")}
    assert rooms["larger"][: len(rooms["a"])] == rooms["a"] != rooms["other"]


def test_a_folder_takes_the_same_cohort_again_but_never_another(tmp_path):
    simulate("hybrid", 2, 5, tmp_path, experiment="quick")
    before = contents(tmp_path)
    simulate("hybrid", 2, 5, tmp_path, experiment="quick")
    assert "already holds" in refusal(simulate, "hybrid", 2, 5, tmp_path, {"omega": 0}, experiment="quick")
    assert "already holds" in refusal(simulate, "hybrid", 1, 5, tmp_path, experiment="quick")
    assert contents(tmp_path) == before


def test_parameters_are_drawn_from_the_reference_population():
    rng = np.random.default_rng(0)
    omega, beta = (np.array([each.draw(3, rng) for _ in range(4000)]) for each in (OMEGA, BETA))
    logit = np.log(omega / (1 - omega))
    assert [logit.mean(), logit.std(), np.corrcoef(logit.T)[0, 2]] == pytest.approx([0, 1.1, 0.81], abs=0.04)
    assert [np.log(beta).mean(), np.log(beta).std()] == pytest.approx([np.log(12), 0.35], abs=0.02)
