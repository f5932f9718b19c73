"""A `yade.qt` for a YADE without a display. Half of all scripts open a view, and run as well without one."""

from __future__ import annotations

import sys
from contextlib import ExitStack
from types import ModuleType
from typing import Any, Callable

_WINDOWS = ("Controller", "Generator", "Inspector", "Renderer", "center")


def _skipped(name: str) -> Callable[..., Any]:
    def skip(*_args: object, **_options: object) -> _Absent:
        print(f"Skipped {name}(): this YADE has no display.", file=sys.stderr)
        return _Absent()

    return skip


class _Absent:
    """Takes the settings of a window that is not there."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        return _skipped(name)


def _missing(name: str) -> None:
    raise AttributeError(f"yade.qt.{name} needs a display, and this YADE has none. Start it with the GUI.")


def skip_windows(undo: ExitStack) -> None:
    yade: Any = sys.modules.get("yade")
    if yade is None or "yade.qt" in sys.modules:
        return
    qt = ModuleType("yade.qt", __doc__)
    views: list[_Absent] = []

    def open_view() -> _Absent:
        views.append(_skipped("qt.View")())
        return views[-1]

    vars(qt).update({name: _skipped(f"qt.{name}") for name in _WINDOWS})
    vars(qt).update(View=open_view, views=views.copy, __getattr__=_missing)
    sys.modules["yade.qt"] = yade.qt = qt
    undo.callback(sys.modules.pop, "yade.qt", None)
    undo.callback(delattr, yade, "qt")
