"""Keeping a terminal's replies from being taken for keys.

Textual types out, letter by letter, any escape sequence that it does not know. So an answer to
some other program's question, such as `ESC ]10;rgb:c5c5/…`, would make moves.
"""

import re
from collections.abc import Iterable, Iterator
from time import monotonic

from textual import constants, events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import SPECIAL_SEQUENCES, XTermParser
from textual.message import Message

_ESCAPE = "\x1b"
# Seconds from the start of a sequence, after which its rest is no longer expected.
_PATIENCE = 2.0
# Textual types out a longer sequence, even of a kind that it knows.
_LONGEST = 32
# The one-character spellings of what opens and closes a sequence.
_SPELT_OUT = {ord(char) + 0x40: _ESCAPE + char for char in "[]P^_X\\"}

# The sequences of ECMA-48, after a few keys and clicks that break its rules.
_WHOLE = re.compile(
    r"""\x1b (?: \[M[^\x1b]{3} | \[\[[A-E] | \[\d+\$
               | \[ (?![M\[]) [ -?]* [@-~]
               | [\]P^_X] [^\x00-\x1f]* (?:\x07|\x1b\\)
               | \\ )""",
    re.VERBOSE,
)
_BEGUN = re.compile(r"\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[ -?]*|[\]P^_X][^\x00-\x1f]*(?:\x1b\Z)?)?")
# How a reply goes on after its escape, as nothing that is typed does.
_REPLY_OPENS = re.compile(r"\]\d|\[[\d?>]|P[\d>!+$]|_G")
# Keys, the mouse, and whether frames can be sent whole. Resizing by escape sequence is left out,
# since Textual would then take every click to be in pixels. A signal tells the size anyway.
_WANTED = re.compile(
    r"""\x1b\[ (?: \d{0,6} (?:;\d{0,3} (?:;(?:\d{1,6} (?::\d{1,6})*)?)?)? [u~A-FHPQS]
                 | <\d+;-?\d+;-?\d+[Mm]
                 | \?2026;\d\$y )""",
    re.VERBOSE,
)


def _is_wanted(sequence: str) -> bool:
    known = sequence in ANSI_SEQUENCES_KEYS or sequence in SPECIAL_SEQUENCES
    return known or (len(sequence) <= _LONGEST and _WANTED.fullmatch(sequence) is not None)


class ReplyProofParser(XTermParser):
    """Textual's parser, given only whole sequences, and only those that it has a use for."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._begun, self._heard_at = "", 0.0
        # Whether what has begun is a lone escape, which has been reported as the key.
        self._reported = False

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            yield from super().feed(data)
            return
        data = data.translate(_SPELT_OUT)
        text = self._begun + data if self._is_continued_by(data) else data
        if text == data or self._reported or _ESCAPE in data:
            self._heard_at = monotonic()
        self._begun, self._reported = "", False
        yield from self._sift(text)

    def tick(self) -> Iterable[Message]:
        yield from super().tick()
        if self._begun == _ESCAPE and not self._reported and self._has_paused():
            self._reported = True
            yield events.Key("escape", _ESCAPE)

    def _has_paused(self) -> bool:
        return monotonic() - self._heard_at >= constants.ESCAPE_DELAY

    def _is_continued_by(self, data: str) -> bool:
        if self._reported:
            whole = len(data) > 1 and _WHOLE.match(_ESCAPE + data)
            return bool(whole or _REPLY_OPENS.match(data))
        if len(self._begun) == 2 and len(data) == 1 and self._has_paused():
            # Alt with `]` sends what opens a reply, but a person then types one key at a time.
            return False
        return self._begun == _ESCAPE or monotonic() - self._heard_at < _PATIENCE

    def _sift(self, text: str) -> Iterator[Message]:
        at = 0
        while at < len(text):
            if whole := _WHOLE.match(text, at):
                end = whole.end()
                if _is_wanted(whole[0]):
                    yield from super().feed(whole[0])
            elif (begun := _BEGUN.match(text, at)) and begun.end() == len(text):
                self._begun, end = begun[0], begun.end()
            elif begun and begun[0] != _ESCAPE:
                # A sequence that was cut short is dropped.
                end = begun.end()
            elif text.startswith(2 * _ESCAPE, at):
                end = at + 1
                yield events.Key("escape", _ESCAPE)
            else:
                following = text.find(_ESCAPE, at + 1)
                end = following if following > 0 else len(text)
                yield from super().feed(text[at:end])
            at = end
