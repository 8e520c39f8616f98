"""The shipped models, and a user's own. Each file lists its models as MODELS."""

import importlib
import importlib.util
import pkgutil
import sys
import traceback
from functools import cache
from pathlib import Path

from waymaze.agents.model import Model
from waymaze.mazes.errors import InputError, suggestion


@cache
def shipped_models() -> dict[str, Model]:
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {model.name: model for module in modules for model in module.MODELS}


def find_model(name: str) -> Model:
    """A shipped model, or the one in a Python file."""
    if name.endswith(".py"):
        return _own_model(Path(name).resolve())
    if name.lower() not in shipped_models():
        raise InputError(f"There is no model '{name}'. {suggestion(name, shipped_models())}")
    return shipped_models()[name.lower()]


@cache
def _own_model(path: Path) -> Model:
    spec = importlib.util.spec_from_file_location(f"waymaze_model_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise InputError(f"{path}: there is no such model file. Check the spelling.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        raise InputError(f"{path}{f', line {lines[-1]}' if lines else ''}: {error!r}. Mend the model file.") from error
    models = getattr(module, "MODELS", ())
    if not isinstance(models, tuple | list) or len(models) != 1 or not isinstance(models[0], Model):
        raise InputError(f"{path}: does not give one model. End it with MODELS = [Model(...)].")
    return models[0]
