"""The HTTP transport."""

from __future__ import annotations

import json
import logging
import socket
import socketserver
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from queue import Empty
from typing import Any

from .access import Access
from .commands import Commands
from .errors import CommandError, Json
from .events import Events
from .version import VERSION

MAX_BODY_BYTES = 16 * 2**20
KEEPALIVE_SECONDS = 15

log = logging.getLogger(__package__)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def log_message(self, format: str, *args: Any) -> None:
        log.warning(format, *args)

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            with suppress(ConnectionError):
                super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def _head(self, status: int, *headers: str) -> bytes:
        lines = (f"HTTP/1.1 {status} {HTTPStatus(status).phrase}", f"Server: pyne-yade-bridge/{VERSION}", *headers)
        return "\r\n".join((*lines, "", "")).encode()

    def _reply(self, status: int, body: Json) -> None:
        payload = json.dumps(body, allow_nan=False).encode()
        closing = ("Connection: close",) if self.close_connection else ()
        head = self._head(status, "Content-Type: application/json", f"Content-Length: {len(payload)}", *closing)
        self.wfile.write(head + payload)

    def _read_body(self) -> bytes:
        length = self.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.headers or not length.isdecimal():
            self.close_connection = True
            raise CommandError("length_required", "Send the body with a Content-Length, not chunked.", status=411)
        if int(length) > MAX_BODY_BYTES:
            self.close_connection = True
            raise CommandError("too_large", f"A request may be {MAX_BODY_BYTES} bytes at most.", status=413)
        return self.rfile.read(int(length))

    def _read_request(self) -> Json:
        # The body is read even for a refusal: closing on unread bytes would reset the connection under the reply.
        raw = self._read_body()
        self.server.access.check(self.headers)
        if (raw or "Content-Type" in self.headers) and self.headers.get_content_type() != "application/json":
            raise CommandError("unsupported_media_type", "Send Content-Type: application/json.", status=415)
        try:
            body = json.loads(raw or b"{}")
        except (ValueError, RecursionError) as error:
            raise CommandError("invalid_json", "The body is not JSON.", {"error": str(error)}, status=400) from None
        if not isinstance(body, dict):
            raise CommandError("invalid_json", "The body must be a JSON object.", {"field": "body"}, status=400)
        return body

    def do_POST(self) -> None:
        try:
            request = self._read_request()
            status, body = self.server.commands.run(self.path.partition("?")[0][1:], request)
        except CommandError as error:
            status, body = error.status, {"type": "error", **error.body}
        self._reply(status, body)

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        try:
            self.server.access.check(self.headers)
            if path == "/health":
                self._reply(200, self.server.commands.health())
            elif path == "/events":
                self._stream_events()
            else:
                raise CommandError("not_found", "GET serves /health and /events.", status=404)
        except CommandError as error:
            self._reply(error.status, error.body)

    def _stream_events(self) -> None:
        self.close_connection = True
        with self.server.events.subscription() as frames:
            head = self._head(200, "Content-Type: text/event-stream", "Cache-Control: no-cache", "Connection: close")
            frame = head + b": connected\n\n"
            while frame:
                self.wfile.write(frame)
                try:
                    frame = frames.get(timeout=KEEPALIVE_SECONDS)
                except Empty:
                    frame = b": keepalive\n\n"


class Server(socketserver.ThreadingTCPServer):
    """Takes its port at once, so that a busy one fails before anything else is set up, and serves later."""

    allow_reuse_address = True
    daemon_threads = True
    block_on_close = False
    request_queue_size = socket.SOMAXCONN
    commands: Commands

    def __init__(self, host: str, port: int, access: Access, events: Events) -> None:
        self.access = access
        self.events = events
        self.connections: set[socket.socket] = set()
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            raise RuntimeError(
                f"Cannot listen on {host}:{port} ({error.strerror}). Each YADE takes a port from 9000 upwards for its "
                "own prompt, and another bridge may be running: pass another port, such as start(port=9102)."
            ) from None

    def serve(self, commands: Commands) -> None:
        self.commands = commands
        threading.Thread(target=self.serve_forever, args=(0.2,), name="bridge-http", daemon=True).start()

    def handle_error(self, _request: object, _address: object) -> None:
        log.exception("A request failed")

    def stop(self) -> None:
        self.shutdown()
        self.events.close()
        for connection in self.connections.copy():
            # Only the reading side, so that a reply in progress still goes out.
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RD)
