"""Sends each piece of output to its owner.

Python's streams are routed by the thread that writes. Native code and child processes write to descriptors 1 and 2,
which belong to the whole process, so those point at one owner's file at a time. They never point at a pipe of ours:
native code that holds the GIL would fill it and deadlock.
"""

from __future__ import annotations

import ctypes
import io
import os
import re
import sys
import threading
from contextlib import ExitStack, suppress
from typing import Any

from .jobs import Job, current_job
from .patches import replace

_ESCAPES = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")
_LINE_BUFFERED = 1
_libc = ctypes.CDLL(None)


def plain_bytes(raw: bytes) -> bytes:
    """Remove colour codes."""
    return _ESCAPES.sub(b"", raw) if b"\x1b" in raw else raw


def plain_text(raw: bytes) -> str:
    return plain_bytes(raw).decode(errors="replace")


class _Route(io.RawIOBase):
    def __init__(self, output: Output, descriptor: int) -> None:
        self._output = output
        self._descriptor = descriptor
        self.terminal = io.FileIO(os.dup(descriptor), "w")
        self.name = "<stdout>" if descriptor == 1 else "<stderr>"

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stay open: every task and snippet shares this stream."""

    def fileno(self) -> int:
        # Not the owner's own descriptor, whose number is reused once the owner has ended.
        return self._descriptor if self._output.sink() else self.terminal.fileno()

    def isatty(self) -> bool:
        return not self._output.sink() and self.terminal.isatty()

    def write(self, data: Any) -> int:
        sink = self._output.sink()
        cell = self._output.cell
        if sink is None and cell is not None and threading.current_thread() is threading.main_thread():
            cell.write(data)
        rest = memoryview(data).cast("B")
        size = len(rest)
        # ValueError: the owner ended, and closed its file, since `sink` was read.
        with suppress(ValueError):
            while rest:
                rest = rest[(sink or self.terminal).write(rest) or 0 :]
        return size


class Output:
    """Owns `sys.stdout`, `sys.stderr` and descriptors 1 and 2 while the bridge runs."""

    def __init__(self, undo: ExitStack) -> None:
        self.cell: io.BytesIO | None = None
        """Also gets what the prompt writes, while a cell runs."""
        self._task: Job | None = None
        self._snippet: Job | None = None
        self._snippet_is_alone = False
        self._lock = threading.Lock()
        self._routes = {descriptor: _Route(self, descriptor) for descriptor in (1, 2)}
        self._streams = {"stdout": self._stream(1), "stderr": self._stream(2)}
        for name, stream in self._streams.items():
            self._keep_on_terminal(undo, getattr(sys, name))
            replace(undo, sys, name, stream)
        with suppress(ValueError):
            _libc.setvbuf(ctypes.c_void_p.in_dll(_libc, "stdout"), None, _LINE_BUFFERED, ctypes.c_size_t(0))
        undo.callback(self.set_task, None)
        undo.callback(self.set_snippet, None)

    def _stream(self, descriptor: int) -> io.TextIOWrapper:
        route: Any = self._routes[descriptor]
        return io.TextIOWrapper(route, encoding="utf-8", errors="backslashreplace", write_through=True)

    def _keep_on_terminal(self, undo: ExitStack, stream: Any) -> None:
        """Move an old stream to the terminal's own descriptor: the prompt draws itself through it."""
        stream.flush()
        buffer = getattr(stream, "buffer", None)
        raw = getattr(buffer, "raw", buffer)
        if isinstance(raw, io.FileIO) and not raw.closefd and raw.fileno() in self._routes:
            undo.callback(io.FileIO.__init__, raw, raw.fileno(), "w", closefd=False)
            io.FileIO.__init__(raw, self._routes[raw.fileno()].terminal.fileno(), "w", closefd=False)

    def sink(self) -> io.FileIO | None:
        """Return the file for what this thread writes, or None for the terminal."""
        job = current_job()
        if job is None and threading.get_ident() != threading.main_thread().ident:
            job = self._task or self._snippet
        return job.sink if job else None

    def set_task(self, job: Job | None) -> None:
        with self._lock:
            self._task = job
            # A snippet may have begun just before the task did.
            self._snippet_is_alone = job is None
            self._redirect()

    def set_snippet(self, job: Job | None) -> None:
        with self._lock:
            self._snippet = job
            # A task that is busy in Python keeps the descriptors, since its log must not lose a line.
            self._snippet_is_alone = self._task is None or self._task.parked
            self._redirect()

    def _redirect(self) -> None:
        owner = self._snippet if self._snippet and self._snippet_is_alone else self._task
        _libc.fflush(None)
        for descriptor, route in self._routes.items():
            os.dup2((owner.sink if owner else route.terminal).fileno(), descriptor)
        if self._task is None:
            # A script that replaced a stream and failed must not take everybody's output with it.
            vars(sys).update(self._streams)
