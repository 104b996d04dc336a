"""Finds what outlives a call of the entry: the variables at depth 0."""

from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

from .failure import FILENAME
from .heap import PROGRAM_MODULE, kind_of
from .nodes import MARK

type Variables = Iterator[tuple[str, Any]]


def is_data(value: object) -> bool:
    is_code = callable(value) or isinstance(value, ModuleType) or hasattr(type(value), "__get__")
    return not is_code and type(value).__module__ not in ("typing", "__future__", "runner.console")


def kept_by_function(name: str, function: Any) -> Variables:
    """Its attributes, its default arguments that can change, and what a decorator holds for it."""
    if hasattr(function, "cache_info"):
        yield f"{name}.cache", function.cache_info().currsize
        yield from kept_by_function(name, function.__wrapped__)
    if not isinstance(function, FunctionType) or function.__code__.co_filename != FILENAME:
        return
    code = function.__code__
    held = dict(zip(code.co_varnames[: code.co_argcount][::-1], (function.__defaults__ or ())[::-1]))
    held |= function.__kwdefaults__ or {}
    for variable, cell in zip(code.co_freevars, function.__closure__ or ()):
        try:
            held[variable] = cell.cell_contents
        except ValueError:
            continue
    held = {key: value for key, value in held.items() if kind_of(value) is not None} | vars(function)
    yield from ((f"{name}.{key}", value) for key, value in held.items() if is_shown(key) and is_data(value))


def is_shown(name: str) -> bool:
    return not name.startswith((MARK, "_abc_", "_field")) and not (name.startswith("__") and name.endswith("__"))


def roots(scope: dict[str, Any], prefix: str = "") -> Variables:
    for name, value in list(scope.items()):
        if not is_shown(name):
            continue
        if is_data(value):
            yield prefix + name, value
        elif isinstance(value, type):
            if value.__module__ == PROGRAM_MODULE and not prefix and not hasattr(value, "__members__"):
                yield from roots(dict(vars(value)), f"{name}.")
        else:
            yield from kept_by_function(name, getattr(value, "__func__", value))
