"""A piece of the user's code on a thread, and how it is stopped."""

from __future__ import annotations

import ctypes
import sys
import threading
import time
import weakref
from contextlib import contextmanager, suppress
from io import FileIO
from types import FrameType
from typing import Callable, Iterator, NoReturn

from .frames import is_ours

LOCK = threading.RLock()
"""Guards the simulation's state. Exceptions are sent only under it, so none lands in the middle of a change."""

_RESEND_SECONDS = 0.5
_CLEAN_UP_SECONDS = 10

_local = threading.local()


def current_job() -> Job | None:
    """Return the job on whose behalf this thread runs."""
    return getattr(_local, "job", None)


def _raise_interrupt(*_: object) -> NoReturn:
    raise Interrupt


class Interrupt(BaseException):
    """Ends a task that was interrupted, or a snippet whose time is up."""

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        job = current_job()
        if job:
            job.unwinding.add(self)

    def __del__(self) -> None:
        # A bare `except:` has just dropped this exception. One sent from outside would nearly always land in the same
        # `try` again, so it is raised by a trace function on the very next line, which is outside that `try`.
        job = current_job()
        if job and job.insisting and all(other is self for other in job.unwinding):
            frame: FrameType = sys._getframe(1)
            if not is_ours(frame.f_code.co_filename):
                frame.f_trace = _raise_interrupt
                sys.settrace(lambda *_: None)


def send_interrupt(thread_id: int) -> None:
    """Raise `Interrupt` in another thread, when it next runs Python code."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(Interrupt))


class Job:
    """A snippet or a task."""

    def __init__(self, kind: str, sink: FileIO) -> None:
        self.kind = kind
        self.sink = sink
        self.thread_id: int | None = None
        """Set while the user's code runs."""
        self.stop_requested_at: float | None = None
        self.beside_task = False
        """Whether this is a snippet that runs while a task does."""
        self.used_run = False
        self.parked = False
        """Whether the thread waits in the bridge, where it notices a stop by itself."""
        self.stepping = False
        self.insisting = False
        self.unwinding: weakref.WeakSet[Interrupt] = weakref.WeakSet()
        self._sent_at = 0.0
        # A bare lock: an exception can land inside an Event's Python code, and SimpleQueue.get blocks for ever when a
        # very short timeout passes before it begins to wait.
        self._asleep = threading.Lock()
        self._asleep.acquire()

    @property
    def stopping(self) -> bool:
        return self.stop_requested_at is not None

    def check(self) -> None:
        if self.stopping:
            raise Interrupt

    @contextmanager
    def as_current(self) -> Iterator[None]:
        outer = current_job()
        _local.job = self
        try:
            yield
        finally:
            _local.job = outer

    def run(self, work: Callable[[], None]) -> BaseException | None:
        """Do `work` on this thread, open to interruption, and return what it raised."""
        trace = sys.gettrace()
        try:
            try:
                self.thread_id = threading.get_ident()
                self.check()
                work()
            finally:
                self._disarm()
        except BaseException as error:
            self._disarm()
            return error
        finally:
            if self.stopping:
                sys.settrace(trace)
        return None

    def _disarm(self) -> None:
        with LOCK:
            self.thread_id = None
            self.insisting = False
        # An exception that is on its way lands in this call.
        self.wake()

    def request_stop(self) -> None:
        with LOCK:
            if self.stopping:
                return
            self.stop_requested_at = self._sent_at = time.monotonic()
            if self.thread_id and not self.parked and not self.stepping:
                send_interrupt(self.thread_id)
        self.wake()

    def insist(self) -> None:
        """Interrupt again a job that has not stopped, leaving its `finally` blocks time to finish."""
        with LOCK:
            patience = _CLEAN_UP_SECONDS if self.unwinding else _RESEND_SECONDS
            if self.stopping and self.thread_id and not self.parked and time.monotonic() - self._sent_at > patience:
                self._sent_at = time.monotonic()
                self.insisting = True
                send_interrupt(self.thread_id)

    def wake(self) -> None:
        with suppress(RuntimeError):
            self._asleep.release()

    def nap(self, seconds: float) -> bool:
        """Sleep, and say whether `wake` cut it short."""
        return self._asleep.acquire(timeout=seconds)
