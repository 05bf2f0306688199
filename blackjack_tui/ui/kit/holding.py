"""Telling a held key from one that is pressed again. A terminal reports both alike.

A held key comes once, then after a long delay, and from then on very fast. So a key that comes
again after such a delay waits a moment, to see whether the fast ones follow.
"""

import math
from collections.abc import Sequence
from typing import Literal

Stroke = Literal["pressed", "held", "unsure"]

# Seconds. Keyboards repeat faster than FAST, and people tap slower.
FAST = 0.095
LONGEST_DELAY = 1.1
# Keys that come in one piece were typed ahead, unless there are more than anyone would type.
_ONE_PIECE = 0.004
_MOST_TYPED_AHEAD = 2
# A busy machine reads repeats unevenly.
_LET_GO = 0.2


class HeldKeys:
    def __init__(self) -> None:
        self._key, self._time, self._held = "", -math.inf, False

    def judge(self, key: str, time: float, following: Sequence[float], now: float) -> Stroke:
        """Whether a key is pressed or held. `following` are the times it is waiting again."""
        gap = time - self._time
        if key != self._key or gap > LONGEST_DELAY:
            return "pressed"
        if (self._held and gap < _LET_GO) or _ONE_PIECE < gap < FAST:
            return "held"
        if following and following[0] - time < FAST:
            typed_ahead = following[0] - time <= _ONE_PIECE and gap <= _ONE_PIECE
            return "pressed" if typed_ahead and len(following) <= _MOST_TYPED_AHEAD else "held"
        return "unsure" if now - time < FAST else "pressed"

    def note(self, key: str, time: float, *, held: bool) -> None:
        self._key, self._time, self._held = key, time, held
