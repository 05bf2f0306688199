"""How often things happened, against how often they should."""

import math
from statistics import NormalDist

from msgspec import Struct

from blackjack_tui.engine.view import TableView


class Occurrences(Struct):
    trials: int = 0
    seen: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, chance: float, happened: bool) -> None:
        self.merge(Occurrences(1, 1 if happened else 0, chance, chance * (1 - chance)))

    def merge(self, other: "Occurrences") -> None:
        self.trials += other.trials
        self.seen += other.seen
        self.expected += other.expected
        self.variance += other.variance

    @property
    def usual_range(self) -> tuple[int, int]:
        """Where about 19 in 20 fair games fall."""
        reach = 1.96 * math.sqrt(self.variance)
        return max(0, round(self.expected - reach)), min(self.trials, round(self.expected + reach))


def natural_chance(before_deal: TableView) -> float:
    rules, shoe = before_deal.rules, before_deal.shoe
    cards = rules.full_shoe if shoe.shuffle_due or sum(shoe.unseen) < 2 else shoe.unseen
    return 2 * cards[0] * cards[9] / (sum(cards) * (sum(cards) - (not rules.endless)))


def how_unusual(deviations: float) -> str:
    if abs(deviations) < 0.5:
        return "Your luck was ordinary."
    one_in = 1 / max(NormalDist().cdf(-abs(deviations)), 1e-9)
    kind = "lucky" if deviations > 0 else "unlucky"
    if one_in > 10_000:
        return f"Fewer than 1 game in 10,000 is this {kind}."
    return f"About 1 game in {one_in:,.0f} is this {kind}."
