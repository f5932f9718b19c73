"""The protocol's commands: fields in, envelope out."""

from __future__ import annotations

import logging
import tokenize
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from .console import Console
from .errors import CommandError, Fields, Json
from .script import Script
from .snippets import Snippets
from .tasks import Tasks
from .values import MAX_BYTES

MAX_SCRIPT_BYTES = 16 * 2**20

log = logging.getLogger(__package__)


def _read_script(name: str) -> tuple[str, str]:
    details = {"field": "script_path"}
    try:
        path = Path(name).expanduser().absolute()
        if path.stat().st_size > MAX_SCRIPT_BYTES or not path.is_file():
            raise ValueError(f"it is not a file of at most {MAX_SCRIPT_BYTES} bytes")
        with tokenize.open(path) as file:
            return str(path), file.read()
    except FileNotFoundError:
        message = f"There is no {path} on YADE's machine. Check 'script_path', or send the script itself as 'code'."
        raise CommandError("script_not_found", message, details) from None
    except (SyntaxError, UnicodeDecodeError):
        message = f"The 'script_path' {name} is not UTF-8. Save it as UTF-8, or declare '# coding: latin-1' in line 1."
        raise CommandError("script_read_error", message, details) from None
    except (OSError, ValueError, RuntimeError) as error:
        raise CommandError("script_read_error", f"Cannot read the 'script_path' {name}: {error}", details) from None


def _max_bytes(fields: Fields) -> int:
    return min(fields.count("max_bytes", MAX_BYTES, least=1024), MAX_BYTES)


@dataclass
class Commands:
    """Dispatches requests to the parts of the bridge."""

    snippets: Snippets
    tasks: Tasks
    console: Console
    health: Callable[[], Json]

    def run(self, name: str, request: Json) -> tuple[int, Json]:
        """Answer with an HTTP status and a body."""
        command = _COMMANDS.get("execute_task" if name == "yade_task" else name)
        if command is None:
            details = {"available_commands": sorted(_COMMANDS)}
            raise CommandError("unknown_command", f"Unknown command '{name}'.", details, status=404)
        kind = f"{name}_result" if name in ("execute_code", "console_history") else "result"
        request_id = request.get("request_id")
        envelope = {"type": kind, "request_id": request_id if isinstance(request_id, (str, int)) else "unknown"}
        try:
            return 200, {**envelope, "ok": True, **command(self, Fields(request))}
        except CommandError as error:
            return error.status, {**envelope, **error.body}
        except Exception as error:
            log.exception("%s failed", name)
            failure = CommandError("internal_error", f"The bridge failed: {error}", {"error": repr(error)})
            return 500, {**envelope, "type": "error", **failure.body}

    def execute_code(self, fields: Fields) -> Json:
        timeout = fields.count("timeout_ms", 10_000, least=1) / 1000
        return {"data": self.snippets.execute(fields.required("code"), timeout, _max_bytes(fields))}

    def execute_task(self, fields: Fields) -> Json:
        code = fields.text("code")
        if code and fields.text("script_path"):
            raise fields.invalid("code", "left out when 'script_path' is given")
        description, args, depends_on = fields.text("description"), fields.texts("args"), fields.text("depends_on")
        path, source = (None, code) if code else _read_script(fields.required("script_path"))
        shown_path = fields.text("script_path") or None
        return {"data": self.tasks.submit(Script(path, source, args), shown_path, description, depends_on or None)}

    def check_task_status(self, fields: Fields) -> Json:
        task_id, max_bytes = fields.required("task_id"), _max_bytes(fields)
        limit, skip = fields.count("limit", 64), fields.count("skip_newest", 0)
        cursor = fields.count("cursor", 0) if fields.has("cursor") else None
        if cursor is not None and skip:
            raise fields.invalid("skip_newest", "left out when 'cursor' is given")
        # The status is read first: when it says that the task has ended, the log that follows is complete.
        status = self.tasks.status(task_id, max_bytes)
        lines = self.tasks.log(task_id).lines(fields.text("filter_text"))
        return {"data": {**status, **lines.page(limit, skip, cursor, max_bytes, ended="end_time" in status)}}

    def list_tasks(self, fields: Fields) -> Json:
        offset, limit = fields.count("offset", 0), fields.count("limit", 64)
        entries, total = self.tasks.newest(offset, limit)
        return {"data": entries, "pagination": {"total_count": total, "offset": offset, "limit": limit}}

    def interrupt_task(self, fields: Fields) -> Json:
        task_id = fields.required("task_id")
        return {"data": {"task_id": task_id, "interrupt_requested": True, "method": self.tasks.interrupt(task_id)}}

    def console_history(self, fields: Fields) -> Json:
        data = self.console.read(fields.text("client_id"), fields.count("limit", 20))
        return {"status": "success", "message": "OK", "data": data}


_COMMANDS: dict[str, Callable[[Commands, Fields], Json]] = {
    "check_task_status": Commands.check_task_status,
    "console_history": Commands.console_history,
    "execute_code": Commands.execute_code,
    "execute_task": Commands.execute_task,
    "interrupt_task": Commands.interrupt_task,
    "list_tasks": Commands.list_tasks,
}
