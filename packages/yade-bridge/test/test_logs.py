import random
import re
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from yade_mcp_bridge import logs

BIG = 10**9


def split(text):
    lines = re.split(r"\r\n|\r|\n", text)
    return lines[:-1] if lines[-1] == "" else lines


class Paging(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "task.log")
        self.path.touch()
        small_blocks = mock.patch.object(logs, "BLOCK_BYTES", 32)
        small_blocks.start()
        self.addCleanup(small_blocks.stop)

    def test_pages_of_a_growing_log_agree_with_reading_it_whole(self):
        rng = random.Random(1)
        log, text = logs.Log(self.path), ""
        for _ in range(600):
            piece = "".join(rng.choices("abé ", k=rng.randrange(8))) + rng.choice(["\n", "\r", "\r\n", "\n\n"])
            text += piece
            with self.path.open("ab") as file:
                file.write(piece.encode())
            needle, limit, skip = rng.choice(["", "", "a", "é "]), rng.randrange(12), rng.randrange(40)
            lines = [line for line in split(text) if needle in line]

            end = max(len(lines) - skip, 0)
            start = max(end - limit, 0)
            page = log.lines(needle).page(limit, skip, None, BIG, ended=False)
            self.assertEqual(page["output"], "\n".join(lines[start:end]))
            self.assertEqual(page["pagination"]["total_lines"], len(lines))
            self.assertEqual(page["pagination"]["line_range"], f"{start + 1}-{end}" if end > start else "0-0")

            cursor = rng.randrange(len(lines) + 1)
            page = log.lines(needle).page(limit, 0, cursor, BIG, ended=True)
            self.assertEqual(page["output"], "\n".join(lines[cursor : cursor + limit]))
            self.assertEqual(page["pagination"]["next_cursor"], min(cursor + limit, len(lines)))

    def test_a_line_longer_than_a_block_is_split_between_characters(self):
        self.path.write_bytes(("x" + "✓" * 50).encode())
        page = logs.Log(self.path).lines().page(100, 0, None, BIG, ended=True)
        self.assertEqual(page["output"].replace("\n", ""), "x" + "✓" * 50)

    def test_a_page_is_bounded_and_says_so(self):
        self.path.write_bytes(b"1111\n2222\n3333\n")
        lines = logs.Log(self.path).lines()
        newest, oldest = lines.page(3, 0, None, 10, ended=True), lines.page(3, 0, 0, 10, ended=True)
        self.assertEqual((newest["output"], newest["pagination"]["line_range"]), ("2222\n3333", "2-3"))
        self.assertEqual((oldest["output"], oldest["pagination"]["next_cursor"]), ("1111\n2222", 2))
        self.assertEqual(newest["output_truncated"], {"file": str(self.path)})

    def test_a_filter_sees_through_colours(self):
        self.path.write_bytes(b"\x1b[31mred\x1b[0m light\nother\n")
        page = logs.Log(self.path).lines("red light").page(5, 0, None, BIG, ended=True)
        self.assertEqual(page["output"], "red light")
