"""What to simulate."""

from msgspec import Struct, structs

from blackjack_tui.counting.plan import BASIC, Plan, PlanChoice
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.rules import MAX_DOLLARS, MAX_OWN_SPOTS, MAX_SPOTS, Rules, check_rules
from blackjack_tui.engine.side_bets import MISS, PAY_TABLES, PayLine, SideBet
from blackjack_tui.errors import InvalidInput
from blackjack_tui.strategy.counts import NO_COUNT, SYSTEMS
from blackjack_tui.strategy.ramp import Ramp

MAX_ROUNDS = 10**12


def plan_to_try(rules: Rules, choice: PlanChoice | None, ramp: Ramp | None = None) -> Plan:
    """Without a choice it is basic strategy. A `ramp` takes the place of the choice's own."""
    if choice is None:
        if ramp:
            raise InvalidInput("A spread needs the hi-lo strategy: basic strategy bets flat.")
        return BASIC
    if rules.endless:
        raise InvalidInput(NO_COUNT)
    return (
        choice.at(rules) if ramp is None else structs.replace(choice.for_playing(rules), ramp=ramp)
    )


def rivals(choice: PlanChoice) -> list[PlanChoice]:
    """Every built-in system and the chosen one, on equal terms."""
    systems = dict.fromkeys([*SYSTEMS.values(), choice.system])
    return [
        PlanChoice(system, top=choice.top, max_spread=choice.max_spread, judging=choice.judging)
        for system in systems
    ]


class Trial(Struct, frozen=True):
    rules: Rules
    rounds: int
    seed: int
    plan: Plan = BASIC
    spots: int = 1
    # Players by the chart, who sit before ours.
    others: int = 0

    def __post_init__(self) -> None:
        rules, top = check_rules(self.rules), self.plan.ramp.top
        if not 1 <= self.rounds <= MAX_ROUNDS:
            raise InvalidInput(f"Simulate from 1 to {MAX_ROUNDS:,} rounds.")
        if not 1 <= self.spots <= MAX_OWN_SPOTS:
            raise InvalidInput(f"A player has 1 to {MAX_OWN_SPOTS} spots, not {self.spots}.")
        if self.others < 0 or self.places > MAX_SPOTS:
            raise InvalidInput(f"There is room for 0 to {MAX_SPOTS - self.spots} other players.")
        check_rules(self.unlimited_rules, 1 + self.others)
        if rules.betting and 0 < rules.max_bet < top * rules.min_bet:
            raise InvalidInput(
                f"{top} units is {money(top * rules.minimum)}, over the table's "
                f"maximum of {money(rules.max_bet * DOLLAR)}."
            )

    @property
    def places(self) -> int:
        return self.spots + self.others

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
            self.rules,
            betting=True,
            spots=self.spots,
            layers=0,
            rounds=0,
            min_bet=1,
            max_bet=0,
            bankroll=MAX_DOLLARS,
        )
