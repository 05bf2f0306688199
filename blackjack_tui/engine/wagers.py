"""What is put on a spot before the deal, and how the line modes write it."""

import re

from msgspec import Struct

from blackjack_tui.engine.money import DOLLAR, parse_dollars
from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet, side_bet_named, with_plain_names
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted

_EXAMPLE = "Write side bets like: deal 10[pairs=5,21+3=1]"


class Wager(Struct, frozen=True, gc=False):
    """In cents. A bet of 0 sits out."""

    bet: int
    side_bets: tuple[tuple[SideBet, int], ...] = ()

    @property
    def total(self) -> int:
        return self.bet + sum(cents for _, cents in self.side_bets)

    def on(self, circle: SideBet | None) -> int:
        """None is the main circle."""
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


def parse_wagers(text: str) -> tuple[Wagers, ...]:
    """From `10[pairs=5,21+3=1]/25 0 15`, in lower case and with single spaces."""
    tight = re.sub(r" ?([/=]) ?", r"\1", with_plain_names(text)).replace(" [", "[")
    people = re.findall(r"(?:\[[^\]]*\]?|[^ \[])+", tight)
    return tuple(tuple(map(_wager, each.removesuffix(",").split("/"))) for each in people)


def _wager(text: str) -> Wager:
    found = re.fullmatch(r"([^\[\]]*)(?:\[([^\[\]]*)\])?", text)
    if not found:
        raise InvalidInput(f"The brackets in {quoted(text)} do not pair up. {_EXAMPLE}")
    if not found[1]:
        raise InvalidInput("Each spot needs a bet. For two spots, type: deal 10/25")
    stakes: dict[SideBet, int] = {}
    # A comma in 1,000 parts nothing.
    for part in filter(None, re.split(r"[; ]+|,(?!\d{3}\b)", found[2] or "")):
        name, equals, amount = part.partition("=")
        if not equals:
            raise InvalidInput(f"{quoted(part)} is not a side bet with its stake. {_EXAMPLE}")
        if (kind := side_bet_named(name)) in stakes:
            raise InvalidInput(f"One spot has {kind} twice.")
        stakes[kind] = parse_dollars(amount) * DOLLAR
    side_bets = tuple((kind, stakes[kind]) for kind in SIDE_BETS if kind in stakes)
    return Wager(parse_dollars(found[1]) * DOLLAR, side_bets)


def written(wagers: Wagers) -> str:
    def spot(wager: Wager) -> str:
        sides = ",".join(f"{kind}={cents // DOLLAR}" for kind, cents in wager.side_bets)
        return f"{wager.bet // DOLLAR}" + (f"[{sides}]" if sides else "")

    return "/".join(map(spot, wagers))
