"""Bets as the line modes read and write them."""

import re

from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet
from blackjack_tui.engine.wagers import Wager, Wagers
from blackjack_tui.errors import InvalidInput
from blackjack_tui.notation.money import parse_dollars
from blackjack_tui.notation.side_bets import side_bet_named, with_plain_names
from blackjack_tui.text import quoted

_EXAMPLE = "Write side bets like: deal 10[pairs=5,21+3=1]"


def parse_wagers(text: str) -> tuple[Wagers, ...]:
    """Read bets like `10[pairs=5,21+3=1]/25 0 15`, in lower case and with single spaces."""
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
