"""Standard input, output and error, whatever they are connected to."""

import errno
import io
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Self, TextIO, cast

from click import style

from blackjack_tui.storage.decoding import encoding_of
from blackjack_tui.text import printable
from blackjack_tui.words.glyphs import STAND_IN

MAX_INPUT_LINE = 64 * 1024


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe its old code page, which lacks most names and all suits.
            chosen = sys.platform != "win32" or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors=STAND_IN)
    if not os.environ.get("NO_COLOR"):
        # An empty one means nothing, but Textual takes it to be set.
        os.environ.pop("NO_COLOR", None)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)


def screen_stream() -> TextIO | None:
    """Where Textual draws."""
    return sys.__stdout__ if sys.platform == "win32" else sys.__stderr__


def is_served() -> bool:
    """Whether the game runs under `textual serve`, whose driver needs no terminal."""
    return bool(os.environ.get("TEXTUAL_DRIVER"))


def silence_stdout() -> None:
    """Send standard output nowhere, so that Python does not fail again on flushing it."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def styled(text: str, colour: str | None = None, *, bold: bool = False) -> str:
    plain = os.environ.get("NO_COLOR") or not sys.stdout.isatty()
    return text if plain else style(text, fg=colour, bold=bold)


def tell(notice: str) -> None:
    with suppress(OSError):
        print(printable(notice), file=sys.stderr, flush=True)


def print_json(answer: object) -> None:
    print(json.dumps(answer), flush=True)


def input_lines() -> Iterator[str]:
    """The lines of input that are not blank. One over the limit comes cut short."""
    raw = cast(io.BufferedReader, sys.stdin.buffer)
    if not (start := raw.peek()):
        return
    stream = io.TextIOWrapper(raw, encoding=encoding_of(start), errors="replace")
    while line := stream.readline(MAX_INPUT_LINE):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(MAX_INPUT_LINE)
        if text := line.strip():
            yield text


class ProgressLine:
    """A progress report: on a terminal one line, cleared on leaving; elsewhere a few."""

    def __init__(self, doing: str, things: str = "rounds") -> None:
        self._doing, self._things = doing, things
        self._live = sys.stderr.isatty()
        self._due = time.monotonic() + (0.3 if self._live else 2)

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + (0.1 if self._live else 5)
            text = f"{self._doing}: {done:,} of {total:,} {self._things}. Ctrl+C stops."
            print(text, end="\r" if self._live else "\n", file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            print("\r" + " " * 79, end="\r", file=sys.stderr, flush=True)
