"""A model together with the parameters and options that the user has set."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from waymaze.agents.model import Model
from waymaze.agents.models import find_model
from waymaze.agents.parameter import Floats, Parameter
from waymaze.mazes.errors import InputError, suggestion

Assignments = Mapping[str, float | str]
_COMMON_OPTIONS = {"first_search": ("exclude", "include")}


@dataclass(frozen=True)
class Setup:
    model: Model
    fixed: Mapping[str, float]
    options: Mapping[str, str]

    @property
    def free(self) -> list[Parameter]:
        """The parameters that are left open and can affect a choice."""
        idle = self.model.idle(self.fixed)
        return [each for each in self.model.parameters if each.name not in self.fixed and each.name not in idle]

    def theta(self, values: Mapping[str, float]) -> Floats:
        """What the model's functions take. A parameter that is neither fixed nor in `values` has its median."""
        known = {**values, **self.fixed}
        parameters = [known.get(each.name, each.median) for each in self.model.parameters]
        options = [choices.index(self.options[name]) for name, choices in self.model.options.items()]
        return np.array(parameters + options, np.float64)


def set_up(model: Model | str, settings: Assignments | None = None) -> Setup:
    """`settings` fixes parameters and picks options, as in {"omega": 0.8, "credit": "leg"}."""
    model = find_model(model)
    parameters = {each.name: each for each in model.parameters}
    choices = {**_COMMON_OPTIONS, **model.options}
    fixed, options = dict(model.fixed), {name: each[0] for name, each in choices.items()}
    for name, value in (settings or {}).items():
        if name in choices:
            options[name] = str(value).lower()
            if options[name] not in choices[name]:
                raise InputError(f"{name} is set to '{value}'. {suggestion(options[name], choices[name])}")
        elif name in parameters:
            number = _number(parameters[name], value)
            if fixed.setdefault(name, number) != number:
                raise InputError(
                    f"{name} is set to {value}, but the model {model.name} always has {name} = {fixed[name]:g}. "
                    "Leave it out, or use the model hybrid."
                )
        else:
            raise InputError(f"The model {model.name} has no '{name}'. {suggestion(name, [*parameters, *choices])}")
    return Setup(model, fixed, options)


def set_up_each(models: Sequence[Model | str], settings: Assignments | None = None) -> list[Setup]:
    """Each model takes the settings that are open to it. One that is open to none is refused."""
    found, settings = [find_model(model) for model in models], settings or {}
    open_to = [
        {each.name for each in model.parameters if each.name not in model.fixed} | {*model.options, *_COMMON_OPTIONS}
        for model in found
    ]
    unclaimed = set(settings).difference(*open_to)
    return [
        set_up(model, {name: value for name, value in settings.items() if name in names | unclaimed})
        for model, names in zip(found, open_to, strict=True)
    ]


def _number(parameter: Parameter, value: float | str) -> float:
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not parameter.limits[0] <= number <= parameter.limits[1]:
        raise InputError(f"{parameter.name} is set to '{value}'. {parameter.mend()}")
    return number
