"""Python and YADE values as strict JSON."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Mapping, MappingView
from numbers import Real
from pathlib import Path
from typing import Any

from .errors import Json

MAX_BYTES = 8 * 2**20
"""The most that a reply holds of a result, and of output."""

_MAX_DEPTH = 100
_MAX_EXACT_INTEGER = 2**53
_PREVIEW_CHARACTERS = 1000


def _number(value: float) -> float | str:
    if math.isfinite(value):
        return value
    return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"


def _items(value: Any) -> Any:
    """Return what an array-like value holds, or None."""
    if isinstance(value, (list, tuple, set, frozenset, range, deque, MappingView)):
        return value
    kind = type(value)
    if "minieigen" not in kind.__module__:
        return None
    if kind.__name__.startswith("Matrix"):
        return [value.row(index) for index in range(value.rows())]
    return [value[index] for index in range(len(value))] if hasattr(kind, "__len__") else None


def to_json(value: Any, parents: tuple[int, ...] = ()) -> Any:
    """Convert recursively. What has no JSON form becomes its `str()`."""
    if value is None or isinstance(value, (str, bool)):
        return value
    if isinstance(value, float):
        return _number(value)
    if isinstance(value, int):
        # Most JSON readers would round a larger one without a word.
        return value if abs(value) <= _MAX_EXACT_INTEGER else str(value)
    if id(value) in parents or len(parents) >= _MAX_DEPTH:
        return "<circular>" if id(value) in parents else "<nested too deeply>"
    inside = (*parents, id(value))
    if type(value).__module__.startswith("numpy") and hasattr(value, "tolist"):
        plain = value.tolist()
        if type(plain) is not type(value):
            return to_json(plain, inside)
    if isinstance(value, Real):
        return _number(float(value))
    if isinstance(value, Mapping):
        return {str(key): to_json(item, inside) for key, item in value.items()}
    items = _items(value)
    return str(value) if items is None else [to_json(item, inside) for item in items]


def cut_result(path: Path) -> Json:
    """Return the fields that stand for a result too large to send, whose JSON is in a file."""
    with path.open() as file:
        preview = file.read(_PREVIEW_CHARACTERS)
    return {"result": preview + "...", "result_truncated": {"bytes": path.stat().st_size, "file": str(path)}}
