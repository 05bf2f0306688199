"""From a log file to a timeline, a line at a time. Reading never changes the file."""

import json
import os
import re
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from itertools import filterfalse, islice
from pathlib import Path
from typing import BinaryIO

import msgspec

from blackjack_tui.engine.state import State
from blackjack_tui.errors import BadFile
from blackjack_tui.log.header import Header, header_from
from blackjack_tui.log.records import MAX_BYTES, MAX_LINE, Record
from blackjack_tui.log.stored import FORMAT, HEADER_FORMATS, NEWEST_VERSION
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.cache import stamp_of
from blackjack_tui.storage.decoding import encoding_of
from blackjack_tui.storage.files import check_size, os_errors_as_bad_file

MAX_BLANK_LINES = 1000
_LINES_A_REPORT = 200

# Told each record's line number, the record, and the states before and after it.
Visitor = Callable[[int, Record, State, State], None]

_DECODER: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)


class _Signature(msgspec.Struct):
    format: str = ""
    version: int = 0


class Recording(msgspec.Struct):
    """As much of a log as is intact, and what lies beyond that."""

    path: Path
    timeline: Timeline
    # The file's size and times when it was read, under which results for it may be cached.
    stamp: object
    damage: BadFile | None = None
    torn_line: int | None = None
    foreign_encoding: bool = False

    def whole(self) -> Timeline:
        if self.damage:
            raise self.damage
        return self.timeline


class Lines:
    """A file's numbered lines as text. `most` is how many will be wanted, if not all."""

    def __init__(
        self, path: Path, on_progress: OnProgress = unwatched, most: int | None = None
    ) -> None:
        self.path, self._on_progress = path, on_progress
        with os_errors_as_bad_file(path):
            check_size(path, MAX_BYTES)
            with path.open("rb") as file:
                self.encoding = encoding_of(_sample(file, most))

    def __iter__(self) -> Generator[tuple[int, str], None, None]:
        with (
            os_errors_as_bad_file(self.path),
            self.path.open(encoding=self.encoding, errors="replace", newline="") as file,
        ):
            number, blanks, size = 0, 0, os.fstat(file.fileno()).st_size
            while line := file.readline(MAX_LINE + 1):
                number += 1
                if not number % _LINES_A_REPORT:
                    self._on_progress(os.lseek(file.fileno(), 0, os.SEEK_CUR), size)
                blanks = blanks + 1 if line.isspace() else 0
                if len(line) > MAX_LINE:
                    raise BadFile(self.path, "the line is over the limit of 64 KB", number)
                if blanks > MAX_BLANK_LINES:
                    raise BadFile(self.path, "over 1,000 blank lines in a row", number)
                yield number, line

    @contextmanager
    def not_blank(self) -> Iterator[Iterator[tuple[int, str]]]:
        """The lines that are not blank. The file is closed on leaving, also by an error."""
        with closing(iter(self)) as lines:
            yield (each for each in lines if not each[1].isspace())


def _sample(file: BinaryIO, most: int | None) -> bytes:
    """The lines that tell a log's encoding: its first, and its first with more than ASCII."""
    lines = islice(iter(lambda: file.readline(MAX_LINE), b""), most)
    first = next(lines, b"")
    return first + next(filterfalse(bytes.isascii, lines), b"") if first.isascii() else first


def read_header(path: Path) -> Header:
    with Lines(path, most=MAX_BLANK_LINES + 1).not_blank() as lines:
        return _header(path, lines)


def read_log(
    path: Path, visit: Visitor | None = None, on_progress: OnProgress = unwatched
) -> Recording:
    """As much of a log as is intact. Raises BadFile if not even the header can be read."""
    stamp, source = stamp_of(path), Lines(path, on_progress)
    with source.not_blank() as lines:
        recording = Recording(path, Timeline(_header(path, lines)), stamp)
        try:
            _read_records(recording, lines, visit)
        except BadFile as damage:
            recording.damage = damage
    recording.foreign_encoding = not source.encoding.startswith("utf-8")
    return recording


def _header(path: Path, lines: Iterator[tuple[int, str]]) -> Header:
    number, line = next(lines, (1, ""))
    try:
        signature = msgspec.json.decode(line, type=_Signature)
    except (msgspec.DecodeError, RecursionError):
        signature = _Signature()
    if signature.format != FORMAT or signature.version < 1:
        raise BadFile(path, "this is not a blackjack log: it starts with no header", number)
    if signature.version > NEWEST_VERSION:
        cause = f"format version {signature.version} needs a newer blackjack-tui"
        raise BadFile(path, f"{cause} (this one reads up to {NEWEST_VERSION})", number)
    try:
        return header_from(msgspec.json.decode(line, type=HEADER_FORMATS[signature.version]))
    except (msgspec.DecodeError, ValueError) as error:
        raise BadFile(path, f"the header is damaged: {error}", number) from error


def _read_records(
    recording: Recording, lines: Iterator[tuple[int, str]], visit: Visitor | None
) -> None:
    timeline, path = recording.timeline, recording.path
    for number, line in lines:
        before = timeline.state
        try:
            record = _DECODER.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            if _unfinished(line) and next(lines, None) is None:
                recording.torn_line = number
                return
            raise BadFile(path, f"the line is damaged: {str(error)[:200]}", number) from error
        try:
            timeline.apply(record)
        except IndexError as error:
            raise BadFile(path, "it names a seat or hand that does not exist", number) from error
        except ValueError as error:
            raise BadFile(path, str(error), number) from error
        if visit:
            visit(number, record, before, timeline.state)


def _unfinished(line: str) -> bool:
    """Whether a line is what an interrupted write leaves, rather than a whole line gone wrong."""
    text = line.strip()
    try:
        _, end = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError:
        # An editor may have added the line end since.
        return not line.endswith(("\n", "\r")) or _stops_short(text)
    except (RecursionError, ValueError):
        return False
    # A power cut can leave zeros after a whole record.
    return set(text[end:]) == {"\0"}


def _stops_short(text: str) -> bool:
    """Whether it is the start of a JSON object, with nothing wrong before its end."""
    stem = re.sub(r"[\w\\-]{1,100}\Z", "", text)
    for attempt in (stem, f'{stem}"') if stem.startswith("{") else ():
        try:
            json.loads(attempt)
        except json.JSONDecodeError as error:
            if error.pos == len(attempt):
                return True
    return False
