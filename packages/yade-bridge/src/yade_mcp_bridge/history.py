"""The record of tasks, kept on disk at every change."""

from __future__ import annotations

import json
import logging
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path

from .errors import Json

MAX_TASKS = 1024
_FORMAT = 1

log = logging.getLogger(__package__)


@dataclass
class Record:
    """What is known of a task. Its result and its log are files beside the history."""

    task_id: str
    script_path: str
    log_path: str
    description: str = ""
    task_type: str = "script"
    script_name: str = ""
    status: str = "pending"
    start_time: float = field(default_factory=time.time)
    """When it was submitted."""
    run_start_time: float | None = None
    end_time: float | None = None
    depends_on: str | None = None
    error: str | None = None
    error_details: Json | None = None
    progress: Json | None = None

    @property
    def ended(self) -> bool:
        return self.status not in ("pending", "running")

    def show(self, *optional: str) -> Json:
        """Return the fields that every reply has, and those of `optional` that are set."""
        names = ("task_id", "task_type", "script_path", "description", "status", "start_time", "end_time", *optional)
        shown = {name: getattr(self, name) for name in names if getattr(self, name) is not None}
        return {**shown, "elapsed_time": max((self.end_time or time.time()) - self.start_time, 0)}


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


class History:
    """The newest tasks, oldest first. The caller serialises access."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._path = directory / "tasks.json"
        self.records: dict[str, Record] = {}
        self._serialised: dict[str, str] = {}
        for record in self._load():
            self.records[record.task_id] = record
            if not record.ended:
                self._mark_lost(record)
            self._serialise(record)
        if self.records:
            self._write()

    def file(self, task_id: str, extension: str) -> Path:
        return self._directory / "logs" / f"task_{task_id}.{extension}"

    def new_id(self) -> str:
        task_id = secrets.token_hex(4)
        return self.new_id() if task_id in self.records else task_id

    def _load(self) -> list[Record]:
        names = {entry.name for entry in fields(Record)}
        try:
            entries = json.loads(self._path.read_bytes())
            if not all(entry.get("format", _FORMAT) == _FORMAT and entry["task_id"].isalnum() for entry in entries):
                raise ValueError("unknown format")
            return [Record(**{name: entry[name] for name in names & entry.keys()}) for entry in entries]
        except FileNotFoundError:
            return []
        except (ValueError, TypeError, AttributeError, KeyError):
            aside = self._path.with_name(f"tasks.unreadable-{int(time.time())}.json")
            log.exception("Cannot read the history; it is kept as %s", aside)
            self._path.replace(aside)
            return []

    def _mark_lost(self, record: Record) -> None:
        was_running = record.status == "running"
        record.end_time = record.run_start_time or record.start_time
        # The log of a running task is touched every second, so its time is that of the last sign of life.
        with suppress(OSError):
            record.end_time = max(record.end_time, self.file(record.task_id, "log").stat().st_mtime)
        record.status = "failed" if was_running else "canceled"
        record.error = f"The YADE process died while this task was {'running' if was_running else 'queued'}."
        record.error_details = {"exception_type": "ProcessDied"}

    def _serialise(self, record: Record) -> None:
        self._serialised[record.task_id] = json.dumps({"format": _FORMAT, **vars(record)})

    def _write(self) -> None:
        try:
            write_atomically(self._path, "[" + ",\n".join(self._serialised.values()) + "]\n")
        except OSError:
            # A full disk must not stop tasks from being interrupted or reported.
            log.exception("Cannot save the history")

    def save(self, record: Record) -> None:
        self.records[record.task_id] = record
        self._serialise(record)
        excess = len(self.records) - MAX_TASKS
        for task_id in [old.task_id for old in self.records.values() if old.ended][:excess] if excess > 0 else ():
            del self.records[task_id], self._serialised[task_id]
            for extension in ("log", "index", "json", "py"):
                self.file(task_id, extension).unlink(missing_ok=True)
        self._write()
