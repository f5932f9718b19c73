"""One `O.run()` as its caller sees it, however often snippets hold it."""

from __future__ import annotations

import sys
import time
from typing import Any

from .errors import Json

_RATE_SECONDS = 1


class RunnerExit(BaseException):
    """Stands for SystemExit in a PyRunner, where the real one would shut Python down under the simulation."""


def last_runner_error() -> BaseException | None:
    """Return the last exception that Python printed, which is how YADE reports a PyRunner's."""
    return getattr(sys, "last_value", None)


def step_error(iteration: int, earlier: BaseException | None) -> BaseException:
    """Return what to raise for a step that was cut short. `earlier` is `last_runner_error()` from before it."""
    cause = last_runner_error()
    if cause is None or cause is earlier:
        return RuntimeError(f"An engine failed at iteration {iteration}; YADE's message is in the output.")
    if isinstance(cause, (RunnerExit, SystemExit)):
        return SystemExit(*cause.args)
    error = RuntimeError(f"A PyRunner raised {type(cause).__name__} at iteration {iteration}: {cause}")
    error.__cause__ = cause
    return error


class Run:
    """Where a run is going, how fast, and why it ended."""

    def __init__(self, scene: Any) -> None:
        self._scene = scene
        self.first_iteration: int = scene.iter
        self.began_mid_step: bool = scene.subStep != -1
        self.earlier_error = last_runner_error()
        self.suspended = False
        """Whether YADE is paused, or not yet started, only because of a hold."""
        self.stop_reason: str | None = None
        self.target_iteration: int | None = None
        self.target_time: float | None = None
        self.rate = 0.0
        self._rate_is_steady = False
        self._mark = self._moved = (time.monotonic(), self.first_iteration)
        self.read_targets()

    def read_targets(self, *, keep: bool = False) -> None:
        """Copy the targets, which YADE erases as it reaches them. With `keep`, an erased one is remembered."""
        scene = self._scene
        iteration, at_iteration, at_time = scene.iter, scene.stopAtIter, float(scene.stopAtTime)
        self.target_iteration = at_iteration if at_iteration > iteration else self.target_iteration if keep else None
        self.target_time = at_time if at_time > 0 else self.target_time if keep else None

    def reached_target(self) -> bool:
        scene = self._scene
        in_time = self.target_time is not None and scene.time >= self.target_time and scene.iter > self.first_iteration
        return bool(in_time or scene.iter == self.target_iteration)

    def sample(self) -> None:
        now, iteration = time.monotonic(), self._scene.iter
        if iteration != self._moved[1] or self.suspended:
            self._moved = (now, iteration)
        elapsed = now - self._mark[0]
        if elapsed > 0 and (elapsed >= _RATE_SECONDS or not self._rate_is_steady):
            self.rate = max(iteration - self._mark[1], 0) / elapsed
        if elapsed >= _RATE_SECONDS:
            self._mark, self._rate_is_steady = (now, iteration), True

    @property
    def stalled_seconds(self) -> float:
        return time.monotonic() - self._moved[0]

    def progress(self) -> Json:
        scene = self._scene
        report: Json = {"steps_per_second": round(self.rate, 1)}
        steps_left: list[float] = []
        if self.target_iteration is not None:
            report["target_iteration"] = self.target_iteration
            steps_left.append(self.target_iteration - scene.iter)
        if self.target_time is not None and scene.dt > 0:
            report["target_time"] = self.target_time
            steps_left.append(float((self.target_time - scene.time) / scene.dt))
        if steps_left and self.rate:
            report["eta_seconds"] = round(max(min(steps_left), 0) / self.rate, 1)
        return report

    def ending(self, reason: str) -> Json:
        target = {} if self.target_iteration is None else {"target_iteration": self.target_iteration}
        return {"reason": reason, "iteration": self._scene.iter, **target}
