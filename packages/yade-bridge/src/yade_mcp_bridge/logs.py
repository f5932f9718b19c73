"""Pages of a task's log, at a cost that does not grow with the log."""

from __future__ import annotations

import json
import threading
from bisect import bisect_right
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from .errors import Json
from .output import plain_bytes

BLOCK_BYTES = 128 * 1024
"""The log is indexed in blocks of whole lines. A line longer than a block counts as several."""

_FORMAT = 1
_MAX_FILTERS = 8


def _whole_lines(block: bytes) -> bytes:
    # A final "\r" may be the first half of "\r\n", so it waits for the next block.
    end = max(block.rfind(b"\n"), block.rfind(b"\r", 0, -1)) + 1
    if end:
        return block[:end]
    end = len(block) - 1
    while end > len(block) - 4 and block[end] & 0xC0 == 0x80:
        end -= 1
    return block[:end]


class Lines:
    """The lines of a log that contain a text. Every byte is indexed once, as the log grows."""

    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._needle = text.encode(errors="replace")
        self._lock = threading.RLock()
        self.offsets = [0]
        """Where each block starts. The last one is still growing."""
        self.counts = [0]
        """How many lines come before each block."""

    def _select(self, block: bytes) -> list[bytes]:
        if not self._needle:
            return block.splitlines()
        if self._needle not in plain_bytes(block):
            return []
        return [line for line in block.splitlines() if self._needle in plain_bytes(line)]

    def _count(self, block: bytes) -> int:
        if self._needle or b"\r" in block:
            return len(self._select(block))
        return block.count(b"\n") or 1

    def _index(self, file: BinaryIO) -> bytes:
        """Index the full blocks that are new, and return the rest."""
        size = file.seek(0, 2)
        with self._lock:
            if size < self.offsets[-1]:
                self.offsets, self.counts = [0], [0]
            while True:
                file.seek(self.offsets[-1])
                block = file.read(max(0, min(BLOCK_BYTES, size - self.offsets[-1])))
                if len(block) < BLOCK_BYTES:
                    return block
                block = _whole_lines(block)
                self.counts.append(self.counts[-1] + self._count(block))
                self.offsets.append(self.offsets[-1] + len(block))

    def catch_up(self) -> None:
        with suppress(FileNotFoundError), self._path.open("rb") as file:
            self._index(file)

    def page(self, limit: int, skip: int, cursor: int | None, max_bytes: int, *, ended: bool) -> Json:
        """Return `limit` lines: those after `cursor`, or else the last but `skip`."""
        try:
            file = self._path.open("rb")
        except FileNotFoundError:
            return _page([], 0, 0, 0)
        with file:
            return self._read(file, limit, skip, cursor, max_bytes, ended)

    def _read(self, file: BinaryIO, limit: int, skip: int, cursor: int | None, max_bytes: int, ended: bool) -> Json:
        with self._lock:
            rest = self._index(file)
            last = len(self.offsets) - 1
        tail = self._select(rest)
        total = self.counts[last] + len(tail)
        # A cursor does not pass a line that is still being written.
        unfinished = b"" if ended else rest[max(rest.rfind(b"\n"), rest.rfind(b"\r")) + 1 :]
        complete = total - len(self._select(unfinished))
        if cursor is None:
            wanted = range(total - skip - 1, max(total - skip - limit, 0) - 1, -1)
        else:
            wanted = range(cursor, min(cursor + limit, complete))

        found: list[bytes] = []
        number, block, room = last, tail, max_bytes
        for line in wanted:
            if not 0 <= line - self.counts[number] < len(block):
                number = bisect_right(self.counts, line, 0, last + 1) - 1
                file.seek(self.offsets[number])
                block = tail if number == last else self._select(file.read(self.offsets[number + 1] - file.tell()))
            text = block[line - self.counts[number]]
            room -= len(text) + 1
            if room < 0 and found:
                break
            found.append(text if room >= -1 else text[:max_bytes] + b"... [TRUNCATED]")

        start = max(total - skip, 0) - len(found) if cursor is None else min(cursor, complete)
        page = _page(found[::-1] if cursor is None else found, start, total, complete)
        if room < -1 or len(found) < len(wanted):
            page["output_truncated"] = {"file": str(self._path)}
        return page


def _page(lines: list[bytes], start: int, total: int, complete: int) -> Json:
    end = start + len(lines)
    return {
        "output": plain_bytes(b"\n".join(lines)).decode(errors="replace"),
        "pagination": {
            "total_lines": total,
            "line_range": f"{start + 1}-{end}" if lines else "0-0",
            "next_cursor": min(end, complete),
            "has_more": end < complete,
        },
    }


class Log:
    """A task's log file, with an index for all lines and for each recent filter."""

    def __init__(self, path: Path) -> None:
        self._index_path = path.with_suffix(".index")
        self._path = path
        self._all = Lines(path, "")
        self._filtered: dict[str, Lines] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):
            saved = json.loads(self._index_path.read_bytes())
            if saved["format"] == _FORMAT:
                self._all.offsets, self._all.counts = saved["offsets"], saved["counts"]

    def lines(self, text: str = "") -> Lines:
        if not text:
            return self._all
        lines = self._filtered.pop(text, None) or Lines(self._path, text)
        self._filtered = {**dict(list(self._filtered.items())[1 - _MAX_FILTERS :]), text: lines}
        return lines

    def save_index(self) -> None:
        """Keep the index of a finished log, so that its pages are as cheap after a restart."""
        self._all.catch_up()
        if len(self._all.offsets) > 1:
            saved = {"format": _FORMAT, "offsets": self._all.offsets, "counts": self._all.counts}
            self._index_path.write_text(json.dumps(saved))
