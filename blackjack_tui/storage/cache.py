"""Results that are slow to compute. Any file here may be lost or broken at no cost but time."""

import hashlib
import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import msgspec

from blackjack_tui.errors import BadFile
from blackjack_tui.storage import places
from blackjack_tui.storage.files import write_atomically

# Raise this when a cached result would come out differently.
GENERATION = 17
_MOST_REMEMBERED = 48

T = TypeVar("T")

_remembered: dict[Hashable, object] = {}


def _digest(thing: object) -> str:
    return hashlib.sha256(repr((GENERATION, thing)).encode(errors="replace")).hexdigest()[:24]


def _path(kind: type[T], key: object) -> Path:
    return places.cache() / f"{kind.__name__.lower()}-{_digest(key)}.json"


def is_cached(kind: type[T], key: object) -> bool:
    """Whether there is an entry, which is not read, and so may yet prove broken."""
    return os.path.lexists(_path(kind, key))


def cached(kind: type[T], key: object, compute: Callable[[], T], *, stamp: object = None) -> T:
    """The stored result, or a new one. A new `stamp` replaces the entry under `key`."""
    path, mark = _path(kind, key), _digest(stamp).encode()
    with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        found, _, body = path.read_bytes().partition(b"\n")
        if found == mark:
            return msgspec.json.decode(body, type=kind)
    result = compute()
    with suppress(BadFile):
        write_atomically(path, [mark, b"\n", msgspec.json.encode(result)], durable=False)
    return result


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns


def remembered(
    kind: type[T], key: Hashable, compute: Callable[[], T], *, stamp: Hashable = None
) -> T:
    """A `cached` result that stays in memory too, until enough others have followed it."""
    if (found := _remembered.get((key, stamp))) is None:
        found = _remembered[key, stamp] = cached(kind, key, compute, stamp=stamp)
        for old in list(_remembered)[:-_MOST_REMEMBERED]:
            _remembered.pop(old, None)
    return cast(T, found)
