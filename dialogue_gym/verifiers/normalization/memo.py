"""A cache for work on a text. Searches meet the same short replies again and again."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST = 2000


def remembered(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An LRU cache. To bound its memory, it keeps only the last two calls with a long text."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached: Callable[..., T] = lru_cache(maxsize=size)(function)
        latest: Callable[..., T] = lru_cache(maxsize=2)(function)

        @wraps(function)
        def call(*args: P.args, **kwargs: P.kwargs) -> T:
            for each in args:
                if isinstance(each, str) and len(each) > _LONGEST:
                    return latest(*args, **kwargs)
            return cached(*args, **kwargs)

        return call

    return decorate
