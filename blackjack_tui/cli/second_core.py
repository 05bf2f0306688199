"""Filling the cache on two cores."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


def share_out(fill: Callable[[T], object], parts: Sequence[T]) -> None:
    """Do every other part here, and the rest in a copy of this process, where one is cheap.

    Results come back only through the cache, so whatever is not there is simply done when needed.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return
    if min(len(parts), len(os.sched_getaffinity(0))) < 2:
        return
    try:
        other = os.fork()
    except OSError:
        return
    if not other:
        try:
            for part in parts[1::2]:
                fill(part)
        finally:
            # Any fault is met again, and told, by the process that needs the result.
            os._exit(0)
    try:
        for part in parts[::2]:
            fill(part)
    finally:
        # Where a parent has this process ignore its children, the wait ends in an error.
        with suppress(ChildProcessError):
            os.waitpid(other, 0)
