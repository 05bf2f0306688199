"""What to simulate."""

from msgspec import Struct, structs

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import MAX_DOLLARS, Rules, check_rules
from blackjack_tui.engine.side_bets import MISS, PAY_TABLES, PayLine, SideBet
from blackjack_tui.errors import InvalidInput
from blackjack_tui.strategy.counting import NO_COUNT
from blackjack_tui.strategy.plan import BASIC, Plan, counting_plan
from blackjack_tui.strategy.ramp import DEFAULT_RAMP, Ramp
from blackjack_tui.text import counted

MAX_ROUNDS = 10**12


def plan_to_try(rules: Rules, ramp: Ramp | None, *, counting: bool) -> Plan:
    """Without a ramp, a counter gets the default one."""
    if not counting:
        if ramp:
            raise InvalidInput("A spread needs the hi-lo strategy: basic strategy bets flat.")
        return BASIC
    if rules.endless:
        raise InvalidInput(NO_COUNT)
    return counting_plan(rules, ramp or DEFAULT_RAMP.within_limits(rules))


class Trial(Struct, frozen=True):
    rules: Rules
    rounds: int
    seed: int
    plan: Plan = BASIC
    spots: int = 1

    def __post_init__(self) -> None:
        rules, top = check_rules(self.rules), self.plan.ramp.top
        if not 1 <= self.rounds <= MAX_ROUNDS:
            raise InvalidInput(f"Simulate from 1 to {MAX_ROUNDS:,} rounds.")
        if not 1 <= self.spots <= rules.spots:
            raise InvalidInput(
                f"This table lets a player have {counted(rules.spots, 'spot')}, not {self.spots}."
            )
        if rules.betting and 0 < rules.max_bet < top * rules.min_bet:
            raise InvalidInput(
                f"{top} units is {money(top * rules.minimum)}, over the table's "
                f"maximum of {money(rules.max_bet * DOLLAR)}."
            )

    @property
    def strategy(self) -> str:
        return "basic" if self.plan == BASIC else self.plan.system.name.lower()

    @property
    def unit(self) -> int:
        """The minimum bet in dollars; without betting, amounts are in bets."""
        return self.rules.min_bet if self.rules.betting else 1

    @property
    def side_lines(self) -> list[tuple[SideBet, PayLine]]:
        """What a run tallies of the side bets: each is made on every spot, and reckoned apart."""
        return [(kind, line) for kind in self.rules.side_bets for line in (MISS, *PAY_TABLES[kind])]

    @property
    def unlimited_rules(self) -> Rules:
        return structs.replace(
            self.rules, betting=True, layers=0, rounds=0, min_bet=1, max_bet=0, bankroll=MAX_DOLLARS
        )
