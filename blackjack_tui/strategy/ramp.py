"""How much to bet at each count."""

import re
from typing import NamedTuple

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import plain_signs, quoted

TOP_COUNT = 20
MAX_UNITS = 1000
MAX_TEXT = 1000


class Ramp(NamedTuple):
    """The bets by count: each step is a count, and the minimum bets from there up, or 0."""

    steps: tuple[tuple[int, int], ...] = ()

    def __str__(self) -> str:
        return ",".join(f"{count}:{units}" for count, units in self.steps) or "flat"

    def units(self, count: int) -> int:
        """The bet at a count. Below the first step it is one unit, unless that sits out."""
        below = min(1, self.steps[0][1]) if self.steps else 1
        return next((units for start, units in reversed(self.steps) if count >= start), below)

    @property
    def top(self) -> int:
        return max((units for _, units in self.steps), default=1)

    def check_limits(self, rules: Rules) -> None:
        """Refuse a ramp that asks for more than the table's maximum."""
        if rules.betting and 0 < rules.max_bet < self.top * rules.min_bet:
            raise InvalidInput(
                f"{self.top} units is {money(self.top * rules.minimum)}, over the table's "
                f"maximum of {money(rules.max_bet * DOLLAR)}."
            )

    def within_limits(self, rules: Rules) -> "Ramp":
        most = most_units(rules)
        return Ramp(tuple((count, min(units, most)) for count, units in self.steps))


def most_units(rules: Rules) -> int:
    return min(rules.max_bet // rules.min_bet or MAX_UNITS, MAX_UNITS)


def ramp_of(units: dict[int, int]) -> Ramp:
    """The ramp for the bet at each count, in rising order, with a step where it changes."""
    steps, last = [], 1
    for count, bet in units.items():
        if bet != last:
            steps.append((count, bet))
        last = bet
    if steps[1:] and steps[0][1] == 0:
        steps[0] = steps[1][0] - 1, 0
    return Ramp(tuple(steps))


FLAT = Ramp()
DEFAULT_RAMP = Ramp(((1, 1), (2, 2), (3, 4), (4, 8)))


def parse_ramp(text: str) -> Ramp:
    """Read a ramp from a spread like `1:1,2:4`."""
    steps: dict[int, int] = {}
    text = plain_signs(text)
    if text.strip().lower() == "flat":
        return FLAT
    for part in re.split(r"[,;\s]+", re.sub(r"\s*:\s*", ":", text.strip(" ,;"))[:MAX_TEXT]):
        found = re.fullmatch(r"([+-]?\d{1,4}):(\d{1,6})", part)
        if not found:
            raise InvalidInput(f"A spread is true count:units, like 1:1,2:4; not {quoted(part)}.")
        count, units = int(found[1]), int(found[2])
        if count in steps:
            raise InvalidInput(f"The spread names the true count {count} twice.")
        if not -TOP_COUNT < count <= TOP_COUNT or not units <= MAX_UNITS:
            raise InvalidInput(
                f"A spread takes true counts from {1 - TOP_COUNT} to {TOP_COUNT} "
                f"and 0 to {MAX_UNITS:,} units, not {quoted(part)}."
            )
        steps[count] = units
    ramp = Ramp(tuple(sorted(steps.items())))
    if not ramp.top:
        raise InvalidInput("This spread sits every round out. Give it a step with a bet.")
    return ramp


def parse_risk(text: str) -> float:
    """Read a risk from `5%` or `0.05`."""
    found = re.fullmatch(r"(\d{0,3}[.,]?\d{1,9}) ?(%?)", text.strip())
    number = float(found[1].replace(",", ".")) if found else 0
    risk = number / 100 if found and found[2] else number
    if not 0 < risk < 1:
        meant = f" Did you mean {number:g}%?" if found and 1 <= number < 100 else ""
        raise InvalidInput(f"A risk lies between 0% and 100%, like 5%; not {quoted(text)}.{meant}")
    return risk
