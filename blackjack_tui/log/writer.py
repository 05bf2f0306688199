"""The one writer of a log file."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from blackjack_tui.errors import BadFile
from blackjack_tui.log.header import Header, stored_header
from blackjack_tui.log.reader import Lines, Recording, read_log
from blackjack_tui.log.records import MAX_BYTES, Record
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.storage.files import (
    os_errors_as_bad_file,
    side_file,
    take_lock,
    write_atomically,
)

_ENCODER = msgspec.json.Encoder()


def has_content(path: Path) -> bool:
    """An empty file, as `mktemp` leaves, may become a log."""
    with os_errors_as_bad_file(path):
        return path.exists() and not (path.is_file() and path.stat().st_size == 0)


class LogFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        self._lock = take_lock(path)
        self._size = 0
        self._line_open = False
        self._half_written = False

    def create(self, header: Header) -> Timeline:
        if has_content(self.path):
            raise BadFile(self.path, "the file already exists")
        line = _ENCODER.encode(stored_header(header)) + b"\n"
        write_atomically(self.path, [line])
        self._size = len(line)
        return Timeline(header)

    def resume(self) -> Timeline:
        recording = read_log(self.path)
        timeline = recording.whole()
        with os_errors_as_bad_file(self.path):
            self.path.open("r+b").close()
            if recording.torn_line or recording.foreign_encoding:
                self._mend(recording)
            with self.path.open("rb") as file:
                self._size = file.seek(-1, os.SEEK_END) + 1
                self._line_open = file.read(1) != b"\n"
        return timeline

    def append(self, records: Sequence[Record]) -> None:
        """All of the records reach the file, or none does."""
        data = (b"\n" if self._line_open else b"") + _ENCODER.encode_lines(records)
        try:
            self._write(data)
        except OSError as error:
            raise BadFile(self.path, f"not saved, so not played: {error.strerror}") from error
        self._size += len(data)
        self._line_open = False

    def sync(self) -> None:
        with os_errors_as_bad_file(self.path), self.path.open("r+b", buffering=0) as file:
            os.fsync(file.fileno())

    def close(self) -> None:
        self._lock.release()

    def _write(self, data: bytes) -> None:
        if self._size + len(data) > MAX_BYTES:
            raise OSError(0, "the log has reached its size limit; start a new game")
        # Opened anew each time, to notice a file that was deleted, replaced or made read-only.
        with self.path.open("r+b", buffering=0) as file:
            if self._half_written:
                file.truncate(self._size)
                self._half_written = False
            if file.seek(0, os.SEEK_END) != self._size:
                raise OSError(0, "another program has changed the file; open the game again")
            try:
                while data:
                    data = data[file.write(data) :]
            except OSError:
                self._half_written = True
                with suppress(OSError):
                    file.truncate(self._size)
                raise

    def _mend(self, recording: Recording) -> None:
        """Set a torn last line aside and convert to UTF-8: the only rewrites a log ever gets."""
        torn = recording.torn_line
        if torn:
            aside = side_file(self.path, "torn")
            write_atomically(aside, (line.encode() for n, line in Lines(self.path) if n == torn))
            self.notice = (
                f"{self.path}, line {torn}: the last line was torn, and is set aside "
                f"in {aside.name}. Play goes on from the move before it."
            )
        write_atomically(self.path, (line.encode() for n, line in Lines(self.path) if n != torn))
