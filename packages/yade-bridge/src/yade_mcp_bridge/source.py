"""Runs source text in `__main__` and finds its result."""

from __future__ import annotations

import ast
import linecache
import sys
from typing import Any

_RESULT = "result"
_ASIDE = "_snippet_result"
_UNSET = object()


def namespace() -> dict[str, Any]:
    """Return the globals of `__main__`, which is also where PyRunner commands are evaluated."""
    return vars(sys.modules["__main__"])


def _parse(text: str, filename: str, retries: int = 5) -> Any:
    try:
        return compile(text, filename, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    except SystemError:
        # Python 3.11 keeps one depth counter for all threads, and fails when two of them build a tree at once.
        if not retries:
            raise
    return _parse(text, filename, retries - 1)


def _binds_result(node: ast.AST) -> bool:
    return any(
        (isinstance(child, ast.Name) and child.id == _RESULT and isinstance(child.ctx, ast.Store))
        or (isinstance(child, ast.arg) and child.arg == _RESULT)
        for child in ast.walk(node)
    )


def _has_own_result(node: ast.AST) -> bool:
    return isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)) and _binds_result(node)


class _MarkAssignments(ast.NodeTransformer):
    """Sets a flag after each assignment to the global `result`, to tell it from an equal value left by earlier code."""

    def __init__(self, flag: str) -> None:
        self._flag = flag
        self.found = False

    def visit(self, node: ast.AST) -> Any:
        if _has_own_result(node):
            return node
        if not (isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)) and _binds_result(node)):
            return self.generic_visit(node)
        self.found = True
        mark = ast.Assign([ast.Name(self._flag, ast.Store())], ast.Constant(True))
        return [node, ast.fix_missing_locations(ast.copy_location(mark, node))]


def _move_result_aside(node: ast.AST) -> None:
    if isinstance(node, ast.Name) and node.id == _RESULT:
        node.id = _ASIDE
    elif not _has_own_result(node):
        for child in ast.iter_child_nodes(node):
            _move_result_aside(child)


def execute(text: str, filename: str, *, beside_task: bool = False) -> Any:
    """Run `text` once. Return its value if it is one expression, else what it assigned to `result`, else None."""
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    tree = _parse(text, filename)
    scope = namespace()
    if len(tree.body) == 1 and isinstance(tree.body[0], ast.Expr):
        return eval(compile(ast.Expression(tree.body[0].value), filename, "eval", dont_inherit=True), scope)

    name, flag = _RESULT, f"_assigned_result_{id(tree)}"
    marker = _MarkAssignments(flag)
    if _RESULT in text:
        marker.visit(tree)
    if beside_task and marker.found:
        # The task may be using a `result` of its own.
        name = _ASIDE
        _move_result_aside(tree)
        scope[name] = scope.get(_RESULT)
    before = scope.get(name, _UNSET)
    try:
        exec(compile(tree, filename, "exec", dont_inherit=True), scope)
    finally:
        assigned = scope.pop(flag, False)
    changed = not beside_task and scope.get(name, _UNSET) is not before
    return scope.get(name) if assigned or changed else None


def exit_failed(error: SystemExit) -> bool:
    return error.code not in (0, None)
