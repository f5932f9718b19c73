"""Puts the parts together, and takes them apart again."""

from __future__ import annotations

import atexit
import fcntl
import importlib
import itertools
import logging
import os
import signal
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from types import FrameType
from typing import Callable

from .access import Access
from .commands import Commands
from .console import Console, follow_prompt
from .errors import Json
from .events import Events
from .gui import MainThread, application
from .headless import skip_windows
from .omega import Omega
from .output import Output
from .server import Server
from .simulation import Simulation
from .snippets import Snippets
from .tasks import Tasks
from .version import EXTENSIONS, VERSION
from .wrapping import wrap_exit, wrap_omega

_TICK_SECONDS = 0.1
_CLEAN_UP_SECONDS = 2
_SWITCH_SECONDS = 0.0005

log = logging.getLogger(__package__)


def _claim_directory(undo: ExitStack) -> Path:
    """Lock a state directory. A second bridge in the same folder must not declare the first one's tasks dead."""
    root = Path.cwd() / ".yade-mcp"
    for number in itertools.count(1):
        directory = root if number == 1 else root / f"bridge-{number}"
        (directory / "logs").mkdir(parents=True, exist_ok=True)
        lock = undo.enter_context((directory / "lock").open("w"))
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            continue
        except OSError:
            # Some cluster file systems have no locks.
            pass
        break
    return directory


def _open_log(undo: ExitStack, path: Path) -> None:
    handler = logging.FileHandler(path, "w", encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    undo.callback(handler.close)
    undo.callback(log.removeHandler, handler)


def _start_worker(undo: ExitStack) -> Callable[[Callable[[], None]], None]:
    queue: SimpleQueue[Callable[[], None] | None] = SimpleQueue()

    def serve() -> None:
        while work := queue.get():
            work()

    threading.Thread(target=serve, name="bridge-executor", daemon=True).start()
    undo.callback(queue.put, None)
    return queue.put


class Bridge:
    """A running bridge."""

    def __init__(self, host: str, port: int, mode: str, token: str | None) -> None:
        access = Access(host, token)
        if mode == "gui" and not application():
            raise RuntimeError("mode='gui' needs Qt, and this YADE has no GUI. Use mode='console'.")
        self.mode = "gui" if mode != "console" and application() else "console"
        with suppress(ImportError):
            importlib.import_module("yade")

        with ExitStack() as undo:
            events = Events()
            server = undo.enter_context(Server(host, port, access, events))
            self.url = f"http://{host}:{server.server_address[1]}"
            self._directory = _claim_directory(undo)
            self.log_path = self._directory / "bridge.log"
            _open_log(undo, self.log_path)

            # A request needs the GIL a dozen times; at Python's 5 ms each, a busy script would make it crawl.
            undo.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(_SWITCH_SECONDS)
            output = Output(undo)
            self._simulation = Simulation(Omega())
            # A forked child, such as a worker of `multiprocessing`, has none of the bridge's threads: it is plain YADE.
            unforked = undo.enter_context(ExitStack())
            os.register_at_fork(after_in_child=unforked.close)
            wrap_omega(unforked, self._simulation)
            wrap_exit(unforked, self._simulation)
            if not application():
                skip_windows(undo)
            self._main_thread = MainThread(undo) if self.mode == "gui" else None
            schedule = self._main_thread.schedule if self._main_thread else _start_worker(undo)
            self._snippets = Snippets(self._simulation, output, self._directory / "logs", schedule)
            self._tasks = Tasks(self._simulation, output, self._snippets, events, self._directory)
            console = Console(self._directory, events)
            follow_prompt(undo, console, output)

            self._watch(undo)
            server.serve(Commands(self._snippets, self._tasks, console, self._health))
            undo.callback(server.stop)
            self._end_tasks_on_exit(unforked)
            self._undo = undo.pop_all()
        log.info("Listening on %s in %s mode", self.url, self.mode)

    def _watch(self, undo: ExitStack) -> None:
        closed = threading.Event()

        def watch() -> None:
            while not closed.wait(_TICK_SECONDS):
                try:
                    self._simulation.tick()
                    self._snippets.tick()
                    self._tasks.tick()
                except Exception:
                    log.exception("The watcher failed")

        threading.Thread(target=watch, name="bridge-watcher", daemon=True).start()
        undo.callback(closed.set)

    def _end_tasks_on_exit(self, undo: ExitStack) -> None:
        pid = os.getpid()

        def on_exit() -> None:
            self._tasks.close("YADE was closed.", _CLEAN_UP_SECONDS)

        atexit.register(on_exit)
        undo.callback(atexit.unregister, on_exit)
        if threading.current_thread() is not threading.main_thread():
            return
        earlier = signal.getsignal(signal.SIGTERM)

        def on_terminate(number: int, frame: FrameType | None) -> None:
            # A child can get the signal before it has dropped this handler.
            if os.getpid() == pid:
                self._tasks.close("YADE was told to terminate.", _CLEAN_UP_SECONDS)
            if callable(earlier):
                earlier(number, frame)
            else:
                signal.signal(number, signal.SIG_DFL)
                os.kill(os.getpid(), number)

        def restore() -> None:
            # Only the main thread may do this; from another, the handler stays and finds no task.
            with suppress(ValueError):
                signal.signal(signal.SIGTERM, earlier or signal.SIG_DFL)

        signal.signal(signal.SIGTERM, on_terminate)
        undo.callback(restore)

    def _health(self) -> Json:
        executor = self._snippets.health()
        if executor["state"] == "idle" and self._main_thread and self._main_thread.blocked:
            executor["state"] = "blocked"
        return {
            "ok": True,
            "version": VERSION,
            "runtime_mode": self.mode,
            "extensions": EXTENSIONS,
            "yade_version": getattr(sys.modules.get("yade.config"), "version", None),
            "pid": os.getpid(),
            "state_directory": str(self._directory),
            "executor": executor,
            "tasks": self._tasks.health(),
            "simulation": self._simulation.progress(),
        }

    def close(self) -> None:
        self._tasks.close("The bridge was stopped.", _CLEAN_UP_SECONDS)
        self._undo.close()
