import json
import os
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import yade_mcp_bridge
from yade_mcp_bridge import history


class InAFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        self.folder = Path.cwd()


class Starting(InAFolder):
    def setUp(self):
        super().setUp()
        self.addCleanup(yade_mcp_bridge.stop)

    def test_bad_arguments_leave_nothing_behind(self):
        self.assertRaises(ValueError, yade_mcp_bridge.start, port=0, mode="window")
        self.assertRaises(RuntimeError, yade_mcp_bridge.start, port=0, mode="gui")
        self.assertRaisesRegex(ValueError, "token", yade_mcp_bridge.start, host="0.0.0.0", port=0)
        with socket.create_server(("127.0.0.1", 0)) as taken:
            self.assertRaisesRegex(RuntimeError, "another port", yade_mcp_bridge.start, port=taken.getsockname()[1])
        self.assertEqual(os.listdir(), [])

    def test_stop_undoes_start(self):
        def surroundings():
            return sys.stdout, sys.stdout.fileno(), sys.exit, sys.excepthook, sys.getswitchinterval(), sys.meta_path[:]

        before = surroundings()
        yade_mcp_bridge.start(port=0)
        self.assertRaisesRegex(RuntimeError, "already", yade_mcp_bridge.start, port=0)
        yade_mcp_bridge.stop()
        self.assertEqual(surroundings(), before)

    def test_a_second_bridge_prints_one_line_and_keeps_its_own_files(self):
        yade_mcp_bridge.start(port=0)
        command = [sys.executable, "-c", "import yade_mcp_bridge; yade_mcp_bridge.start(port=0)"]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        self.assertRegex(printed, r"\A[^\n]*http://localhost:\d+[^\n]*/.yade-mcp/bridge-2/bridge.log\n\Z")


class Remembering(InAFolder):
    def test_only_the_newest_finished_tasks_are_kept(self):
        tasks = history.History(self.folder)
        history.write_atomically(tasks.file("b", "log"), "old")
        with mock.patch.object(history, "MAX_TASKS", 2):
            for task_id, status in (("a", "running"), ("b", "completed"), ("c", "completed")):
                tasks.save(history.Record(task_id, "", "", status=status))
        self.assertEqual([entry["task_id"] for entry in json.loads(Path("tasks.json").read_text())], ["a", "c"])
        self.assertFalse(tasks.file("b", "log").exists())

    def test_an_unreadable_history_is_set_aside(self):
        Path("tasks.json").write_text('[{"format": 99, "task_id": "a"}]')
        with self.assertLogs("yade_mcp_bridge"):
            self.assertEqual(history.History(self.folder).records, {})
        self.assertIn("99", next(self.folder.glob("tasks.unreadable-*.json")).read_text())
