"""YADE's own controls, and the knowledge of when its stepping thread has really stopped."""

from __future__ import annotations

import os
import sys
import time
from typing import Any

from .frames import python_threads

_THREADS = "/proc/self/task"
_QUIET_SECONDS = 0.25
_UNKNOWN_FAILURE_SECONDS = 60


def _native_threads() -> set[str] | None:
    try:
        return set(os.listdir(_THREADS))
    except OSError:
        return None


class NoOmega:
    """Stands in for `O` under plain Python, where nothing ever runs."""

    iter = 0
    time = dt = stopAtTime = 0.0
    stopAtIter = subStep = -1
    running = False
    run = pause = step = None


class Omega:
    """The unwrapped `O`.

    Neither `O.running` nor `O.wait()` is a barrier: both report a pause while the step goes on. `O.subStep` is -1
    between steps, but also just before one, and stays 0 after an error. What is certain is the end of the thread that
    `O.run()` started, so that is what this waits for.
    """

    def __init__(self) -> None:
        wrapper = sys.modules.get("yade.wrapper")
        self.kind: Any = wrapper.Omega if wrapper else NoOmega
        self.scene: Any = self.kind()
        self._own = dict(vars(self.kind))
        self._threads: set[str] | None = set()
        self._quiet: tuple[int, float] | None = None

    @property
    def running(self) -> bool:
        return self.kind is not NoOmega and bool(self._own["running"].fget(self.scene))

    @property
    def mid_step(self) -> bool:
        return bool(self.scene.subStep != -1)

    def start(self) -> None:
        before = _native_threads()
        self._own["run"](self.scene)
        after = _native_threads()
        self._threads = None if before is None or after is None else after - before
        self._quiet = None

    def adopt(self) -> None:
        """Take note of a run that began before the bridge did, on a thread that it cannot name."""
        self._threads = self._quiet = None

    def pause(self) -> None:
        self._own["pause"](self.scene)

    def step(self) -> None:
        self._own["step"](self.scene)

    def settled(self) -> bool:
        """Say whether no step is in progress and none will begin."""
        if self.running:
            return False
        if self._threads:
            alive = {thread for thread in self._threads if os.path.exists(f"{_THREADS}/{thread}")}
            self._threads = alive and alive - {str(thread.native_id) for thread in python_threads()}
        if self._threads == set():
            return True
        # The thread is unknown, or one that a library started at the same moment was taken for it.
        position = 2 * self.scene.iter + self.mid_step
        if self._quiet is None or self._quiet[0] != position:
            self._quiet = (position, time.monotonic())
        quiet = time.monotonic() - self._quiet[1]
        failed_unseen = self._threads is None and quiet > _UNKNOWN_FAILURE_SECONDS
        if failed_unseen or (not self.mid_step and quiet > _QUIET_SECONDS):
            self._threads = set()
        return self._threads == set()
