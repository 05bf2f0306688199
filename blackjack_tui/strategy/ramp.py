"""How much to bet at each count."""

import re
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted

TOP_COUNT = 20
MAX_UNITS = 1000
MAX_TEXT = 1000


class Ramp(NamedTuple):
    """Each step is a true count, and the minimum bets to make from there up."""

    steps: tuple[tuple[int, int], ...] = ()

    def __str__(self) -> str:
        return ",".join(f"{count}:{units}" for count, units in self.steps) or "flat"

    def units(self, true_count: int) -> int:
        """One unit below the first step."""
        return next((units for count, units in reversed(self.steps) if true_count >= count), 1)

    @property
    def top(self) -> int:
        return max((units for _, units in self.steps), default=1)

    def within_limits(self, rules: Rules) -> "Ramp":
        most = rules.max_bet // rules.min_bet or MAX_UNITS
        return Ramp(tuple((count, min(units, most)) for count, units in self.steps))


FLAT = Ramp()
DEFAULT_RAMP = Ramp(((1, 1), (2, 2), (3, 4), (4, 8)))


def parse_ramp(text: str) -> Ramp:
    """From a spread like `1:1,2:4`."""
    steps: dict[int, int] = {}
    for part in re.split(r"[,;\s]+", re.sub(r"\s*:\s*", ":", text.strip(" ,;"))[:MAX_TEXT]):
        found = re.fullmatch(r"([+-]?\d{1,4}):(\d{1,6})", part)
        if not found:
            raise InvalidInput(f"A spread is true count:units, like 1:1,2:4; not {quoted(part)}.")
        count, units = int(found[1]), int(found[2])
        if count in steps:
            raise InvalidInput(f"The spread names the true count {count} twice.")
        if not -TOP_COUNT < count <= TOP_COUNT or not 1 <= units <= MAX_UNITS:
            raise InvalidInput(
                f"A spread takes true counts from {1 - TOP_COUNT} to {TOP_COUNT} "
                f"and 1 to {MAX_UNITS:,} units, not {quoted(part)}."
            )
        steps[count] = units
    return Ramp(tuple(sorted(steps.items())))
