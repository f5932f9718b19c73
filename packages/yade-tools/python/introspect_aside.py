"""Runs introspect.py beside the YADE that a bridge lives in, which may be on another machine."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from typing import Any


def run(source: str) -> Any:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with tempfile.NamedTemporaryFile() as file:
        done = subprocess.run([sys.executable, "-c", source, file.name], env=environment, capture_output=True)
        if done.returncode:
            raise RuntimeError(f"Reading the documentation failed: {done.stderr.decode(errors='replace')[-2000:]}")
        return json.load(file)
