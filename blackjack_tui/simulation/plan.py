"""What to simulate, and the tally that a run fills in."""

import re
from typing import Literal

from msgspec import Struct, structs

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import MAX_DOLLARS, Rules, check_rules
from blackjack_tui.errors import InvalidInput
from blackjack_tui.study.counting import NO_COUNT
from blackjack_tui.text import quoted

Strategy = Literal["basic", "hi-lo"]
Spread = tuple[tuple[int, int], ...]

DEFAULT_SPREAD = "1:1,2:2,3:4,4:8"
MAX_ROUNDS = 10**12
MAX_UNITS = 1000

# A run is tallied as rounds by true count and by net result in tenths of the bet. Whole
# numbers add up the same in any order, and every statistic follows from them.
TOP_COUNT = 20
TOP_NET = 100
TALLY_SHAPE = (2 * TOP_COUNT + 1, 2 * TOP_NET + 1)


def parse_spread(text: str) -> Spread:
    steps: dict[int, int] = {}
    for part in re.split(r"[,;\s]+", re.sub(r"\s*:\s*", ":", text.strip(" ,;"))[:1000]):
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
    return tuple(sorted(steps.items()))


def default_spread(rules: Rules) -> Spread:
    """As far as the table's maximum allows."""
    most = rules.max_bet // rules.min_bet or MAX_UNITS
    return tuple((count, min(units, most)) for count, units in parse_spread(DEFAULT_SPREAD))


class Plan(Struct, frozen=True):
    rules: Rules
    rounds: int
    seed: int
    strategy: Strategy = "basic"
    spread: Spread = ()

    def __post_init__(self) -> None:
        rules = check_rules(self.rules)
        if not 1 <= self.rounds <= MAX_ROUNDS:
            raise InvalidInput(f"Simulate from 1 to {MAX_ROUNDS:,} rounds.")
        if self.spread and self.strategy == "basic":
            raise InvalidInput("A spread needs the hi-lo strategy: basic strategy bets flat.")
        if self.strategy == "hi-lo" and rules.endless:
            raise InvalidInput(NO_COUNT)
        top = max((units for _, units in self.spread), default=1)
        if rules.betting and 0 < rules.max_bet < top * rules.min_bet:
            raise InvalidInput(
                f"{top} units is {money(top * rules.minimum)}, over the table's "
                f"maximum of {money(rules.max_bet * DOLLAR)}."
            )

    def units(self, true_count: int) -> int:
        """One unit below the spread's first step."""
        return next((units for count, units in self.spread[::-1] if true_count >= count), 1)

    @property
    def unit(self) -> int:
        """The minimum bet in dollars; without betting, amounts are in bets."""
        return self.rules.min_bet if self.rules.betting else 1

    @property
    def unlimited_rules(self) -> Rules:
        return structs.replace(
            self.rules, betting=True, layers=0, min_bet=1, max_bet=0, bankroll=MAX_DOLLARS
        )
