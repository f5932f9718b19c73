"""Work that must happen on Qt's main thread."""

from __future__ import annotations

import functools
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from types import ModuleType
from typing import Any, Callable

from .jobs import current_job
from .patches import replace, when_imported

_BEAT_MILLISECONDS = 200
_BLOCKED_SECONDS = 2
_WINDOW_FUNCTIONS = ("View", "Controller", "Generator", "Inspector", "center")


def _qt_core() -> Any:
    return sys.modules.get("PyQt6.QtCore") or sys.modules.get("PyQt5.QtCore")


def application() -> Any:
    """Return Qt's application object, or None."""
    core = _qt_core()
    return core and core.QCoreApplication.instance()


class MainThread:
    """Runs functions in Qt's event loop, as soon as it is free."""

    def __init__(self, undo: ExitStack) -> None:
        core = _qt_core()
        members = {"called": core.pyqtSignal(object), "call": core.pyqtSlot(object)(lambda _, work: work())}
        self._caller = type("Caller", (core.QObject,), members)()
        self._caller.moveToThread(application().thread())
        self._caller.called.connect(self._caller.call, core.Qt.ConnectionType.QueuedConnection)
        self._beat_at = time.monotonic()
        self._timer: Any = None
        self.schedule(self._start_beating)
        undo.callback(self.schedule, lambda: self._timer.stop())
        when_imported(undo, "yade.qt", lambda module: self._wrap_windows(undo, module))
        when_imported(undo, "yade.plot", lambda module: replace(undo, module, "plot", self._on_main(module.plot)))

    def _start_beating(self) -> None:
        # The beat also lets Python run its signal handlers, which it cannot do inside Qt's loop.
        self._timer = _qt_core().QTimer()
        self._timer.timeout.connect(lambda: setattr(self, "_beat_at", time.monotonic()))
        self._timer.start(_BEAT_MILLISECONDS)

    @property
    def blocked(self) -> bool:
        return time.monotonic() - self._beat_at > _BLOCKED_SECONDS

    def schedule(self, work: Callable[[], None]) -> None:
        self._caller.called.emit(work)

    def _on_main(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def forward(*args: Any, **options: Any) -> Any:
            job = current_job()
            if job is None or threading.current_thread() is threading.main_thread():
                return function(*args, **options)
            outcome: Future[Any] = Future()

            def work() -> None:
                if outcome.set_running_or_notify_cancel():
                    try:
                        with job.as_current():
                            outcome.set_result(function(*args, **options))
                    except BaseException as error:
                        outcome.set_exception(error)
                    job.wake()

            self.schedule(work)
            try:
                while not outcome.done():
                    job.nap(0.05)
            finally:
                outcome.cancel()
            return outcome.result()

        return forward

    def _wrap_windows(self, undo: ExitStack, qt: ModuleType) -> None:
        for name in _WINDOW_FUNCTIONS:
            with suppress(AttributeError):
                replace(undo, qt, name, self._on_main(getattr(qt, name)))
        viewer = getattr(qt, "GLViewer", object)
        for name, member in list(vars(viewer).items()):
            if isinstance(member, property) and member.fset:
                replace(undo, viewer, name, member.setter(self._on_main(member.fset)))
            elif callable(member) and not name.startswith("_"):
                replace(undo, viewer, name, self._on_main(member))
