import os
import tempfile
import unittest
from contextlib import ExitStack

from yade_mcp_bridge.jobs import Job
from yade_mcp_bridge.output import Output


class Descriptors(unittest.TestCase):
    def test_a_task_that_begins_during_a_snippet_has_them_until_it_ends(self):
        with ExitStack() as undo:
            snippet, task = (
                Job(kind, undo.enter_context(tempfile.TemporaryFile(buffering=0))) for kind in ("snippet", "task")
            )
            output = Output(undo)
            output.set_snippet(snippet)
            os.write(1, b"a")
            output.set_task(task)
            os.write(1, b"b")
            output.set_task(None)
            os.write(1, b"c")
            written = [os.pread(job.sink.fileno(), 9, 0) for job in (snippet, task)]
        self.assertEqual(written, [b"ac", b"b"])
