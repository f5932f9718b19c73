"""Routes `O` and `sys.exit` through the bridge. The class is patched, since `Omega()` makes more objects like `O`."""

from __future__ import annotations

import builtins
import operator
import sys
from contextlib import ExitStack
from typing import Any, Callable, NoReturn

from .omega import NoOmega
from .patches import replace
from .run import RunnerExit
from .simulation import Simulation

_NEW_LOOP = ("reset", "load", "loadTmp", "reload")
"""These wait for the stepping thread to end, so that thread cannot call them."""

_NEW_SCENE = ("resetThisScene", "resetCurrentScene", "resetAllScenes", "switchScene", "switchToScene", "stringToScene")
_SAVING = ("save", "saveTmp", "sceneToString")


def _replacing(simulation: Simulation, name: str, native: Callable[..., None]) -> Callable[..., None]:
    def method(*args: Any, **options: Any) -> None:
        if not simulation.in_step():
            simulation.replace_scene(name, lambda: native(*args, **options))
        elif name in _NEW_LOOP:
            raise RuntimeError(f"O.{name}() in a PyRunner would freeze YADE: call O.pause(), and do it after the run.")
        else:
            native(*args, **options)

    return method


def _saving(simulation: Simulation, native: Callable[..., Any]) -> Callable[..., Any]:
    def method(*args: Any, **options: Any) -> Any:
        with simulation.between_steps():
            return native(*args, **options)

    return method


def _target(simulation: Simulation, native: Any) -> property:
    def set_target(scene: object, value: object) -> None:
        native.fset(scene, value)
        simulation.retarget()

    return property(native.fget, set_target, doc=native.__doc__)


def wrap_omega(undo: ExitStack, simulation: Simulation) -> None:
    kind = simulation.omega.kind
    if kind is NoOmega:
        return
    native = dict(vars(kind))

    def run(_: object, nSteps: int = -1, wait: bool = False) -> None:  # noqa: N803 (YADE's own keyword)
        simulation.run(operator.index(nSteps))
        if wait:
            simulation.wait()

    methods: dict[str, Callable[..., Any]] = {
        "run": run,
        "wait": lambda _: simulation.wait(),
        "pause": lambda _: simulation.pause(),
        "step": lambda _: simulation.step(),
        **{name: _replacing(simulation, name, native[name]) for name in _NEW_LOOP + _NEW_SCENE if name in native},
        **{name: _saving(simulation, native[name]) for name in _SAVING if name in native},
    }
    for name, method in methods.items():
        method.__name__, method.__qualname__, method.__doc__ = name, f"Omega.{name}", native[name].__doc__
        replace(undo, kind, name, method)
    replace(undo, kind, "running", property(lambda _: simulation.running(), doc=native["running"].__doc__))
    for name in ("stopAtIter", "stopAtTime"):
        replace(undo, kind, name, _target(simulation, native[name]))


def wrap_exit(undo: ExitStack, simulation: Simulation) -> None:
    def leave(code: object = None) -> NoReturn:
        raise (RunnerExit if simulation.in_step() else SystemExit)(code)

    show = sys.excepthook

    def show_unless_runner(*error: Any) -> None:
        # YADE logs a PyRunner's traceback itself, so the hook would only repeat it.
        if not simulation.in_step():
            show(*error)

    replace(undo, sys, "excepthook", show_unless_runner)
    replace(undo, sys, "exit", leave)
    # These two also close standard input, which would end the prompt.
    for name in ("exit", "quit"):
        if hasattr(builtins, name):
            replace(undo, builtins, name, leave)
