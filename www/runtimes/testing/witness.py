"""Prints, before each statement of a program, all its variables as Python itself has them.

It is run by `exec`, so the tracer does not see it. `witnessed` puts the calls of `testify` into a program.
"""

import ast
import json
import math
import sys
from array import array
from collections import deque
from numbers import Number
from types import FrameType, SimpleNamespace
from typing import Any


def plain(value: Any, within: tuple[int, ...] = ()) -> Any:
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, Number):
        return float(value) if math.isfinite(value) else "<odd>"
    if id(value) in within:
        return "<cycle>"
    within += (id(value),)
    if isinstance(value, (list, tuple, deque, bytearray, array)):
        return [plain(item, within) for item in value]
    if isinstance(value, (set, frozenset)):
        value = dict.fromkeys(value)
    elif isinstance(value, SimpleNamespace) or type(value).__module__ == "submission":
        slots = getattr(value, "__slots__", None)
        value = {name: getattr(value, name) for name in slots if hasattr(value, name)} if slots else vars(value)
    if isinstance(value, dict):
        return {"entries": [[plain(key, within), plain(item, within)] for key, item in value.items()]}
    return "<opaque>"


def variables(frame: FrameType) -> dict[str, Any]:
    code = frame.f_code
    own = {*code.co_varnames, *code.co_cellvars}
    return {name: plain(value) for name, value in frame.f_locals.items() if name in own and name.isidentifier()}


def testify() -> None:
    frame, stack = sys._getframe(1), []
    line, scope = frame.f_lineno, frame.f_globals
    while frame:
        # Callbacks and generator expressions are part of their line, and have no frame in a recording.
        if any(name.startswith("·frame") for name in frame.f_code.co_varnames + frame.f_code.co_cellvars):
            stack.insert(0, variables(frame))
        frame = frame.f_back
    shared = {name: plain(value) for name, value in scope.items() if not name.startswith("__")}
    sys.stdout.write("witness " + json.dumps({"line": line, "stack": [shared, *stack]}))


class Witnessed(ast.NodeTransformer):
    def __init__(self) -> None:
        self.in_function = False

    def generic_visit(self, node: ast.AST) -> ast.AST:
        outer = self.in_function
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            self.in_function = isinstance(node, ast.FunctionDef)
        super().generic_visit(node)
        for part in ("body", "orelse", "finalbody"):
            if self.in_function and isinstance(block := getattr(node, part, None), list):
                setattr(node, part, [step for inner in block for step in (*ast.parse("testify()").body, inner)])
        self.in_function = outer
        return node


def witnessed(source: str) -> str:
    return ast.unparse(Witnessed().visit(ast.parse(source)))
