import pytest
from hypothesis import given

from support import plain
from support.making import mazes
from waymaze.mazes.grid import COMPASS, DIRECTIONS, ROOM_NAMES, ROOMS
from waymaze.mazes.maze import Maze, load_maze
from waymaze.mazes.routes import learned_route, without_loops
from waymaze.mazes.rules import rules_of
from waymaze.mazes.trial import Trial, TrialPlan

N, E, S, W = range(4)


def trial_of(goals, maze=None, start="A5", heading="N", **limits):
    return Trial(rules_of(maze or load_maze()), TrialPlan("test", "retrieval", 1, 1, start, heading, goals, **limits))


def test_the_default_maze_has_a_tour_of_11_and_direct_ways_of_4_4_and_7():
    fewest = rules_of(load_maze()).fewest_moves
    assert [fewest(goals)[ROOMS["A5"], N] for goals in [(1, 2, 3), (1,), (2,), (3,)]] == [11, 4, 4, 7]


@given(mazes)
def test_doors_and_fewest_moves_match_a_plain_search(maze):
    rules, tour = rules_of(maze), tuple(range(1, len(maze.rewards) + 1))
    for room in maze.reachable():
        for heading, name in enumerate([*COMPASS, None]):
            expected = plain.open_doors(maze, ROOM_NAMES[room], name)
            assert {COMPASS[door] for door in rules.open_doors[room, heading]} == set(expected)
            for goals in (tour, tour[-1:]):
                assert rules.fewest_moves(goals)[room, heading] == plain.fewest(maze, ROOM_NAMES[room], name, goals)


@given(mazes)
def test_the_shortest_way_finishes_the_tour_in_the_fewest_moves(maze):
    tour = tuple(range(1, len(maze.rewards) + 1))
    trial = trial_of(tour, maze, maze.start, maze.heading)
    for room in trial.rules.shortest_way(tour, trial.room, trial.heading)[1:]:
        trial.step(DIRECTIONS[plain.way_of(maze, {"room": ROOM_NAMES[trial.room], "next_room": ROOM_NAMES[room]})])
    assert (trial.status, len(trial.moves)) == ("finished", plain.fewest(maze, maze.start, maze.heading, tour))


def test_the_door_behind_is_barred_unless_it_is_the_only_one():
    trial = trial_of((1,), Maze(size=(1, 4), start="A2", heading="N", rewards=("A4",)), start="A2")
    with pytest.raises(ValueError, match="S door of A2"):
        trial.step(S)
    trial.step(N)
    assert trial.open_doors == (S,)


def test_a_later_reward_stays_hidden_until_its_turn():
    trial = trial_of((1, 2, 3))
    passed = [trial.step(door) for door in (N, N, N, E)]
    assert (ROOM_NAMES[trial.room], passed[-1].found, trial.goal) == ("B2", False, 1)


def test_finding_the_reward_on_the_last_allowed_move_finishes_the_trial():
    finder, wanderer = trial_of((1,), max_moves=4), trial_of((1,), max_moves=4)
    for good, bad in zip((N, E, E, E), (N, N, N, N), strict=True):
        finder.step(good)
        wanderer.step(bad)
    assert (finder.status, wanderer.status) == ("finished", "timed_out")
    with pytest.raises(ValueError, match="over"):
        wanderer.step(E)


def test_loops_are_erased_in_the_order_walked():
    assert without_loops([1, 2, 3, 4, 2, 5, 3, 6]) == [1, 2, 5, 3, 6]


def test_the_learned_route_needs_more_than_half_of_the_last_four_trials():
    old, half, most = (1, 2), (2, 3), (3, 4)
    assert learned_route([{old}, {old}, {old, half, most}, {old, half}, {most}, {most}]) == {most}
