"""The side bets in words."""

from collections.abc import Iterable

from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import PayLine, SideBet
from blackjack_tui.engine.view import SeatView, SideBetView
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.words.worth import house_edge

NAMES: dict[SideBet, str] = {
    "pairs": "Pairs",
    "21+3": "21+3",
    "lucky-ladies": "Lucky Ladies",
    "match-the-dealer": "Match the Dealer",
}
WON_BY: dict[SideBet, str] = {
    "pairs": "your two cards are of one rank",
    "21+3": "your two and the up card make a poker hand",
    "lucky-ladies": "your two cards make 20",
    "match-the-dealer": "you hold the up card's rank",
}


def side_edge(rules: Rules, kind: SideBet) -> str:
    return house_edge(side_odds(rules, kind).expectation)


def odds_of(line: PayLine) -> str:
    return f"{line.pays:,} to 1"


def side_result(side: SideBetView) -> str:
    if side.hit is None:
        return f"{NAMES[side.kind]} loses {money(side.bet)}"
    return f"{NAMES[side.kind]} wins {money(side.bet * side.hit.pays)}: {side.hit.name.lower()}"


def top_prize(rules: Rules, kind: SideBet) -> str:
    return odds_of(next(iter(rules.lines_of(kind).values())))


def offer_of(rules: Rules, kind: SideBet) -> str:
    most = top_prize(rules, kind)
    return f"{NAMES[kind]} pays up to {most} · house edge {side_edge(rules, kind)}"


def best_hit(seats: Iterable[SeatView]) -> str:
    """The best side bet that these seats have hit, or nothing."""
    hits = (side.hit for seat in seats for side in seat.side_bets if side.hit)
    best = max(hits, key=lambda line: line.pays, default=None)
    return f"{best.name} pays {odds_of(best)}" if best else ""


def side_bets_net(seat: SeatView) -> str:
    """What a seat's side bets came to, or nothing if it made none."""
    net = sum(side.net or 0 for side in seat.side_bets)
    return f"side bets {money(net, signed=True)}" if seat.side_bets else ""
