"""Gives a task's script the surroundings that `python script.py` would."""

from __future__ import annotations

import importlib
import os
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Iterator

from .source import namespace


@dataclass
class Script:
    """What a task runs. An inline script has no `path`."""

    path: str | None
    text: str
    args: list[str]


def _forget_neighbours(directory: str, known: set[str]) -> None:
    """Drop the modules beside a script, so that the next task sees edits to them."""
    for name in sys.modules.keys() - known:
        file = getattr(sys.modules[name], "__file__", None) or ""
        base = os.path.join(directory, name.partition(".")[0])
        if file == base + ".py" or (file.startswith(base + os.sep) and file.endswith(".py")):
            del sys.modules[name]


@contextmanager
def surroundings(script: Script, filename: str) -> Iterator[None]:
    """Set `__file__`, `sys.argv` and the import path."""
    directory = os.path.dirname(script.path) if script.path else os.getcwd()
    scope, known = namespace(), set(sys.modules)
    outer_file, outer_argv, outer_caching = scope.get("__file__"), sys.argv, sys.dont_write_bytecode
    scope["__file__"], sys.argv = filename, [filename, *script.args]
    # Cached bytecode is dated to the second, so it would hide a quick edit that keeps a module's length.
    sys.dont_write_bytecode = True
    sys.path.insert(0, directory)
    importlib.invalidate_caches()
    try:
        yield
    finally:
        scope["__file__"], sys.argv, sys.dont_write_bytecode = outer_file, outer_argv, outer_caching
        with suppress(ValueError):
            sys.path.remove(directory)
        _forget_neighbours(directory, known)
