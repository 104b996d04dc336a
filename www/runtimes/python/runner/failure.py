"""Why an order ends early, and how an exception is told apart from a limit or from Python 2."""

import re
import sys
from collections.abc import Iterator
from itertools import islice
from types import FrameType

FILENAME = "solution.py"

PYTHON2_NAMES = {"xrange", "raw_input", "unicode", "unichr", "basestring", "long", "cmp"}
PYTHON2_MEMBERS = {"maxint", "iteritems", "iterkeys", "itervalues", "has_key", "izip", "imap", "ifilter"}
PYTHON2_MODULES = {"Queue", "sets", "StringIO", "cStringIO", "__builtin__"}


class Failure(BaseException):
    """It is no `Exception`, so that most handlers in the program let it pass."""

    def __init__(self, cause: str, line: int = 0, *texts: str) -> None:
        self.cause, self.line, self.texts = cause, line, texts


def program_frames() -> Iterator[FrameType]:
    """Innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == FILENAME:
            yield frame
        frame = frame.f_back


def current_line(calls_up: int = 0) -> int:
    return next((frame.f_lineno or 0 for frame in islice(program_frames(), calls_up, None)), 0)


def line_of(error: BaseException) -> int:
    line, entry = 0, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILENAME:
            line = entry.tb_lineno or line
        entry = entry.tb_next
    return line


def python2_construct(error: BaseException) -> str | None:
    match error:
        case NameError(name=name) if name in PYTHON2_NAMES:
            return name
        case AttributeError(name=name) | ImportError(name_from=name) if name in PYTHON2_MEMBERS:
            return "sys.maxint" if name == "maxint" else name
        case ModuleNotFoundError(name=name) if name in PYTHON2_MODULES:
            return name
    return None


def explain(error: BaseException) -> Failure:
    line = line_of(error)
    if isinstance(error, Failure):
        return Failure(error.cause, error.line or line, *error.texts)
    if isinstance(error, RecursionError):
        return Failure("depth", line)
    if isinstance(error, MemoryError):
        return Failure("memory", line)
    if construct := python2_construct(error):
        return Failure("python2", line, construct)
    if isinstance(error, ModuleNotFoundError):
        return Failure("module", line, error.name or str(error))
    return Failure("exception", line, type(error).__name__, re.sub(r"\s+", " ", str(error)[:500]))
