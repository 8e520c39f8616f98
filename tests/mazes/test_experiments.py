from collections import Counter

import pytest
from hypothesis import given

from support import plain
from support.making import assert_names, experiment_in, mazes, refusal, seeds
from waymaze.mazes.experiment import load_experiment
from waymaze.mazes.schedule import make_schedule, seeded


def experiment_file(folder, text):
    path = folder / "study.toml"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", ["wayfinding", "practice", "quick"])
def test_shipped_experiments_load_in_each_language(name, language):
    experiment = load_experiment(name, language)
    assert (experiment.name, experiment.texts.go_on) == (name, {"en": "Continue", "de": "Weiter"}[language])


def test_wayfinding_has_the_papers_trials_and_runs():
    schedule = make_schedule(load_experiment("wayfinding"), seeded(0))
    runs = {("training", 1): 1, ("encoding", 2): 4, ("encoding", 3): 4, ("retrieval", 4): 15, ("search", 5): 15}
    assert Counter((plan.phase, plan.run) for plan in schedule) == runs
    assert (schedule[0].goals, schedule[0].max_seconds, schedule[1].goals) == ((), 300, (1, 2, 3))
    for phase in ("retrieval", "search"):
        assert Counter(plan.goals for plan in schedule if plan.phase == phase) == {(1,): 5, (2,): 5, (3,): 5}


def test_the_seed_alone_decides_the_schedule():
    first, again, other = (make_schedule(load_experiment(), seeded(seed)) for seed in (5, 5, 6))
    assert first == again != other


@given(mazes, seeds)
def test_search_starts_afresh_facing_a_door_and_rewards_are_asked_for_evenly(maze, seed):
    search = [plan for plan in make_schedule(experiment_in(maze), seeded(seed)) if plan.phase == "search"]
    available = len(maze.reachable()) - len(maze.rewards) - 1
    assert len({plan.start for plan in search[:available]}) == min(available, len(search))
    for plan in search:
        assert plan.start not in (maze.start, *maze.rewards)
        assert plan.heading in plain.doors(maze, plan.start)
    asked = [sum(plan.goals == (goal + 1,) for plan in search) for goal in range(len(maze.rewards))]
    assert max(asked) - min(asked) <= 1


def test_a_file_changes_only_what_it_names_in_the_experiment_it_is_based_on(tmp_path):
    (tmp_path / "small.toml").write_text('size = [3, 3]\nstart = "A1"\nheading = "E"\nrewards = ["C3"]')
    text = (
        'based_on = "quick"\nmaze = "small.toml"\nlanguage = "de"\ntiming.cue = 4\ntexts.end = "Aus"\nkeys.left = "A"'
    )
    study = load_experiment(experiment_file(tmp_path, text))
    assert (study.name, study.maze.size, study.phases) == ("study", (3, 3), load_experiment("quick").phases)
    assert (study.timing.cue, study.timing.move) == (4, (0.9, 1.1))
    assert (study.texts.end, study.texts.go_on, study.keys.left) == ("Aus", "Weiter", ("a",))


def test_pay_rises_with_the_rewards_found():
    pay = load_experiment("wayfinding").pay
    assert [pay.earned(found, 54) for found in (0, 27, 54)] == ["25.00 EUR", "27.50 EUR", "30.00 EUR"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("timing.moves = [1, 2]", ["timing", "unknown key 'moves'", "'move'"]),
        ("timing.move = [2500, 3000]", ["timing.move[1]", "2500", "60"]),
        ("timing.move = [3, 2]", ["timing", "shorter"]),
        ("phases = [{name = 'encoding', trails = 3}]", ["phases[1]", "'trails'", "'trials'"]),
        ("phases = [{name = 'encoding'}]", ["phases[1]", "trials is missing"]),
        ("phases = [{name = 'encoding', trials = 0}]", ["phases[1].trials", "0"]),
        ("phases = [{name = 'encoding', trials = 2, runs = 3}]", ["3 runs", "2 trials"]),
        ("phases = [{name = 'probe', trials = 2}]", ["'probe'", "type"]),
        ("phases = [{name = 'all', type = 'search', trials = 2}]", ["'all'"]),
        ("phases = [{name = 'training'}]", ["never end", "max_seconds"]),
        ("phases = [{name = 'search', trials = 1}, {name = 'search', trials = 1}]", ["2 are named 'search'"]),
        ("keys.left = 'space'", ["keys", "'space'", "left", "go_on"]),
        ("texts.seek = 'Find {rewrd}'", ["texts", "seek", "{rewrd}", "{reward}"]),
        ("texts.end = 'You get {pay}'", ["{pay}", "[pay]"]),
        ("maze = 'gone.toml'", ["gone.toml", "default"]),
        ("language = 'xx'", ["xx", "de, en"]),
    ],
)
def test_a_bad_experiment_is_refused_by_file_and_field(tmp_path, text, named):
    path = experiment_file(tmp_path, f'based_on = "quick"\n{text}')
    assert_names(refusal(load_experiment, path), "study.toml", *named)


def test_a_file_based_on_itself_is_refused(tmp_path):
    assert "leads back" in refusal(load_experiment, experiment_file(tmp_path, 'based_on = "study.toml"'))
