import ast
import gc
import unittest

from yade_mcp_bridge import source


class Parsing(unittest.TestCase):
    def test_another_parse_in_the_middle_of_ours_does_no_harm(self):
        # A collection is where another thread gets in; this callback plays that thread, once.
        turns = [1]

        def interfere(*_):
            if turns:
                turns.pop()
                ast.parse("1")

        code = "result = [" + "1, " * 5000 + "]"
        gc.collect()
        gc.callbacks.append(interfere)
        self.addCleanup(gc.callbacks.remove, interfere)
        self.assertEqual(len(source.execute(code, "<test>")), 5000)
