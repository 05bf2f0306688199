"""Departures from basic strategy by the count."""

from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.chart import chart_move
from blackjack_tui.strategy.rows import INSURANCE, Cell, Row, Section


class IndexPlay(NamedTuple):
    """Make `move` at or above the true count `at`."""

    cell: Cell
    move: Move
    at: int


Indices = tuple[IndexPlay, ...]


def _plays(move: Move, section: Section, *plays: tuple[int, int, int]) -> list[IndexPlay]:
    return [IndexPlay(Cell(Row(section, number), up), move, at) for number, up, at in plays]


# Don Schlesinger's Illustrious 18 and Fab 4, for Hi-Lo and six decks. Surrender comes first.
_SCHLESINGER = (
    *_plays(Move.SURRENDER, "hard", (14, 10, 3), (15, 10, 0), (15, 9, 2), (15, 1, 2)),
    *_plays(Move.STAND, "hard", (16, 10, 0), (15, 10, 4), (16, 9, 5), (13, 2, -1), (13, 3, -2)),
    *_plays(Move.STAND, "hard", (12, 2, 4), (12, 3, 2), (12, 4, 0), (12, 5, -1), (12, 6, -1)),
    *_plays(Move.DOUBLE, "hard", (11, 1, 1), (10, 10, 4), (10, 1, 4), (9, 2, 1), (9, 7, 4)),
    *_plays(Move.SPLIT, "pair", (10, 5, 5), (10, 6, 5)),
    IndexPlay(Cell(INSURANCE, 1), Move.INSURE, 3),
)
# Where his indices differ for a dealer who hits soft 17.
_IF_SOFT_17_IS_HIT = (
    *_plays(Move.SURRENDER, "hard", (15, 1, -1)),
    *_plays(Move.STAND, "hard", (12, 6, -3)),
    *_plays(Move.DOUBLE, "hard", (11, 1, -1), (10, 1, 3)),
)
PUBLISHED_FOR_DECKS = range(4, 9)


def published_indices(rules: Rules) -> Indices:
    """Those of Schlesinger's Hi-Lo indices that hold at this table."""
    plays = (*_SCHLESINGER, *(_IF_SOFT_17_IS_HIT if rules.hit_soft_17 else ()))
    latest = {(play.cell, play.move): play for play in plays}
    return tuple(play for play in latest.values() if _holds(rules, play))


def _holds(rules: Rules, play: IndexPlay) -> bool:
    if rules.endless:
        return False
    if play.move is Move.INSURE:
        return rules.insurance
    if rules.dealer_draws != "to-17":
        return False
    # The indices assume a peek, and where that matters they need one.
    if play.move is Move.SURRENDER:
        return rules.surrender == "late"
    may_meet_natural = (
        play.cell.up in (1, 10) and rules.naturals and not rules.natural_takes_one_bet
    )
    return not (play.move is Move.DOUBLE and may_meet_natural)


def insurance_index(indices: Indices) -> int | None:
    return next((play.at for play in indices if play.move is Move.INSURE), None)


def counted_move(
    rules: Rules,
    indices: Indices,
    cell: Cell,
    legal: tuple[Move, ...],
    true_count: int,
    cards: int = 2,
) -> Move:
    insure_from = insurance_index(indices)
    if Move.INSURE in legal and insure_from is not None and true_count >= insure_from:
        return Move.INSURE
    basic, (kind, number) = chart_move(rules, cell, legal, cards), cell.row
    if rules.charlie and cards > 2:
        # The indices know nothing of a Charlie, which weighs more than the count.
        return basic
    if kind == "pair" and number not in (1, 10) and basic is not Move.SPLIT:
        # A pair that is not split meets the indices of its total.
        cell = Cell(Row("hard", 2 * number), cell.up)
    for play in indices:
        if play.cell != cell or play.move not in legal or play.move is Move.INSURE:
            continue
        if play.move is Move.SURRENDER:
            if true_count >= play.at:
                return play.move
            if basic is Move.SURRENDER:
                basic = Move.HIT
        elif basic is not Move.SURRENDER:
            below = Move.STAND if play.move is Move.SPLIT else Move.HIT
            return play.move if true_count >= play.at else below
    return basic
