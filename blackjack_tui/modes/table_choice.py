"""A choice between two tables, which a mode may put to the player before its first deal."""

from typing import NamedTuple

from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.words.rules import decks, limits, main_rules
from blackjack_tui.words.side_bets import NAMES, top_prize

# Dollars.
SIDE_STAKE = 5


class TableOnOffer(NamedTuple):
    """A table, any side bet that is made on every hand, and an evening's cost there in cents."""

    rules: Rules
    side_bet: SideBet | None
    cost: int

    @property
    def side_bet_told(self) -> str:
        if self.side_bet is None:
            return ""
        most = top_prize(self.rules, self.side_bet)
        return f"and ${SIDE_STAKE} on {NAMES[self.side_bet]}, to win up to {most}"

    @property
    def sign(self) -> list[str]:
        """What is printed on it."""
        return [*main_rules(self.rules), decks(self.rules), limits(self.rules)]

    @property
    def told(self) -> str:
        """All that its sign says, and so not its cost."""
        return ", ".join(filter(None, [*self.sign, self.side_bet_told]))


class TableChoice(NamedTuple):
    """Choice `number` of `total`. The `moral` is said once it is made."""

    number: int
    total: int
    tables: tuple[TableOnOffer, TableOnOffer]
    moral: str

    @property
    def costs(self) -> tuple[int, int]:
        return self.tables[0].cost, self.tables[1].cost

    def overpaid(self, side: int) -> int:
        """The cents that an evening costs on this side, beyond the cheaper table."""
        return self.costs[side] - min(self.costs)

    def sets_apart(self, side: int) -> str:
        """What the table on this side has that the other has not. A side bet outweighs the rest."""
        own, other = self.tables[side], self.tables[1 - side]
        if own.side_bet:
            return f"the side bet {NAMES[own.side_bet]}"
        return ", ".join(each for each in own.sign if each not in other.sign)

    def verdict(self, side: int) -> str:
        if overpaid := self.overpaid(side):
            return f"The other table costs {money(overpaid)} less."
        return f"Right! You save {money(self.overpaid(1 - side))} an evening."
