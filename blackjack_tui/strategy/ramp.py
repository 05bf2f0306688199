"""How much to bet at each count."""

import re
from typing import NamedTuple

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import InvalidInput
from blackjack_tui.settings import LOWEST_COUNT
from blackjack_tui.text import parse_number, plain_signs, quoted

TOP_COUNT = 20
MAX_UNITS = 1000
MAX_TEXT = 4000
_FROM_TO = re.compile(r"(\$?\d+) ?(?:-?to-?|[-:]|\.\.) ?(.+)")


class Ramp(NamedTuple):
    """The bets by count: each step is a count, and the minimum bets from there up, or 0."""

    steps: tuple[tuple[int, int], ...] = ()

    def __str__(self) -> str:
        """Its spread, in a form that `parse_spread` takes."""
        before = [(self.steps[0][0] - 1, 1)] if self.reads_as_a_range else []
        return ",".join(f"{count}:{units}" for count, units in (*before, *self.steps)) or "flat"

    @property
    def reads_as_a_range(self) -> bool:
        """Whether it is one step like 1:12, which is also how bets from 1 to 12 are written."""
        return len(self.steps) == 1 and 0 < self.steps[0][0] < self.steps[0][1]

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
    """Read a ramp from a spread like `1:1,2:4`, as files keep it."""
    steps: dict[int, int] = {}
    if len(text) > MAX_TEXT:
        raise InvalidInput(f"A spread has at most {MAX_TEXT:,} characters.")
    text = plain_signs(text)
    if text.strip().lower() == "flat":
        return FLAT
    for part in re.split(r"[,;\s]+", re.sub(r"\s*:\s*", ":", text.strip(" ,;"))):
        found = re.fullmatch(r"([+-]?\d{1,4}):(\d{1,6})", part)
        if not found:
            raise InvalidInput(f"A spread is true count:units, like 1:1,2:4; not {quoted(part)}.")
        count, units = int(found[1]), int(found[2])
        if count in steps:
            raise InvalidInput(f"The spread names the true count {count} twice.")
        if not LOWEST_COUNT <= count <= TOP_COUNT or not units <= MAX_UNITS:
            raise InvalidInput(
                f"A spread takes counts from {LOWEST_COUNT} to {TOP_COUNT} "
                f"and 0 to {MAX_UNITS:,} units, not {quoted(part)}."
            )
        steps[count] = units
    ramp = Ramp(tuple(sorted(steps.items())))
    if not ramp.top:
        raise InvalidInput("This spread sits every round out. Give it a step with a bet.")
    return ramp


def parse_spread(text: str) -> Ramp:
    """Read a ramp as it is typed, and refuse what may mean the range of the bets instead."""
    if bets := re.fullmatch(r"(?:1 ?(?:-?to-?|-) ?)?(\d{1,4})", plain_signs(text).strip().lower()):
        raise InvalidInput(
            f"A spread is true count:units, like 1:1,2:4. For the best bets from 1 to {bets[1]}, "
            f"use --max-spread {bets[1]}, or Spread on the ramp's screen."
        )
    ramp = parse_ramp(text)
    if ramp.reads_as_a_range:
        [(count, units)] = ramp.steps
        raise InvalidInput(
            f"{count}:{units} is ambiguous. For the best bets from {count} to {units}, use "
            f"--max-spread {round(units / count)}, or Spread on the ramp's screen. For {units} "
            f"minimum bets from a count of +{count}, write {ramp}."
        )
    return ramp


def parse_max_spread(text: str) -> int:
    """Read the top bet, in minimum bets, from `12`, `1-12`, `1:12` or `1 to 12`."""
    spelt = " ".join(plain_signs(text).lower().split())
    found = _FROM_TO.fullmatch(spelt)
    if found and found[1] != "1":
        raise InvalidInput(f"A spread starts at 1 minimum bet, like 1-12; not {quoted(text)}.")
    if not 1 <= (top := parse_number((found[2] if found else spelt).rstrip("x×"))) <= MAX_UNITS:
        raise InvalidInput(f"The top bet is 1 to {MAX_UNITS:,} minimum bets, not {quoted(text)}.")
    return top


def parse_sit_out(text: str) -> int:
    """Read the count at and below which nothing is bet."""
    spelt = plain_signs(text).strip()
    if not (re.fullmatch(r"[+-]?\d{1,4}", spelt) and LOWEST_COUNT <= int(spelt) < TOP_COUNT):
        raise InvalidInput(
            f"The count to sit out at is a whole number below +{TOP_COUNT}, not {quoted(text)}."
        )
    return int(spelt)


def parse_risk(text: str) -> float:
    """Read a risk from `5%` or `0.05`."""
    found = re.fullmatch(r"(\d{0,3}[.,]?\d{1,9}) ?(%?)", text.strip())
    number = float(found[1].replace(",", ".")) if found else 0
    risk = number / 100 if found and found[2] else number
    if not 0 < risk < 1:
        meant = f" Did you mean {number:g}%?" if found and 1 <= number < 100 else ""
        raise InvalidInput(f"A risk lies between 0% and 100%, like 5%; not {quoted(text)}.{meant}")
    return risk
