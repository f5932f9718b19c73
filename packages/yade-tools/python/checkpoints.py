"""Saves the scene together with the Python that it needs, since a PyRunner is useless without its functions."""

from __future__ import annotations

import builtins
import importlib
import io
import json
import marshal
import pickle
import sys
import tempfile
import time
import types
from pathlib import Path
from typing import Any

import yade
from yade import O, pack, plot, utils

_FORMAT = 1
_SCENE = "scene.yade.gz"
_PLOT_STATE = ("data", "plots", "labels", "xylabels")
_MAIN = vars(sys.modules["__main__"])


def _root(state_directory: str | None) -> Path:
    return Path(state_directory or ".yade-mcp").absolute() / "checkpoints"


def _function(code: bytes, name: str, defaults: Any, keyword_defaults: Any) -> types.FunctionType:
    function = types.FunctionType(marshal.loads(code), _MAIN, name, defaults)
    function.__kwdefaults__ = keyword_defaults
    return function


def _scene_objects() -> dict[tuple[str, int], Any]:
    """Return the engines, functors and materials of the scene, by their place in it."""
    places = {("material", index): O.materials[index] for index in range(len(O.materials))}
    for index, engine in enumerate(O.engines):
        places["engine", index] = engine
        for kind in ("bound", "geom", "phys", "law"):
            functors = getattr(getattr(engine, f"{kind}Dispatcher", None), "functors", ())
            places.update({(f"{kind} functor of {index}", at): functor for at, functor in enumerate(functors)})
    return places


class _Saver(pickle.Pickler):
    """Writes what belongs to the scene as its place there, so that it comes back as the live object, not a copy."""

    def __init__(self, file: io.BytesIO, places: dict[tuple[str, int], Any]) -> None:
        super().__init__(file)
        self._places = places

    def persistent_id(self, value: Any) -> Any:
        if isinstance(value, types.ModuleType):
            return "module", value.__name__
        if isinstance(value, yade.Omega):
            return "omega", 0
        if isinstance(value, types.FunctionType) and value.__globals__ is _MAIN:
            if value.__closure__:
                raise pickle.PicklingError("a closure")
            return "function", (marshal.dumps(value.__code__), value.__name__, value.__defaults__, value.__kwdefaults__)
        if isinstance(value, type) and value.__module__ == "__main__":
            raise pickle.PicklingError("a class defined in a script")
        if isinstance(value, yade.Body) and 0 <= value.id < len(O.bodies) and O.bodies[value.id] == value:
            return "body", value.id
        if not isinstance(value, yade.Serializable):
            return None
        for place, live in self._places.items():
            if type(live) is type(value) and live == value:
                return place
        raise pickle.PicklingError("not a body, engine, functor or material of the scene")


class _Loader(pickle.Unpickler):
    def __init__(self, data: bytes, places: dict[tuple[str, int], Any]) -> None:
        super().__init__(io.BytesIO(data))
        self._places = places

    def persistent_load(self, reference: Any) -> Any:
        kind, key = reference
        if kind == "module":
            return importlib.import_module(key)
        if kind == "omega":
            return O
        if kind == "function":
            return _function(*key)
        return O.bodies[key] if kind == "body" else self._places[kind, key]


def _is_stock(name: str, value: Any) -> bool:
    """Say whether YADE's launcher defined this global, so that the user need not hear that it was not saved."""
    launcher = getattr(_MAIN.get("userSession"), "__code__", None)
    if launcher and isinstance(value, types.FunctionType) and value.__code__.co_filename == launcher.co_filename:
        return True
    if value is sys.version_info or type(value).__module__ == "argparse" or name == "qapp":
        return True
    return any(vars(module).get(name, _MAIN) is value for module in (builtins, yade, utils, pack))


def _variables() -> dict[str, Any]:
    # With the GUI, the launcher imports all of Qt into `__main__`.
    qt = [vars(module) for name, module in sys.modules.copy().items() if name.startswith("PyQt") and module]
    return {
        name: value
        for name, value in _MAIN.copy().items()
        if not name.startswith("__") and not any(names.get(name, _MAIN) is value for names in qt)
    }


