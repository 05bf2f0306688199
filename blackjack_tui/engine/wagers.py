"""What is put on a spot before the deal."""

from msgspec import Struct

from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet


class Wager(Struct, frozen=True, gc=False):
    """One spot's bet and side bets, in cents. A bet of 0 sits out."""

    bet: int
    side_bets: tuple[tuple[SideBet, int], ...] = ()

    @property
    def total(self) -> int:
        return self.bet + sum(cents for _, cents in self.side_bets)

    def on(self, circle: SideBet | None) -> int:
        """The stake on a side bet's circle, or with None on the main one."""
        return self.bet if circle is None else dict(self.side_bets).get(circle, 0)

    def with_stake(self, circle: SideBet | None, cents: int) -> "Wager":
        if circle is None:
            return Wager(cents, self.side_bets)
        stakes = dict(self.side_bets) | {circle: cents}
        return Wager(
            self.bet, tuple((kind, stakes[kind]) for kind in SIDE_BETS if stakes.get(kind))
        )


# One person's, a spot at a time.
Wagers = tuple[Wager, ...]


def plain_bets(*cents: int) -> tuple[Wagers, ...]:
    """One spot for each person, and no side bets."""
    return tuple((Wager(bet),) for bet in cents)
