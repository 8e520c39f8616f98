"""The shipped models. Each file here lists its own as MODELS."""

import importlib
import pkgutil
from functools import cache

from waymaze.agents.model import Model
from waymaze.mazes.errors import InputError, suggestion


@cache
def shipped_models() -> dict[str, Model]:
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {model.name: model for module in modules for model in module.MODELS}


def find_model(model: Model | str) -> Model:
    if isinstance(model, Model):
        return model
    if model.lower() not in shipped_models():
        raise InputError(f"There is no model '{model}'. {suggestion(model, shipped_models())}")
    return shipped_models()[model.lower()]
