"""What a program has in place of a terminal and of files: its output is counted, and it has no input."""

import io
from collections.abc import Callable
from typing import Any, NoReturn

from .failure import Failure


class Output(io.TextIOBase):
    def __init__(self, written: Callable[[str], None]) -> None:
        self.written = written

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.written(text)
        return len(text)

    def close(self) -> None:
        pass


def refuse(*_: Any, **__: Any) -> NoReturn:
    raise Failure("input")


class Input:
    read = readline = readlines = fileno = __iter__ = __next__ = refuse

    @property
    def buffer(self) -> "Input":
        return self


def print_whole(*values: Any, file: Any = None, flush: bool = False, **spacing: Any) -> None:
    """`print`, with one write where Python's own has one for each value and each space."""
    text = io.StringIO()
    print(*values, file=text, **spacing)
    print(text.getvalue(), end="", file=file)


def open_nothing(_path: Any, mode: str = "r", *_: Any, **__: Any) -> io.IOBase:
    """What is written is dropped, so that no file is left for the next order."""
    if "r" in mode:
        refuse()
    return io.BytesIO() if "b" in mode else io.StringIO()


BUILTINS = {"print": print_whole, "input": refuse, "open": open_nothing}
