"""A model together with the parameters and options that the user has set."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from waymaze.agents.model import Model
from waymaze.agents.models import find_model
from waymaze.agents.parameter import FORWARD, Floats, Parameter
from waymaze.mazes.errors import InputError, suggestion

Assignments = Mapping[str, float | str]
_COMMON_OPTIONS = {"first_search": ("exclude", "include")}
_BIASED = f"+{FORWARD.name}"


@dataclass(frozen=True)
class Setup:
    """`chosen` has the options that were set, and `biased` says whether the model has the forward bias."""

    model: Model
    biased: bool
    fixed: Mapping[str, float]
    chosen: Mapping[str, str]

    @property
    def name(self) -> str:
        return self.model.name + _BIASED * self.biased

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return self.model.parameters + (FORWARD,) * self.biased

    @property
    def choices(self) -> dict[str, tuple[str, ...]]:
        return {**self.model.options, **_COMMON_OPTIONS}

    @property
    def options(self) -> dict[str, str]:
        return {name: self.chosen.get(name, each[0]) for name, each in self.choices.items()}

    @property
    def free(self) -> list[Parameter]:
        """The parameters that are left open and can affect a choice."""
        idle = self.model.idle(self.fixed)
        return [each for each in self.parameters if each.name not in self.fixed and each.name not in idle]

    def row(self, parameter: Parameter) -> int:
        """Where in `theta` it goes."""
        return -1 if parameter is FORWARD else self.model.parameters.index(parameter)

    def theta(self, values: Mapping[str, float]) -> Floats:
        """What the model's functions take. A parameter that is neither fixed nor in `values` has its median."""
        known = {**values, **self.fixed}
        numbers = [known.get(each.name, each.median) for each in self.parameters]
        options = [choices.index(self.options[name]) for name, choices in self.model.options.items()]
        own = len(self.model.parameters)
        return np.array([*numbers[:own], *options, *(numbers[own:] or [0])], np.float64)


def set_up(model: Model | str, settings: Assignments | None = None) -> Setup:
    """`settings` fixes parameters and picks options, as in {"omega": 0.8, "credit": "leg"}.

    A name such as "mb+forward", or a value for "forward", adds the bias for going straight on.
    """
    settings = settings or {}
    biased = FORWARD.name in settings or (isinstance(model, str) and model.endswith(_BIASED))
    found = find_model(model.removesuffix(_BIASED)) if isinstance(model, str) else model
    fixed, chosen = dict(found.fixed), dict[str, str]()
    setup = Setup(found, biased, fixed, chosen)
    parameters = {each.name: each for each in setup.parameters}
    for name, value in settings.items():
        if name in setup.choices:
            chosen[name] = str(value).lower()
            if chosen[name] not in setup.choices[name]:
                raise InputError(f"{name} is set to '{value}'. {suggestion(chosen[name], setup.choices[name])}")
        elif name in parameters:
            number = _number(parameters[name], value)
            if fixed.setdefault(name, number) != number:
                raise InputError(
                    f"{name} is set to {value}, but the model {found.name} always has {name} = {fixed[name]:g}. "
                    "Leave it out, or use the model hybrid."
                )
        else:
            known = [*parameters, *setup.choices]
            raise InputError(f"The model {found.name} has no '{name}'. {suggestion(name, known)}")
    return setup


def set_up_each(models: Sequence[Model | str], settings: Assignments | None = None) -> list[Setup]:
    """Each model takes the settings that are open to it. One that is open to none is refused."""
    settings = settings or {}
    own = [open_to(model, settings) for model in models]
    unclaimed = {name: settings[name] for name in set(settings).difference(*own)}
    return [set_up(model, {**given, **unclaimed}) for model, given in zip(models, own, strict=True)]


def open_to(model: Model | str, settings: Assignments) -> Assignments:
    """Those of the settings that name one of the model's options, or a parameter that it leaves open."""
    bare = set_up(model)
    names = {each.name for each in bare.free} | set(bare.choices)
    return {name: value for name, value in settings.items() if name in names}


def _number(parameter: Parameter, value: float | str) -> float:
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not parameter.limits[0] <= number <= parameter.limits[1]:
        raise InputError(f"{parameter.name} is set to '{value}'. {parameter.mend()}")
    return number
