"""The queue of tasks: long scripts that run one at a time, each on its own thread."""

from __future__ import annotations

import itertools
import json
import logging
import os
import threading
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Any

from . import frames, source
from .errors import CommandError, Json
from .events import Events
from .history import History, Record, write_atomically
from .jobs import LOCK, Job
from .logs import Log
from .output import Output
from .script import Script, surroundings
from .simulation import Simulation
from .snippets import Snippets
from .values import cut_result, to_json

log = logging.getLogger(__package__)


class Tasks:
    """Submits, runs, reports and interrupts tasks."""

    def __init__(
        self, simulation: Simulation, output: Output, snippets: Snippets, events: Events, directory: Path
    ) -> None:
        self._simulation = simulation
        self._output = output
        self._snippets = snippets
        self._events = events
        self._history = History(directory)
        self._lock = threading.RLock()
        self._queue: dict[str, Script] = {}
        self._active: tuple[Record, Job] | None = None
        self._thread: threading.Thread | None = None
        self._logs: dict[str, Log] = {}
        self._touched_at = 0.0

    def _find(self, task_id: str, data: Json | None = None) -> Record:
        record = self._history.records.get(task_id)
        if record is None:
            raise CommandError("not_found", f"There is no task '{task_id}'.", data=data)
        return record

    def submit(self, script: Script, shown_path: str | None, description: str, depends_on: str | None) -> Json:
        with self._lock:
            if depends_on:
                self._find(depends_on)
            task_id = self._history.new_id()
            copy, log_path = self._history.file(task_id, "py"), self._history.file(task_id, "log")
            try:
                log_path.parent.mkdir(parents=True, exist_ok=True)
                log_path.touch()
                if script.path is None:
                    copy.write_text(script.text, encoding="utf-8", errors="backslashreplace")
            except OSError as error:
                raise CommandError("submit_failed", f"Cannot create the task's files: {error}") from None
            record = Record(task_id, shown_path or str(copy), str(log_path), description, depends_on=depends_on)
            record.script_name = os.path.basename(record.script_path)
            self._history.save(record)
            self._queue[task_id] = script
            shown = record.show("depends_on")
            self._start_next()
            return shown

    def _start_next(self) -> None:
        while self._thread is None and self._queue:
            record = self._history.records[next(iter(self._queue))]
            needed = self._history.records.get(record.depends_on or "")
            if needed and needed.status != "completed":
                self._cancel(record, f"It depends on task {needed.task_id}, which ended as {needed.status}.")
                continue
            self._thread = threading.Thread(target=self._main, args=(record,), name="bridge-task", daemon=True)
            self._thread.start()

    def _end(self, record: Record, status: str) -> None:
        record.status, record.end_time = status, time.time()
        # Whoever the event wakes has to take the lock to read the status, and by then it is on disk.
        self._events.publish({"type": "task_status_changed", "task_id": record.task_id, "status": status})
        self._history.save(record)

    def _cancel(self, record: Record, reason: str | None = None) -> None:
        del self._queue[record.task_id]
        record.error = reason
        self._end(record, "canceled")

    def _main(self, record: Record) -> None:
        status = "failed"
        try:
            with FileIO(record.log_path, "a") as sink, (job := Job("task", sink)).as_current():
                with LOCK:
                    self._simulation.task = job
                self._snippets.wait_for_current()
                script = self._begin(record, job)
                if script:
                    status = self._run(record, job, script)
        except Exception as error:
            log.exception("Task %s could not run", record.task_id)
            record.error = f"The bridge failed: {error}"
        self._simulation.task = None
        with self._lock:
            self._queue.pop(record.task_id, None)
            self._active = self._thread = None
            if not record.ended:
                self._end(record, status)
            self._start_next()
        with suppress(OSError):
            self.log(record.task_id).save_index()

    def _begin(self, record: Record, job: Job) -> Script | None:
        with self._lock:
            script = self._queue.pop(record.task_id, None)
            if script:
                self._simulation.take_error()
                self._simulation.last_end = None
                record.status, record.run_start_time = "running", time.time()
                self._history.save(record)
                self._active = (record, job)
            return script

    def _run(self, record: Record, job: Job, script: Script) -> str:
        filename = script.path or record.script_path
        results: list[Any] = []

        def work() -> None:
            value = source.execute(script.text, filename)
            self._simulation.wait()
            results.append(to_json(value))

        self._output.set_task(job)
        try:
            with surroundings(script, filename):
                error = job.run(work)
                self._simulation.stop("interrupted" if job.stopping else "script_ended")
                self._simulation.settle()
        finally:
            self._output.set_task(None)
        record.progress = self._simulation.progress()

        if job.stopping and not results:
            return "interrupted"
        if isinstance(error, SystemExit) and not source.exit_failed(error):
            error = self._simulation.take_error()
        if error is not None and (not isinstance(error, SystemExit) or source.exit_failed(error)):
            failure = frames.Failure(error)
            if failure.truncated:
                job.sink.write(f"{failure.full}\n".encode(errors="backslashreplace"))
                failure.kept_in(record.log_path)
            record.error, record.error_details = failure.message, failure.details
            return "failed"
        if results and results[0] is not None:
            write_atomically(self._history.file(record.task_id, "json"), json.dumps(results[0]))
        return "completed"

    def interrupt(self, task_id: str) -> str:
        """Ask a task to stop, and return the protocol's name for what was done."""
        refused = {"task_id": task_id, "interrupt_requested": False}
        with self._lock:
            record = self._find(task_id, refused)
            if record.ended:
                message = f"Task {task_id} has already ended as {record.status}."
                raise CommandError("already_terminal", message, data={**refused, "status": record.status})
            if self._active is None or self._active[0] is not record:
                self._cancel(record)
                return "canceled_while_queued"
            job = self._active[1]
            with LOCK:
                method = "flag_only" if job.stopping else "flag_and_async_exc"
                self._simulation.stop("interrupted")
                job.request_stop()
            return method

    def status(self, task_id: str, max_bytes: int) -> Json:
        with self._lock:
            record = self._find(task_id)
            data = record.show("run_start_time", "depends_on", "error", "error_details", "progress")
            if task_id in self._queue:
                data["tasks_ahead"] = list(self._queue).index(task_id) + (self._active is not None)
            job = self._active[1] if self._active and self._active[0] is record else None
        if job:
            data["progress"] = self._progress(job)
        elif data["status"] == "completed":
            path = self._history.file(task_id, "json")
            with suppress(FileNotFoundError):
                fits = path.stat().st_size <= max_bytes
                data.update({"result": json.loads(path.read_bytes())} if fits else cut_result(path))
        return data

    def _progress(self, job: Job) -> Json:
        progress = self._simulation.progress()
        if job.stop_requested_at is not None:
            progress["stop_pending_seconds"] = round(time.monotonic() - job.stop_requested_at, 1)
        if job.stopping or "stalled_seconds" in progress or not progress["running"]:
            progress["stack"] = frames.stack(job.thread_id)
        return progress

    def log(self, task_id: str) -> Log:
        with self._lock:
            if task_id not in self._logs:
                self._logs = {key: kept for key, kept in self._logs.items() if key in self._history.records}
                self._logs[task_id] = Log(self._history.file(task_id, "log"))
            return self._logs[task_id]

    def newest(self, offset: int, limit: int) -> tuple[list[Json], int]:
        with self._lock:
            records = self._history.records
            page = itertools.islice(reversed(records.values()), offset, offset + limit if limit else None)
            return [record.show("depends_on", "error") for record in page], len(records)

    def health(self) -> Json:
        active = self._active
        return {"running": active[0].task_id if active else None, "queued": len(self._queue)}

    def tick(self) -> None:
        active = self._active
        if active is None:
            return
        record, job = active
        job.insist()
        if time.monotonic() - self._touched_at >= 1:
            self._touched_at = time.monotonic()
            with suppress(OSError):
                os.utime(record.log_path)
            self.log(record.task_id).lines().catch_up()

    def close(self, reason: str, patience: float) -> None:
        """Cancel the queue and interrupt the running task, giving it `patience` seconds to clean up."""
        with self._lock:
            for task_id in list(self._queue):
                self._cancel(self._history.records[task_id], reason)
            active, thread = self._active, self._thread
            if active and not active[0].ended:
                active[0].error = reason
                self.interrupt(active[0].task_id)
        if thread and thread is not threading.current_thread():
            thread.join(patience)
        with self._lock:
            if active and not active[0].ended:
                self._end(active[0], "interrupted")
