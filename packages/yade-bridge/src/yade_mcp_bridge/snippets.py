"""`execute_code`: short pieces of code, one at a time, between two steps."""

from __future__ import annotations

import itertools
import json
import linecache
import logging
import os
import shutil
import tempfile
import threading
import time
from collections import deque
from io import FileIO
from pathlib import Path
from typing import Any, Callable

from . import frames, source
from .errors import CommandError, Json
from .jobs import LOCK, Job
from .output import Output, plain_text
from .simulation import PATIENCE_SECONDS, Simulation
from .values import cut_result, to_json

_GRACE_SECONDS = 0.5
_KEPT_SOURCES = 256
_KEPT_FILES = 32

log = logging.getLogger(__package__)


class _Snippet:
    def __init__(self, code: str, max_bytes: int) -> None:
        self.code = code
        self.max_bytes = max_bytes
        self.job: Job | None = None
        self.started = False
        """Whether the user's code has begun."""
        self.data: Json = {}
        self.error: BaseException | None = None
        self.done = threading.Event()
        self.released = threading.Event()
        """Set when it has ended or been given up on."""


class Snippets:
    """The queue of snippets. `schedule` runs a function on the executor's thread."""

    def __init__(
        self, simulation: Simulation, output: Output, logs: Path, schedule: Callable[[Callable[[], None]], None]
    ) -> None:
        self._simulation = simulation
        self._output = output
        self._logs = logs
        self._schedule = schedule
        self._queue: deque[_Snippet] = deque()
        self._current: _Snippet | None = None
        self._numbers = itertools.count(1)

    def execute(self, code: str, timeout: float, max_bytes: int) -> Json:
        """Run code and return the reply's data. Called on the thread of the request."""
        snippet = _Snippet(code, max_bytes)
        self._queue.append(snippet)
        self._schedule(self._drain)
        if not snippet.done.wait(min(timeout, threading.TIMEOUT_MAX)):
            raise self._time_out(snippet, timeout)
        error = snippet.error
        if error is None or (isinstance(error, SystemExit) and not source.exit_failed(error)):
            return snippet.data
        if isinstance(error, CommandError):
            raise error
        failure = frames.Failure(error)
        if failure.truncated:
            path = self._new_file("error", "log")
            path.write_text(failure.full, encoding="utf-8", errors="backslashreplace")
            failure.kept_in(path)
        raise CommandError("execution_error", failure.message, failure.details, snippet.data)

    def _time_out(self, snippet: _Snippet, timeout: float) -> CommandError:
        def failure(code: str, method: str, text: str, stack: str = "") -> CommandError:
            details = {"method": method, "started": snippet.started, **({"stack": stack} if stack else {})}
            return CommandError(code, f"Timed out after {timeout:g} s. {text}", details, {"output": "", **snippet.data})

        with LOCK:
            job = snippet.job
            if job is None:
                self._queue.remove(snippet)
                blocker = "an earlier snippet is still running" if self._current else "YADE's main thread is busy"
                return failure("timeout", "unsettled", f"The code never ran and will not: {blocker}.", self._stack())
            stack = frames.stack(job.thread_id)
            own_run = job.used_run and not job.beside_task and self._simulation.running()
            if own_run:
                self._simulation.stop("timeout")
            job.request_stop()

        if not snippet.done.wait(PATIENCE_SECONDS if own_run else _GRACE_SECONDS):
            self._release(snippet, job)
            text = "The code is inside a call that cannot be interrupted. It is ended when that returns"
            return failure("timeout", "cycle_stuck" if own_run else "stuck_in_c", f"{text}.", stack)
        if not snippet.started:
            return failure("timeout", "cycle_stuck", "The code never ran: the step in progress did not end.", stack)
        if own_run:
            text = "The run was paused between two steps and the scene is kept. Submit long runs as tasks."
            return failure("interrupted", "cycle_interrupt", text, stack)
        if snippet.error is None:
            return failure("terminated", "finished", "The code ended by itself just afterwards; its effects stand.")
        return failure("terminated", "async_exc", "The code was ended; what it had changed stays changed.", stack)

    def _drain(self) -> None:
        # Qt delivers calls while a snippet opens a window, so this can be entered again.
        while self._current is None:
            with LOCK:
                if not self._queue:
                    return
                snippet = self._queue.popleft()
                try:
                    sink: Any = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (closed by `_run`)
                except OSError as error:
                    snippet.error = CommandError("internal_error", f"Cannot capture the output: {error}")
                    snippet.done.set()
                    continue
                job = snippet.job = Job("snippet", sink)
                job.beside_task = self._simulation.task is not None
                self._current = snippet
            try:
                with sink, job.as_current():
                    self._run(snippet, job)
            except Exception as error:
                log.exception("The executor failed")
                snippet.error = CommandError("internal_error", f"The bridge failed: {error}")
            self._current = None
            snippet.done.set()

    def _run(self, snippet: _Snippet, job: Job) -> None:
        number = next(self._numbers)
        linecache.cache.pop(f"<snippet {number - _KEPT_SOURCES}>", None)
        warnings: list[str] = []
        results: list[Any] = []

        def work() -> None:
            snippet.started = True
            value = source.execute(snippet.code, f"<snippet {number}>", beside_task=job.beside_task)
            results.append(to_json(value))

        def hold() -> None:
            if not self._simulation.hold(job):
                warnings.append("A PyRunner has not returned, so this ran in the middle of a step.")

        try:
            snippet.error = job.run(hold)
            if snippet.error is None:
                missed = None if job.beside_task else self._simulation.take_error()
                if missed:
                    warnings.append(f"The background run ended early.\n{frames.Failure(missed).message}")
                self._output.set_snippet(job)
                snippet.error = job.run(work)
        finally:
            self._release(snippet, job)
        if warnings:
            snippet.data["warnings"] = warnings
        if snippet.error is None or isinstance(snippet.error, SystemExit):
            snippet.data.update(self._bounded_result(results[0] if results else None, snippet.max_bytes))

    def _release(self, snippet: _Snippet, job: Job) -> None:
        with LOCK:
            if snippet.released.is_set():
                return
            try:
                self._output.set_snippet(None)
                self._simulation.release(job)
                snippet.data.update(self._bounded_output(job.sink, snippet.max_bytes))
            finally:
                snippet.released.set()

    def _bounded_output(self, sink: FileIO, max_bytes: int) -> Json:
        size = os.fstat(sink.fileno()).st_size
        if size <= max_bytes:
            return {"output": plain_text(os.pread(sink.fileno(), size, 0)) if size else ""}
        path = self._new_file("output", "log")
        with path.open("wb") as file:
            sink.seek(0)
            shutil.copyfileobj(sink, file)
        tail = plain_text(os.pread(sink.fileno(), max_bytes, size - max_bytes))
        notice = f"... [TRUNCATED: the last {max_bytes} of {size} bytes; all of it is in {path}]\n"
        return {"output": notice + tail, "output_truncated": {"bytes": size, "file": str(path)}}

    def _bounded_result(self, value: Any, max_bytes: int) -> Json:
        text = json.dumps(value)
        if len(text) <= max_bytes:
            return {"result": value}
        path = self._new_file("result", "json")
        path.write_text(text)
        return cut_result(path)

    def _new_file(self, kind: str, extension: str) -> Path:
        self._logs.mkdir(parents=True, exist_ok=True)
        for old in sorted(self._logs.glob(f"exec_code_{kind}_*"))[:-_KEPT_FILES]:
            old.unlink(missing_ok=True)
        return self._logs / f"exec_code_{kind}_{time.time_ns() // 1000}.{extension}"

    def _stack(self) -> str:
        current = self._current
        return frames.stack(current.job.thread_id) if current and current.job else ""

    def wait_for_current(self) -> None:
        """Wait for a snippet that began before a task did, since it may be running the simulation itself."""
        with LOCK:
            current = self._current
        if current:
            current.released.wait()

    def tick(self) -> None:
        current = self._current
        if current and current.job:
            current.job.insist()

    def health(self) -> Json:
        current = self._current
        if current and current.job and current.job.stopping:
            return {"state": "stuck", "queued": len(self._queue), "stack": self._stack()}
        return {"state": "busy" if current else "idle", "queued": len(self._queue)}
