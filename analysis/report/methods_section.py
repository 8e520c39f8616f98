"""A methods paragraph, filled in with what was really done."""

import platform
from importlib.metadata import version

from waymaze.analysis.report.blocks import Blocks, Text
from waymaze.analysis.report.study import Study
from waymaze.analysis.report.wording import counted
from waymaze.mazes.errors import listing
from waymaze.records.log_writer import software_version

_LIBRARIES = ("numpy", "scipy", "pandas", "numba", "matplotlib")
_METHODS = {"map": "by each participant's posterior mode", "mle": "by maximum likelihood"}


def methods(study: Study) -> Blocks:
    yield Text("A draft to adapt. It states only what the data and the settings record.")
    for paragraph in (_task(study), _fitting(study), _statistics(study)):
        yield Text(paragraph, "methods")


def _task(study: Study) -> str:
    paths, maze = study.paths, study.paths.mazes[0]
    counts = study.scores.groupby(["phase", "walker"], sort=False).size().groupby("phase", sort=False)
    phases = [f"{phase} ({own.min()}{f' to {own.max()}' * int(own.max() > own.min())})" for phase, own in counts]
    where = f"{len(paths.mazes)} mazes"
    if len(paths.mazes) == 1:
        where = (
            f"a maze of {maze.size[0]} by {maze.size[1]} rooms, with its start in {maze.start}, "
            f"{counted(len(maze.rewards), 'reward')} ({listing(maze.rewards, 99)}) and "
            f"{'backtracking allowed' if maze.backtracking else 'the door behind barred'}"
        )
    people = counted(study.participants, "participant")
    words = f"We analysed {counted(study.sessions, 'session')} from {people} in {where}. "
    if agents := sum(log.header.agent is not None for log in paths.logs):
        words += f"Simulated agents made {agents:,} of the sessions. "
    if paths.logs:
        words += f"The logs were written by waymaze {listing(sorted({log.header.software for log in paths.logs}))}. "
    return words + (
        f"The scored phases, with trials per session, were {listing(phases, 99)}. Following Anggraini, Glasauer "
        "and Wunderlich (2018, Scientific Reports 8:10110), we computed I_PATH, I_STEPS and I_ROUTE where they were "
        "defined. The fewest moves obeyed the maze's rules. The learned route was the loop-erased moves found in more "
        "than half of the last four encoding trials, and a route trial was one that was not shortest and had at least "
        "60% of its moves on that route. Training, trials that were cut off and their restarts were not scored."
    )


def _fitting(study: Study) -> str:
    settings = study.fit.settings
    how = _METHODS.get(settings["method"]) or (
        "hierarchically, by adaptive importance sampling"
        if len(study.fit.population)
        else "to each participant alone under the stated priors, by adaptive importance sampling"
    )
    described, priors = [], dict[str, str]()
    for name, used in settings["models"].items():
        details = ", ".join(f"{key} = {value}" for key, value in {**used["fixed"], **used["options"]}.items())
        described.append(f"{name} ({details})")
        priors |= used["priors"]
    words = f"We fitted {', '.join(described)} {how} (waymaze {settings['software']}, seed {settings['seed']}). "
    if priors:
        shared = f", except that {listing(settings['shared'])} had one value for all" * bool(settings["shared"])
        stated = ", ".join(f"{name} ~ {prior}" for name, prior in priors.items())
        words += (
            f"Parameters were estimated for each phase{shared}. The stated priors, with normal ones given as mean and "
            f"SD on the parameter's logit, log or plain scale, were {stated}. "
        )
    if len(study.ranking) > 1:
        exceedance = " and protected exceedance probability" * (study.participants > 1)
        words += f"Models were compared by log evidence{exceedance}. "
    if len(study.fit.effects):
        words += "Effects on the parameters were estimated within the hierarchical model, not from pooled estimates."
    return words.strip()


def _statistics(study: Study) -> str:
    words = ""
    if study.participants > 1:
        words = (
            "The participant was the unit of analysis. Tests were two-sided and not corrected for multiple "
            "comparisons, and correlations were Pearson's, with intervals by Fisher's z. "
        )
    if study.sessions > study.participants:
        words += (
            "A participant's sessions were averaged, except in the fit, where each session was a group of its own. "
        )
    if len(study.choices):
        words += (
            "Untrimmed response times in rooms with two or more open doors were regressed, for each participant, on "
            "the fewest moves left to the reward. "
        )
    libraries = ", ".join(f"{name} {version(name)}" for name in _LIBRARIES)
    return words + (
        f"The analyses used waymaze {software_version()} on Python {platform.python_version()}, with {libraries}, and "
        f"the seed {study.seed} for the predictive checks."
    )
