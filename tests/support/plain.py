"""The methods written out plainly and slowly, sharing no code with waymaze. Rooms are names; rows are dicts."""

import math
from collections import Counter, defaultdict
from itertools import groupby, pairwise

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
BEHIND = {"N": "S", "E": "W", "S": "N", "W": "E"}


def doors(maze, room):
    found = {}
    for way, (across, down) in STEPS.items():
        column, row = ord(room[0]) - 65 + across, int(room[1:]) + down
        other = f"{chr(65 + column)}{row}"
        walled = (room, other) in maze.walls or (other, room) in maze.walls
        if 0 <= column < maze.size[0] and 1 <= row <= maze.size[1] and other not in maze.blocked and not walled:
            found[way] = other
    return found


def open_doors(maze, room, heading):
    found = doors(maze, room)
    if not maze.backtracking and len(found) > 1:
        found.pop(BEHIND.get(heading), None)
    return found


def rooms(maze):
    names = [f"{chr(65 + column)}{row + 1}" for column in range(maze.size[0]) for row in range(maze.size[1])]
    return [name for name in names if name not in maze.blocked]


def fewest(maze, room, heading, goals):
    """A forward search over room, heading and rewards left."""
    frontier, seen, moves = {(room, heading, tuple(goals))}, set(), 0
    while all(left for _, _, left in frontier):
        assert frontier, "the rewards cannot be reached"
        seen |= frontier
        frontier = {
            (other, way, left[1:] if other == maze.rewards[left[0] - 1] else left)
            for here, facing, left in frontier
            for way, other in open_doors(maze, here, facing).items()
        } - seen
        moves += 1
    return moves


def value_iteration(maze, goal):
    """Equation 7 of Anggraini et al., by room and door."""
    q = {(room, way): 0.0 for room in rooms(maze) for way in doors(maze, room)}
    while True:
        updated = {}
        for room, way in q:
            other = doors(maze, room)[way]
            best = max(q[other, onward] for onward in open_doors(maze, other, way))
            updated[room, way] = 1.0 if other == maze.rewards[goal - 1] else best - 0.1 * best
        if updated == q:
            return q
        q = updated


def way_of(maze, row):
    return next(way for way, other in doors(maze, row["room"]).items() if other == row["next_room"])


def trials(rows):
    return [list(trial) for _, trial in groupby(rows, lambda row: (row["phase"], row["trial"], row.get("attempt")))]


def hybrid_values(maze, rows, by_phase, credit="trial", planned=None):
    """(q_mf, q_mb, p_choice) for each of one participant's rows outside training.

    `planned` may give the planner's values at each row, in place of those of the true map.
    """
    q_mb = {goal: value_iteration(maze, goal) for goal in range(1, len(maze.rewards) + 1)}
    q_mf = defaultdict(lambda: defaultdict(float))
    for trial in (trial for trial in trials(rows) if trial[0]["phase"] != "training"):
        p, so_far = by_phase[trial[0]["phase"]], []
        for row in trial:
            goal, room, way = row["goal"], row["room"], way_of(maze, row)
            q = q_mf[goal]
            plan = next(planned) if planned else q_mb[goal]
            weights = {
                door: math.exp(
                    p["beta"] * ((1 - p["omega"]) * q[room, door] + p["omega"] * plan.get((room, door), 0))
                    + p.get("forward", 0) * (door == row["heading"])
                )
                for door in open_doors(maze, room, row["heading"])
            }
            yield q[room, way], plan.get((room, way), 0), weights[way] / sum(weights.values())
            so_far.append((room, way))
            if row["next_room"] == maze.rewards[goal - 1]:
                traces = {}
                for position, move in enumerate(so_far, 1):
                    delta = (1 if position == len(so_far) else q[so_far[position]]) - q[move]
                    traces[move] = 1
                    for each in traces:
                        q[each] += p["alpha"] * delta * traces[each]
                        traces[each] *= p["lambda"]
                so_far = [] if credit == "leg" else so_far


def learned_maps(maze, rows):
    """At each row outside training, equation 7 on the maze with every door not yet seen walled up."""
    unseen = {(room, other) for room in rooms(maze) for other in doors(maze, room).values()}
    found = set()
    for row in rows:
        for other in open_doors(maze, row["room"], row["heading"]).values():
            unseen -= {(row["room"], other), (other, row["room"])}
        if row["phase"] != "training":
            known = maze.model_copy(update={"walls": {*maze.walls, *unseen}})
            yield value_iteration(known, row["goal"]) if row["goal"] in found else {}
            found |= {row["goal"]} if row["next_room"] == maze.rewards[row["goal"] - 1] else set()


def successor_values(maze, rows, alpha, gamma, beta):
    """(q_sr, p_choice) for each row outside training, from the whole successor matrix."""
    successors, found = {room: dict.fromkeys(rooms(maze), 0.0) for room in rooms(maze)}, set()
    for row in rows:
        room, entered = row["room"], row["next_room"]
        if row["phase"] != "training":
            target = maze.rewards[row["goal"] - 1]
            q = {
                other: (target in found) * ((other == target) + gamma * successors[other][target])
                for other in open_doors(maze, room, row["heading"]).values()
            }
            yield q[entered], math.exp(beta * q[entered]) / sum(math.exp(beta * each) for each in q.values())
            found |= {target} if entered == target else set()
        for each, expected in successors[room].items():
            successors[room][each] += alpha * ((entered == each) + gamma * successors[entered][each] - expected)


def loop_free_moves(trial):
    moves = set()
    for _, rows in groupby(trial, lambda row: row["goal"]):
        leg = list(rows)
        path = [leg[0]["room"]]
        for row in leg:
            path = path[: path.index(row["next_room"])] if row["next_room"] in path else path
            path.append(row["next_room"])
        moves |= set(pairwise(path))
    return moves


def trial_scores(maze, rows):
    """(phase, excess, shortest, route) for each of one participant's scored trials."""
    encoded = []
    for trial in trials(rows):
        first, last, phase = trial[0], trial[-1], trial[0]["phase"]
        if phase == "training" or first["status"] == "cut" or first["attempt"] > 1:
            continue
        goals = list(range(1, len(maze.rewards) + 1)) if phase == "encoding" else [first["goal"]]
        left = goals[sum(row["next_room"] == maze.rewards[row["goal"] - 1] for row in trial) :]
        excess = len(trial) + fewest(maze, last["next_room"], way_of(maze, last), left)
        excess -= fewest(maze, first["room"], first["heading"], goals)
        counts = Counter(move for earlier in encoded[-4:] for move in loop_free_moves(earlier))
        route = {move for move, count in counts.items() if count > len(encoded[-4:]) / 2}
        on_route = sum((row["room"], row["next_room"]) in route for row in trial) / len(trial)
        shortest = not left and excess == 0
        yield phase, excess, shortest, not shortest and on_route >= 0.6 - 1e-12
        if phase == "encoding":
            encoded.append(trial)
