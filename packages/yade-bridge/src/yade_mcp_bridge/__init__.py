"""Lets an agent run code and long simulations inside a live YADE process, over HTTP."""

from __future__ import annotations

import os

from .bridge import Bridge
from .version import VERSION

__all__ = ["__version__", "start", "stop"]
__version__ = VERSION

_running: list[Bridge] = []


def start(host: str = "localhost", port: int = 9002, mode: str = "auto", token: str | None = None) -> None:
    """Start the bridge, print its address and return.

    `port` 0 picks a free port. `mode` is "gui" (snippets run on Qt's main thread), "console" or "auto". Clients must
    send `token`, by default $YADE_MCP_BRIDGE_TOKEN, if there is one; any host but loopback requires it.
    """
    if mode not in ("auto", "gui", "console"):
        raise ValueError(f"mode must be 'auto', 'gui' or 'console', not {mode!r}")
    if _running:
        raise RuntimeError(f"The bridge is already listening on {_running[0].url}; call yade_mcp_bridge.stop() first.")
    bridge = Bridge(host, port, mode, token or os.environ.get("YADE_MCP_BRIDGE_TOKEN") or None)
    _running.append(bridge)
    print(f"YADE MCP bridge on {bridge.url} ({bridge.mode} mode), log: {bridge.log_path}", flush=True)


def stop() -> None:
    """Interrupt the running task, cancel the queued ones, close the port and leave YADE as it was found."""
    if _running:
        _running.pop().close()
