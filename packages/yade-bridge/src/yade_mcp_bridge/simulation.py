"""Runs, holds and stops the simulation without adding an engine to it.

A hold is an `O.pause()` that the user's code cannot see: `O.run`, `O.wait`, `O.pause` and `O.running` go through this
class, which knows whether a pause was its own.
"""

from __future__ import annotations

import math
import sys
import threading
import time
from contextlib import contextmanager
from typing import Callable, Iterator

from . import frames
from .errors import Json
from .jobs import LOCK, Job, current_job, send_interrupt
from .omega import Omega
from .run import Run, last_runner_error, step_error
from .values import to_json

PATIENCE_SECONDS = 2
"""How long a PyRunner may keep a hold or an interrupt waiting."""

_SHORTEST_NAP = 0.0001
_LONGEST_NAP = 0.02


class Simulation:
    """The state that the wrapped `O` shares between threads. `LOCK` guards it, and is never held while waiting."""

    def __init__(self, omega: Omega) -> None:
        self.omega = omega
        self.task: Job | None = None
        self.last_end: Json | None = None
        self._unreported: BaseException | None = None
        self._run: Run | None = None
        self._holders: set[object] = set()
        self._stepper: int | None = None
        """The thread that is inside `O.step()`."""
        self._runner_deadline = math.inf

    def _refresh(self) -> None:
        """Notice that the run has ended, or resume it if the last hold is gone."""
        run, omega = self._run, self.omega
        if run is None:
            if omega.running:
                self._run = Run(omega.scene)
                omega.adopt()
            return
        run.sample()
        if not omega.settled():
            return
        not_begun = (
            run.began_mid_step and omega.scene.iter == run.first_iteration and (run.suspended or run.stop_reason)
        )
        if omega.mid_step and not not_begun:
            self._end_mid_step(run)
        elif run.reached_target():
            self._end(run, "target_reached")
        elif run.stop_reason or not run.suspended:
            self._end(run, run.stop_reason or "stopped_by_engine")
        elif not self._holders and self._stepper is None:
            run.suspended = False
            omega.start()

    def _end(self, run: Run, reason: str) -> None:
        self.last_end = run.ending(reason)
        self._run = None
        self._runner_deadline = math.inf

    def _end_mid_step(self, run: Run) -> None:
        error = step_error(self.omega.scene.iter, run.earlier_error)
        if run.stop_reason in ("interrupted", "timeout"):
            self._end(run, run.stop_reason)
        else:
            self._unreported = self._unreported or error
            self._end(run, "exit" if isinstance(error, SystemExit) else "error")
        self.last_end = {**(self.last_end or {}), "step_incomplete": True}

    def _active(self) -> bool:
        run = self._run
        return run is not None and not run.stop_reason and (run.suspended or self.omega.running)

    def _held_by_others(self) -> bool:
        job = current_job()
        return any(holder is not job for holder in self._holders)

    def _until(self, ready: Callable[[], bool]) -> None:
        """Poll `ready` under the lock: often at first, then less, so that a long run pays nothing for it."""
        job, since = current_job(), time.monotonic()
        was_parked = bool(job and job.parked)
        try:
            while True:
                with LOCK:
                    self._refresh()
                    if ready():
                        return
                    if job:
                        job.parked = True
                seconds = min(_SHORTEST_NAP + (time.monotonic() - since) / 20, _LONGEST_NAP)
                if job is None:
                    time.sleep(seconds)
                elif job.nap(seconds):
                    since = time.monotonic()
        finally:
            if job:
                job.parked = was_parked

    def in_step(self) -> bool:
        """Say whether the caller is a PyRunner."""
        ident = threading.get_ident()
        return ident == self._stepper or (current_job() is None and frames.is_runner(ident, sys._getframe()))

    # What `O` does.

    def running(self) -> bool:
        with LOCK:
            self._refresh()
            return self._active()

    def run(self, steps: int) -> None:
        job, in_step = current_job(), self.in_step()
        if job and job.kind == "snippet":
            if job.beside_task or (self.running() and not in_step):
                advice = "interrupt the task, or queue another" if job.beside_task else "call O.pause() first"
                raise RuntimeError(f"O.run() is refused while a task or a run is active: {advice}.")
            job.used_run = True
            self.release(job)

        def begin() -> bool:
            if job:
                job.check()
            run = self._run
            if run and not self._active():
                if not in_step:
                    return False
                if run.stop_reason != "paused":
                    return True
                run.stop_reason, run.suspended = None, True
            if steps > 0:
                self.omega.scene.stopAtIter = self.omega.scene.iter + steps
            if run is None:
                self._run = Run(self.omega.scene)
                self._run.suspended = True
                self._unreported = self._unreported if self.task else None
                self._refresh()
            return True

        self._until(begin)

    def retarget(self) -> None:
        with LOCK:
            if self._run:
                self._run.read_targets()

    def wait(self) -> None:
        if self.in_step():
            raise RuntimeError("A PyRunner cannot wait for the run that it is part of.")
        job = current_job()
        if job and job.kind == "snippet":
            job.used_run = True
            self.release(job)

        def over() -> bool:
            if job and job.stopping:
                return self._run is None or job.beside_task
            return self._run is None and not self._held_by_others()

        self._until(over)
        if job:
            job.check()
        error = self.take_error() if job is self.task or self.task is None else None
        if error:
            raise error

    def pause(self) -> None:
        job = current_job()
        from_prompt = job is None and not self.in_step()
        self.stop(
            "paused_by_user" if from_prompt else "paused_by_snippet" if job and job.kind == "snippet" else "paused"
        )

    def step(self) -> None:
        job = current_job()

        def begin() -> bool:
            if job:
                job.check()
            if self._active() or self._stepper is not None:
                raise RuntimeError("Called O.step() while the simulation is running.")
            if self._run or self._held_by_others():
                return False
            self._stepper = threading.get_ident()
            if job:
                job.stepping = True
            return True

        earlier = last_runner_error()
        try:
            self._until(begin)
            self.omega.step()
        except RuntimeError:
            if job:
                job.check()
            error = step_error(self.omega.scene.iter, earlier)
            if isinstance(error, SystemExit):
                raise error from None
            raise
        finally:
            if self._stepper == threading.get_ident():
                self._stepper = None
            if job:
                job.stepping = False
        if job:
            job.check()

    def replace_scene(self, name: str, action: Callable[[], None]) -> None:
        """Reset, load or switch the scene, which crashes or freezes YADE unless the run has stopped."""
        job = current_job()
        if job and job.beside_task:
            raise RuntimeError(f"O.{name}() is refused while a task is running: interrupt the task first.")

        def act() -> bool:
            self.stop("scene_replaced")
            if self._run or self._held_by_others():
                return False
            action()
            return True

        self._until(act)

    @contextmanager
    def between_steps(self) -> Iterator[None]:
        """Hold the run for a moment, unless the caller already does or is part of the step."""
        job = current_job()
        if self.in_step() or job in self._holders:
            yield
            return
        token = object()
        try:
            self._suspend(token)
            self._until(self._at_boundary)
            yield
        finally:
            self.release(token)

    # What the bridge does.

    def _suspend(self, holder: object) -> None:
        with LOCK:
            self._refresh()
            self._holders.add(holder)
            if self._run and self.omega.running:
                self._run.read_targets(keep=True)
                self.omega.pause()
                self._run.suspended = True

    def _at_boundary(self) -> bool:
        return self._stepper is None and (self._run is None or self.omega.settled())

    def hold(self, job: Job) -> bool:
        """Keep the simulation between two steps until `release`.

        Return False if the step has not ended because a PyRunner is taking long. Native code is then not touching the
        scene, so a snippet may go on, and it may be the only way to end that PyRunner.
        """
        self._suspend(job)
        deadline = time.monotonic() + PATIENCE_SECONDS
        held = False

        def ready() -> bool:
            nonlocal held
            job.check()
            if self._at_boundary():
                self._refresh()
                held = True
            return held or (time.monotonic() > deadline and bool(self._stepper or frames.runner_threads()))

        self._until(ready)
        return held

    def release(self, holder: object) -> None:
        with LOCK:
            self._holders.discard(holder)
            self._refresh()
            if self.task and self._run is None:
                self.task.wake()

    def stop(self, reason: str) -> None:
        """End the run after the step in progress."""
        with LOCK:
            run = self._run
            if run is None:
                return
            forced = reason in ("interrupted", "timeout")
            if self._active() or forced:
                run.stop_reason = reason
                self.omega.pause()
                if self.task:
                    self.task.wake()
            if forced:
                self._runner_deadline = min(self._runner_deadline, time.monotonic() + PATIENCE_SECONDS)

    def settle(self) -> None:
        self._until(lambda: self._run is None)

    def take_error(self) -> BaseException | None:
        """Return, once, the error of a run that nobody was waiting for."""
        with LOCK:
            self._refresh()
            error, self._unreported = self._unreported, None
            return error

    def tick(self) -> None:
        """Do what no caller is waiting to do: resume after a late hold, and break into an endless PyRunner."""
        with LOCK:
            self._refresh()
            if time.monotonic() > self._runner_deadline:
                self._runner_deadline = time.monotonic() + PATIENCE_SECONDS
                for thread_id in frames.runner_threads():
                    send_interrupt(thread_id)

    def progress(self) -> Json:
        with LOCK:
            self._refresh()
            scene, run = self.omega.scene, self._run
            report: Json = {"iteration": scene.iter, "simulated_time": scene.time, "running": self._active()}
            if run:
                report.update(run.progress())
                if run.stalled_seconds > PATIENCE_SECONDS:
                    report["stalled_seconds"] = round(run.stalled_seconds, 1)
            if self.last_end:
                report["last_run"] = self.last_end
        converted: Json = to_json(report)
        return converted
