"""The wrapper behind `functools.cache` and `lru_cache`, in Python.

The one in C puts each call on the browser's stack, which a hundred moves of a cached `sum` can fill. A call from
Python to Python takes none of it.
"""

from collections.abc import Callable
from typing import Any

MISSING = object()


def cache_wrapper(function: Callable[..., Any], most: int | None, typed: bool, info: type) -> Callable[..., Any]:
    memo: dict[Any, Any] = {}
    hits = misses = 0

    def wrapper(*args: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key = args
        if named or typed:
            key = (MISSING, args, *named.items(), *(map(type, (*args, *named.values())) if typed else ()))
        # The dictionary's order is that of last use, which matters only if it can be full.
        value = memo.get(key, MISSING) if most is None else memo.pop(key, MISSING)
        if value is MISSING:
            misses += 1
            value = function(*args, **named)
        else:
            hits += 1
            if most is None:
                return value
        memo[key] = value
        if most is not None and len(memo) > most:
            del memo[next(iter(memo))]
        return value

    def cache_clear() -> None:
        nonlocal hits, misses
        memo.clear()
        hits = misses = 0

    wrapper.cache_clear = cache_clear
    wrapper.cache_info = lambda: info(hits, misses, most, len(memo))
    return wrapper
