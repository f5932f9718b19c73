"""YADE's IPython prompt: its history, and the names that a person assigns there."""

from __future__ import annotations

import gc
import io
import json
import sys
import threading
import time
from collections import deque
from contextlib import ExitStack, nullcontext, suppress
from pathlib import Path
from typing import Any

from .errors import Json
from .events import Events
from .history import write_atomically
from .output import Output, plain_text
from .patches import replace
from .source import namespace
from .values import to_json

MAX_ENTRIES = 500
_MAX_CHARACTERS = 16_000
_MAX_CLIENTS = 256
_FORMAT = 1


def _clip(text: str) -> str:
    return text if len(text) <= _MAX_CHARACTERS else f"... [TRUNCATED]\n{text[-_MAX_CHARACTERS:]}"


class Console:
    """The cells that were run at the prompt, with a cursor for each client."""

    def __init__(self, directory: Path, events: Events) -> None:
        self._path = directory / "console_history.jsonl"
        self._cursor_path = directory / "console_cursor.json"
        self._events = events
        self._lock = threading.Lock()
        self._entries: deque[Json] = deque(maxlen=MAX_ENTRIES)
        with suppress(OSError, ValueError):
            self._entries.extend(json.loads(line) for line in self._path.read_bytes().splitlines())
        self._first_cursor = self._last_id = self._entries[-1]["id"] if self._entries else 0
        self._cursors = {"": 0}
        with suppress(OSError, ValueError, KeyError):
            self._cursors[""] = min(json.loads(self._cursor_path.read_bytes())["last_delivered_id"], self._last_id)

    def record(self, code: str, output: str, result: Any, *, success: bool) -> None:
        scalar = result is None or isinstance(result, (int, float))
        with self._lock:
            self._last_id += 1
            entry = {"format": _FORMAT, "id": self._last_id, "input": _clip(code), "output": _clip(output)}
            entry.update(result=to_json(result) if scalar else _clip(str(result)), success=success)
            self._entries.append({**entry, "timestamp": time.time()})
            write_atomically(self._path, "".join(json.dumps(kept) + "\n" for kept in self._entries))
            self._events.publish({"type": "console_entry", "entry_id": self._last_id})

    def read(self, client: str, limit: int) -> Json:
        """Return the oldest entries that `client` has not seen. Clients without a name share a cursor."""
        with self._lock:
            cursor = self._cursors.pop(client, self._first_cursor)
            unread = [entry for entry in self._entries if entry["id"] > cursor]
            entries = unread[:limit]
            self._cursors[client] = cursor = entries[-1]["id"] if entries else cursor
            if len(self._cursors) > _MAX_CLIENTS:
                del self._cursors[next(name for name in self._cursors if name)]
            if entries and not client:
                write_atomically(self._cursor_path, json.dumps({"format": _FORMAT, "last_delivered_id": cursor}))
            return {"entries": entries, "cursor": cursor, "has_more": len(unread) > limit}


class Prompt:
    """Follows the cells of a shell. Its names live apart from `__main__`, so they are copied both ways."""

    def __init__(self, shell: Any, console: Console, output: Output) -> None:
        self._shell = shell
        self._console = console
        self._output = output
        self._shared: dict[str, Any] = {}
        # The shell's namespace starts as the locals of the launcher's function, which are not the user's.
        launcher = getattr(namespace().get("userSession"), "__code__", None)
        own = {*launcher.co_varnames, *launcher.co_cellvars} if launcher else set()
        self._before = {name: value for name, value in shell.user_ns.items() if name in own}
        self._share()

    def _share(self) -> None:
        names, scope = self._shell.user_ns, namespace()
        if names is scope:
            return
        hidden = self._shell.user_ns_hidden
        for name, value in list(names.items()):
            changed = name not in self._before or self._before[name] is not value
            if changed and not (name in hidden and hidden[name] is value) and not name.startswith("__"):
                scope[name] = self._shared[name] = value
        for name in self._shared.keys() - names.keys():
            del self._shared[name]
            scope.pop(name, None)
        self._before = dict(names)

    def before_cell(self, _info: object = None) -> None:
        names, scope = self._shell.user_ns, namespace()
        for name in self._shared:
            if name in scope:
                names[name] = scope[name]
            else:
                names.pop(name, None)
        self._before = dict(names)
        self._output.cell = io.BytesIO()

    def after_cell(self, outcome: Any) -> None:
        cell, self._output.cell = self._output.cell, None
        self._share()
        if cell is not None and outcome is not None and outcome.info.raw_cell.strip():
            code = outcome.info.raw_cell.rstrip()
            self._console.record(code, plain_text(cell.getvalue()), outcome.result, success=outcome.success)


def follow_prompt(undo: ExitStack, console: Console, output: Output) -> None:
    terminal = sys.modules.get("IPython.terminal.interactiveshell")
    if terminal is None:
        return
    # YADE embeds its shell, so `get_ipython()` does not know it.
    shells = [item for item in gc.get_objects() if issubclass(type(item), terminal.TerminalInteractiveShell)]
    if hasattr(terminal, "patch_stdout"):
        # While it waits for input, the prompt would take every thread's output for itself.
        replace(undo, terminal, "patch_stdout", lambda **_: nullcontext())
    for shell in shells:
        prompt = Prompt(shell, console, output)
        for event, callback in (("pre_run_cell", prompt.before_cell), ("post_run_cell", prompt.after_cell)):
            shell.events.register(event, callback)
            undo.callback(shell.events.unregister, event, callback)
