"""The solver's answer for one hand."""

from msgspec import Struct

from blackjack_tui.engine.commands import Move


class Advice(Struct, frozen=True):
    """What each move is worth, in bets. `dealer` has totals, "bust" and "blackjack".

    When insurance is asked as a question, its value is that of the side bet. Where it stands
    among the hand's moves, its value is the side bet's plus that of the best of the others.
    """

    values: dict[Move, float]
    dealer: dict[str, float]
    bust: float | None = None
    insurance: float | None = None
    # The share of the unseen cards that are tens, where insurance is on offer.
    tens: float | None = None

    @property
    def ranked(self) -> list[Move]:
        return sorted(self.values, key=self.values.__getitem__, reverse=True)

    @property
    def best(self) -> Move:
        return self.ranked[0]
