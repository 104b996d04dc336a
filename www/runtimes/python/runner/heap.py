"""Turns values into words, and keeps a copy of each recorded object, to tell later how it has changed."""

import sys
from array import array
from collections import deque
from itertools import compress, count
from numbers import Number
from operator import is_not
from types import SimpleNamespace
from typing import Any

from .recorder import BYTES_PER_WORD, DELETE, NEW, PUT, SPLICE, Recorder

PROGRAM_MODULE = "submission"

LIST, TUPLE, SET, MAP, RECORD = range(5)
NOTHING = (0, 0)
ABSENT = object()

type Value = tuple[int, float]


def kind_of(value: object) -> int | None:
    if isinstance(value, (list, deque, bytearray, array)):
        return LIST
    if isinstance(value, tuple):
        return TUPLE
    if isinstance(value, (set, frozenset)):
        return SET
    if isinstance(value, dict):
        return MAP
    is_own = type(value).__module__ == PROGRAM_MODULE and not hasattr(type(value), "__members__")
    return RECORD if is_own or type(value) is SimpleNamespace else None


def fields_of(record: object) -> dict[str, Any]:
    slots = [name for base in type(record).__mro__ for name in vars(base).get("__slots__", ())]
    fields = {name: getattr(record, name) for name in slots if not name.startswith("__") and hasattr(record, name)}
    return fields | getattr(record, "__dict__", {})


def name_of(value: object) -> str:
    """Never runs the program's own `__repr__`, which would be traced, and could change things."""
    if isinstance(value, (range, slice, complex, bytes)):
        return repr(value)[:100]
    return getattr(value, "__name__", type(value).__name__)


def common_start(one: list[Any], other: list[Any]) -> int:
    return next(compress(count(), map(is_not, one, other)), min(len(one), len(other)))


class Copy:
    """`contents` is a list, or else a dictionary from each key to its recorded form and its value."""

    __slots__ = ("original", "number", "kind", "contents")

    def __init__(self, original: Any, number: int, kind: int) -> None:
        self.original, self.number, self.kind = original, number, kind
        self.contents: Any = [] if kind <= TUPLE else {}


class Heap:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        # A copy holds its original, so that no other object can take over its id.
        self.copies: dict[int, Copy] = {}
        self.made = 0
        self.crowded = 4096

    def value(self, value: Any) -> Value:
        kind = type(value)
        if kind is int:
            return (2, value)
        if kind is float:
            return (3, value)
        if kind is str:
            return (4, self.recorder.text(value))
        if kind is bool:
            return (1, value)
        if value is None:
            return NOTHING
        if copy := self.copies.get(id(value)):
            return (6, copy.number)
        return self.new_value(value)

    def new_value(self, value: Any) -> Value:
        kind = kind_of(value)
        if isinstance(value, str):
            return (4, self.recorder.text(str.__str__(value)))
        if isinstance(value, int):
            return (2, int(value))
        if kind is None:
            if isinstance(value, Number) and hasattr(value, "__float__"):
                return (3, float(value))
            return (7, self.recorder.text(name_of(value)))
        if len(self.copies) > self.crowded:
            self.drop_dead()
        copy = self.copies[id(value)] = Copy(value, self.made, kind)
        self.made += 1
        self.recorder.emit((NEW, kind, self.recorder.text(type(value).__name__)))
        self.compare(copy)
        return (6, copy.number)

    def drop_dead(self) -> None:
        for key in list(self.copies):
            # One reference is the copy's, and one is the argument's.
            if sys.getrefcount(self.copies[key].original) <= 2:
                del self.copies[key]
        self.crowded = max(self.crowded, 2 * len(self.copies))

    def splice(self, copy: Copy, place: int, going: int, coming: list[Any]) -> None:
        self.recorder.afford(2 * BYTES_PER_WORD * len(coming))
        event = [SPLICE, copy.number, place, going, len(coming)]
        for item in coming:
            event += self.value(item)
        copy.contents[place : place + going] = coming
        self.recorder.emit(tuple(event))

    def put(self, copy: Copy, key: Any, value: Any) -> None:
        # An equal key, such as 1.0 for 1, does not replace the one that is there.
        known = copy.contents.get(key)
        recorded = known[0] if known else self.value(key)
        copy.contents[key] = (recorded, value)
        self.recorder.emit((PUT, copy.number, *recorded, *self.value(value)))

    def delete(self, copy: Copy, key: Any) -> None:
        if known := copy.contents.pop(key, None):
            self.recorder.emit((DELETE, copy.number, *known[0]))

    def refresh(self, value: object) -> None:
        if copy := self.copies.get(id(value)):
            self.compare(copy)

    def compare(self, copy: Copy) -> None:
        """Records whatever differs. It takes time in the object's size, so common changes have shorter ways."""
        original, before = copy.original, copy.contents
        if copy.kind <= TUPLE:
            self.recorder.afford(2 * BYTES_PER_WORD * (len(original) - len(before)))
            now = list(original)
            start = common_start(before, now) if before else 0
            end = common_start(before[start:][::-1], now[start:][::-1]) if before else 0
            going, coming = len(before) - start - end, now[start : len(now) - end]
            if going or coming:
                self.splice(copy, start, going, coming)
            return
        now = dict.fromkeys(original) if copy.kind == SET else fields_of(original) if copy.kind == RECORD else original
        for key in [key for key in before if key not in now]:
            self.delete(copy, key)
        for key, value in now.items():
            if before.get(key, (None, ABSENT))[1] is not value:
                self.put(copy, key, value)
