"""Writes the documentation of this YADE as JSON to the file named by the last argument.

Run it in a process of its own: it creates functors to ask what they handle, and some classes crash when created.
"""

from __future__ import annotations

import importlib
import inspect
import json
import re
import sys
from typing import Any

_MODULES = (
    "utils",
    "pack",
    "geom",
    "plot",
    "export",
    "ymport",
    "timing",
    "bodiesHandling",
    "gridpfacet",
    "polyhedra_utils",
)
_FUNCTOR = re.compile(r"(Bo1|Ig2|Ip2|Law2)_")


def _text(item: Any) -> str:
    doc = getattr(item, "__doc__", None)
    return doc if isinstance(doc, str) else ""


def _handles(kind: Any) -> list[str]:
    try:
        return list(kind().bases) if _FUNCTOR.match(kind.__name__) else []
    except Exception:
        return []


def _signature(function: Any) -> str | None:
    return str(inspect.signature(function)) if inspect.isfunction(function) else None


def _class(kind: Any, module: str) -> dict[str, Any]:
    attributes, methods = [], []
    for name in vars(kind):
        if name.startswith("_") and not (name == "__init__" and inspect.isfunction(vars(kind)[name])):
            continue
        member = vars(kind)[name]
        if inspect.isroutine(member) or type(member).__name__ == "function":
            methods.append({"name": name, "doc": _text(getattr(kind, name)), "signature": _signature(member)})
        elif isinstance(member, property):
            attributes.append({"name": name, "doc": _text(member), "read_only": member.fset is None})
    parent = kind.__bases__[0]
    return {
        "name": kind.__name__,
        "module": module,
        "parent": None if parent.__name__ in ("instance", "object") else parent.__name__,
        "doc": _text(kind),
        "attributes": attributes,
        "methods": methods,
        "handles": _handles(kind),
    }


def main(path: str) -> None:
    classes: dict[str, Any] = {}
    functions = []
    for short in ("wrapper", *_MODULES):
        try:
            module = importlib.import_module(f"yade.{short}")
        except Exception:
            # It belongs to a feature that this YADE was built without.
            continue
        for name, item in vars(module).copy().items():
            home = str(getattr(item, "__module__", "")).rpartition(".")[2]
            if name.startswith("_") or not (home == short or home.startswith(f"_{short}")):
                continue
            if not inspect.isclass(item):
                if callable(item):
                    functions.append({"name": name, "module": short, "doc": _text(item), "signature": _signature(item)})
            elif not issubclass(item, int):
                classes.setdefault(item.__name__, _class(item, short))
    version = importlib.import_module("yade.config").version
    with open(path, "w", encoding="utf-8") as file:
        json.dump({"version": version, "classes": list(classes.values()), "functions": functions}, file)


if __name__ == "__main__":
    main(sys.argv[-1])
