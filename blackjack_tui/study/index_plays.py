"""Hi-Lo departures from basic strategy: Don Schlesinger's Illustrious 18 and Fab 4."""

from msgspec import Struct

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.strategy import chart_move, row_of

INSURANCE_INDEX = 3


class IndexPlay(Struct, frozen=True):
    """Make `move` at or above the true count `index`."""

    row: str
    up: int
    move: Move
    index: int


def _plays(move: Move, section: str, *plays: tuple[int, int, int]) -> list[IndexPlay]:
    return [IndexPlay(f"{section} {number}", up, move, index) for number, up, index in plays]


INDEX_PLAYS = (
    *_plays(Move.SURRENDER, "hard", (14, 10, 3), (15, 10, 0), (15, 9, 2), (15, 1, 1)),
    *_plays(Move.STAND, "hard", (16, 10, 0), (15, 10, 4), (16, 9, 5), (13, 2, -1), (13, 3, -2)),
    *_plays(Move.STAND, "hard", (12, 2, 3), (12, 3, 2), (12, 4, 0), (12, 5, -2), (12, 6, -1)),
    *_plays(Move.DOUBLE, "hard", (11, 1, 1), (10, 10, 4), (10, 1, 4), (9, 2, 1), (9, 7, 3)),
    *_plays(Move.SPLIT, "pair", (10, 5, 5), (10, 6, 4)),
)


def indices_apply(rules: Rules) -> bool:
    return not rules.endless and rules.dealer_draws == "to-17"


def plays_for(rules: Rules, row: str, up: int, legal: tuple[Move, ...]) -> list[IndexPlay]:
    """Surrender first. The indices assume a peek, and where that matters they need one."""
    may_meet_natural = up in (1, 10) and rules.naturals and not rules.peeks
    return [
        play
        for play in INDEX_PLAYS
        if (play.row, play.up) == (row, up)
        and play.move in legal
        and (play.move is not Move.SURRENDER or rules.surrender == "late")
        and not (play.move is Move.DOUBLE and may_meet_natural)
    ]


def counted_move(rules: Rules, row: str, up: int, legal: tuple[Move, ...], true_count: int) -> Move:
    basic = chart_move(rules, row, up, legal)
    if not indices_apply(rules):
        return basic
    if row.startswith("pair") and row not in ("pair 1", "pair 10") and basic is not Move.SPLIT:
        # A pair that is not split meets the indices of its total.
        row = f"hard {2 * int(row.split()[1])}"
    for play in plays_for(rules, row, up, legal):
        if play.move is Move.SURRENDER:
            if true_count >= play.index:
                return play.move
            if basic is Move.SURRENDER:
                basic = Move.HIT
        elif basic is not Move.SURRENDER:
            below = Move.STAND if play.move is Move.SPLIT else Move.HIT
            return play.move if true_count >= play.index else below
    return basic


def insures(rules: Rules, true_count: int) -> bool:
    return not rules.endless and true_count >= INSURANCE_INDEX


def hi_lo_move(view: TableView, true_count: int) -> Move:
    if Move.INSURE in view.legal and insures(view.rules, true_count):
        return Move.INSURE
    if view.phase == "insurance":
        return Move.DECLINE
    up = value(view.dealer.cards[0])
    return counted_move(view.rules, row_of(view), up, view.legal, true_count)
