"""Stacks and tracebacks, without the bridge's own frames."""

from __future__ import annotations

import os
import sys
import threading
import traceback
from types import FrameType

from .errors import Json

MAX_TRACEBACK_LINES = 80
_MAX_MESSAGE_CHARACTERS = 16_000
_MAX_LINE_CHARACTERS = 4000
_PACKAGE = os.path.dirname(__file__) + os.sep


def is_ours(filename: str) -> bool:
    return filename.startswith(_PACKAGE)


def python_threads() -> list[threading.Thread]:
    """Return the threads that Python started, without the stand-ins that it makes for native ones."""
    return [thread for thread in threading.enumerate() if type(thread).__name__ != "_DummyThread"]


def _outermost(frame: FrameType) -> FrameType:
    while frame.f_back:
        frame = frame.f_back
    return frame


def is_runner(thread_id: int, frame: FrameType) -> bool:
    """Say whether this is YADE's own thread, inside the command of a PyRunner."""
    code = _outermost(frame).f_code
    # After a SystemExit that the bridge could not prevent, the thread hangs in Python's shutdown.
    entered = code.co_filename == "<string>" or code.co_name in ("_shutdown", "show_unless_runner")
    return entered and all(thread.ident != thread_id for thread in python_threads())


def runner_threads() -> list[int]:
    return [thread_id for thread_id, frame in sys._current_frames().items() if is_runner(thread_id, frame)]


def stack(thread_id: int | None) -> str:
    """Return where the user's code is on that thread and in any PyRunner, outermost call first."""
    frames = sys._current_frames()
    lines: list[str] = []
    for ident in (thread_id, *runner_threads()):
        if ident not in frames:
            continue
        entries = traceback.extract_stack(frames[ident])
        start = next((i for i, entry in enumerate(entries) if entry.name == "run" and is_ours(entry.filename)), 0)
        theirs = [entry for entry in entries[start:] if not is_ours(entry.filename)]
        lines += traceback.format_list(theirs[-MAX_TRACEBACK_LINES // 2 :])
    return "".join(lines).rstrip()


def _hide_ours(report: traceback.TracebackException | None) -> None:
    if report:
        report.stack[:] = [entry for entry in report.stack if not is_ours(entry.filename)]
        _hide_ours(report.__cause__)
        _hide_ours(report.__context__)


class Failure:
    """An exception of the user's code, as the protocol reports it."""

    def __init__(self, error: BaseException) -> None:
        report = traceback.TracebackException.from_exception(error)
        _hide_ours(report)
        self.full = "".join(report.format()).rstrip()
        lines = self.full.split("\n")[-MAX_TRACEBACK_LINES:]
        self.message = "\n".join(line[:_MAX_LINE_CHARACTERS] for line in lines)[-_MAX_MESSAGE_CHARACTERS:]
        self.truncated = self.message != self.full
        self.details: Json = {"exception_type": type(error).__name__, "traceback": self.message}

    def kept_in(self, path: object) -> None:
        """Note the file that holds the whole traceback."""
        self.details.update(traceback_truncated=True, log_file=str(path))
