"""Stepping through a ring of choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def cycled(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options) if current in options else 0]