def _dump(values: dict[str, Any], places: dict[tuple[str, int], Any]) -> tuple[list[Any], list[str]]:
    """Pickle each value apart, so that one that cannot be saved or loaded does not take the others with it."""
    aliases: dict[int, list[str]] = {}
    for name, value in values.items():
        aliases.setdefault(id(value), []).append(name)
    saved, skipped = [], []
    for names in aliases.values():
        file = io.BytesIO()
        try:
            _Saver(file, places).dump(values[names[0]])
            saved.append((names, file.getvalue()))
        except Exception:
            skipped += [name for name in names if not _is_stock(name, values[name])]
    return saved, skipped


def _load(saved: list[Any], places: dict[tuple[str, int], Any]) -> tuple[dict[str, Any], list[str]]:
    values: dict[str, Any] = {}
    failed: list[str] = []
    for names, data in saved:
        try:
            values.update(dict.fromkeys(names, _Loader(data, places).load()))
        except Exception:
            failed += names
    return values, failed


def _describe(folder: Path) -> dict[str, Any]:
    return {**json.loads((folder / "checkpoint.json").read_bytes()), "name": folder.name, "path": str(folder)}


def save(state_directory: str | None, name: str, note: str, overwrite: bool) -> dict[str, Any]:
    folder = _root(state_directory) / name
    if folder.exists() and not overwrite:
        raise FileExistsError(f"There is already a checkpoint {name!r}. Choose another name, or pass overwrite.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        draft = Path(scratch, "new")
        draft.mkdir()
        O.save(str(draft / _SCENE), quiet=True)
        places = _scene_objects()
        variables, skipped = _dump(_variables(), places)
        plots, skipped_plots = _dump({key: getattr(plot, key) for key in _PLOT_STATE}, places)
        (draft / "python.pickle").write_bytes(pickle.dumps({"variables": variables, "plot": plots}))
        about = {
            "format": _FORMAT,
            "python": list(sys.version_info[:2]),
            "note": note,
            "saved_at": time.time(),
            "iteration": O.iter,
            "simulated_time": float(O.time),
            "bodies": sum(1 for _ in O.bodies),
            "not_saved": sorted(skipped + [f"plot.{key}" for key in skipped_plots]),
        }
        (draft / "checkpoint.json").write_text(json.dumps(about))
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        draft.rename(folder)
    return _describe(folder)


def catalogue(state_directory: str | None) -> dict[str, Any]:
    found = [_describe(path.parent) for path in _root(state_directory).glob("[!.]*/checkpoint.json")]
    return {"checkpoints": sorted(found, key=lambda about: -about["saved_at"])}


def restore(state_directory: str | None, name: str) -> dict[str, Any]:
    folder = _root(state_directory) / name
    if not (folder / _SCENE).is_file():
        names = ", ".join(about["name"] for about in catalogue(state_directory)["checkpoints"]) or "none"
        raise LookupError(f"There is no checkpoint {name!r} in {folder.parent}. There are: {names}.")
    if O.running:
        raise BlockingIOError("A run is active. Interrupt its task, or call O.pause(), and then restore.")
    about = _describe(folder)
    if about["format"] != _FORMAT or about["python"] != list(sys.version_info[:2]):
        raise ValueError(f"Another version made this checkpoint. O.load({str(folder / _SCENE)!r}) may load its scene.")
    saved = pickle.loads((folder / "python.pickle").read_bytes())
    O.load(str(folder / _SCENE), quiet=True)
    places = _scene_objects()
    variables, failed = _load(saved["variables"], places)
    plots, failed_plots = _load(saved["plot"], places)
    _MAIN.update(variables)
    vars(plot).update(plots)
    return {**about, "not_restored": sorted(about["not_saved"] + failed + [f"plot.{key}" for key in failed_plots])}
