"""Small versioned JSON files: the settings and the trainer's progress."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from blackjack_tui.errors import BadFile
from blackjack_tui.storage.files import (
    os_errors_as_bad_file,
    read_file,
    side_file,
    take_lock,
    write_atomically,
)

MAX_BYTES = 4 * 2**20
VERSION = 1


class Document(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION

    @classmethod
    def migrated(cls, stored: dict[str, object]) -> dict[str, object]:
        """What an earlier release stored, in today's keys and values."""
        return stored


class NewerDocument(BadFile):
    pass


D = TypeVar("D", bound=Document)


def read(path: Path, kind: type[D]) -> D:
    def parse(text: str) -> D:
        if (version := msgspec.json.decode(text, type=Document).version) > VERSION:
            raise NewerDocument(path, f"format version {version} needs a newer blackjack-tui")
        return msgspec.convert(kind.migrated(msgspec.json.decode(text)), kind)

    with os_errors_as_bad_file(path):
        if not path.exists():
            return kind()
    return read_file(path, parse, "the file is damaged: ", MAX_BYTES)


def load(path: Path, kind: type[D]) -> tuple[D, str | None]:
    """The document, or else its defaults and a notice that says why."""
    try:
        return read(path, kind), None
    except BadFile as error:
        return kind(), f"{error}. Using the defaults; the file is kept."


def update(path: Path, kind: type[D], change: Callable[[D], D]) -> D:
    """Change what is on disk now, so that two windows never undo each other's work."""
    lock = take_lock(path, wait=2)
    try:
        try:
            document = read(path, kind)
        except NewerDocument:
            raise
        except BadFile:
            document = kind()
            with os_errors_as_bad_file(path), suppress(FileNotFoundError):
                path.rename(side_file(path, "damaged"))
        document = change(document)
        write_atomically(path, [msgspec.json.format(msgspec.json.encode(document)), b"\n"])
        return document
    finally:
        lock.release()
