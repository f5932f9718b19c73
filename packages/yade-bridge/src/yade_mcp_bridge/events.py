"""Doorbells for clients of `GET /events`."""

from __future__ import annotations

import json
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Iterator

from .errors import Json

MAX_WAITING = 256


class Events:
    """Fans frames out to subscribers. An empty frame ends a subscription."""

    def __init__(self) -> None:
        self._queues: set[SimpleQueue[bytes]] = set()

    @contextmanager
    def subscription(self) -> Iterator[SimpleQueue[bytes]]:
        frames: SimpleQueue[bytes] = SimpleQueue()
        self._queues.add(frames)
        try:
            yield frames
        finally:
            self._queues.discard(frames)

    def publish(self, event: Json) -> None:
        frame = f"data: {json.dumps(event)}\n\n".encode()
        for frames in self._queues.copy():
            if frames.qsize() < MAX_WAITING:
                frames.put(frame)

    def close(self) -> None:
        for frames in self._queues.copy():
            frames.put(b"")
