"""Builds the calls to the tracer's hooks that are written into a program."""

import ast
from typing import Any

# No name in a program can begin with this, so none clashes with a hook's.
MARK = "·"


def at[Node: ast.AST](node: Node, place: ast.AST) -> Node:
    """Puts a new node on the first line of an old one, which is the line that an error in it will have."""
    node.lineno = node.end_lineno = place.lineno
    node.col_offset = node.end_col_offset = 0
    return node


def load(name: str, place: ast.AST) -> ast.expr:
    return at(ast.Name(name, ast.Load()), place)


def hook(name: str, place: ast.AST, *args: Any) -> ast.expr:
    nodes = [arg if isinstance(arg, ast.AST) else at(ast.Constant(arg), place) for arg in args]
    return at(ast.Call(load(MARK + name, place), nodes), place)


def statement(expression: ast.expr) -> ast.stmt:
    return at(ast.Expr(expression), expression)


def after(first: ast.expr, then: ast.expr) -> ast.expr:
    """`first` is a hook that gives nothing."""
    return at(ast.BoolOp(ast.Or(), [first, then]), first)
