"""Changes to other people's objects that can be undone."""

from __future__ import annotations

import sys
from contextlib import ExitStack
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, Callable, Sequence


def replace(undo: ExitStack, owner: object, name: str, value: object) -> None:
    """Set an existing attribute until `undo` is closed."""
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


class _ImportWatcher(MetaPathFinder):
    def __init__(self, name: str, then: Callable[[ModuleType], None]) -> None:
        self._name = name
        self._then = then

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == self._name else None
        if spec is None:
            return None
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_then(module: ModuleType) -> None:
            execute(module)
            self._then(module)

        loader.exec_module = execute_then
        return spec


def when_imported(undo: ExitStack, name: str, then: Callable[[ModuleType], None]) -> None:
    """Call `then` with a module, now or as soon as somebody imports it."""
    if name in sys.modules:
        then(sys.modules[name])
        return
    watcher = _ImportWatcher(name, then)
    sys.meta_path.insert(0, watcher)
    undo.callback(sys.meta_path.remove, watcher)
