"""Departures from basic strategy by the count."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import FIRST_PAGE
from blackjack_tui.strategy.chart import chart_move
from blackjack_tui.strategy.counts import why_no_count
from blackjack_tui.strategy.rows import INSURANCE, Cell, Row, Section


class IndexPlay(NamedTuple):
    """Make `move` at or above the count `at`, and `otherwise` below it.

    `worth`, where it is known, is what it wins in 100 rounds, in minimum bets.
    """

    cell: Cell
    move: Move
    at: int
    otherwise: Move
    worth: float = 0

    @property
    def name(self) -> str:
        """Its name, as the settings keep it."""
        return f"{self.move} {self.cell}, else {self.otherwise}"

    @property
    def comes_last(self) -> bool:
        """Whether it is between hit and stand, which is asked after any other move."""
        return {self.move, self.otherwise} == {Move.HIT, Move.STAND}


Indices = tuple[IndexPlay, ...]


def _play(move: Move, cell: Cell, at: int = 0) -> IndexPlay:
    """An index play, with the move that it usually replaces."""
    strong = cell.row in (Row("pair", 9), Row("pair", 10)) or (
        cell.row.kind == "soft" and cell.row.number >= 18 and move is Move.DOUBLE
    )
    stands = strong or move is Move.HIT or (move is Move.SURRENDER and cell.row.number >= 17)
    otherwise = Move.STAND if stands and move is not Move.STAND else Move.HIT
    return IndexPlay(cell, move, at, Move.DECLINE if move is Move.INSURE else otherwise)


def _plays(move: Move, section: Section, *plays: tuple[int, int, int]) -> list[IndexPlay]:
    return [_play(move, Cell(Row(section, number), up), at) for number, up, at in plays]


def with_edits(indices: Indices, edits: Mapping[str, int]) -> Indices:
    return tuple(play._replace(at=edits.get(play.name, play.at)) for play in indices)


# Don Schlesinger's Illustrious 18 and Fab 4, for Hi-Lo and six decks.
_SCHLESINGER = (
    *_plays(Move.SURRENDER, "hard", (14, 10, 3), (15, 10, 0), (15, 9, 2), (15, 1, 2)),
    *_plays(Move.STAND, "hard", (16, 10, 0), (15, 10, 4), (16, 9, 5), (13, 2, -1), (13, 3, -2)),
    *_plays(Move.STAND, "hard", (12, 2, 4), (12, 3, 2), (12, 4, 0), (12, 5, -1), (12, 6, -1)),
    *_plays(Move.DOUBLE, "hard", (11, 1, 1), (10, 10, 4), (10, 1, 4), (9, 2, 1), (9, 7, 4)),
    *_plays(Move.SPLIT, "pair", (10, 5, 5), (10, 6, 5)),
    _play(Move.INSURE, Cell(INSURANCE, 1), 3),
)
# Where his indices differ for a dealer who hits soft 17.
_IF_SOFT_17_IS_HIT = (
    *_plays(Move.SURRENDER, "hard", (15, 1, -1)),
    *_plays(Move.STAND, "hard", (12, 6, -3)),
    *_plays(Move.DOUBLE, "hard", (11, 1, -1), (10, 1, 3)),
)


def published_indices(rules: Rules) -> Indices:
    """Those of Schlesinger's Hi-Lo indices that hold at this table."""
    plays = (*_SCHLESINGER, *(_IF_SOFT_17_IS_HIT if rules.hit_soft_17 else ()))
    latest = {(play.cell, play.move): play for play in plays}
    return tuple(play for play in latest.values() if _holds(rules, play))


def _holds(rules: Rules, play: IndexPlay) -> bool:
    if why_no_count(rules):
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
    rules: Rules, indices: Indices, cell: Cell, legal: tuple[Move, ...], count: int
) -> Move:
    """The chart's move, unless an index puts another in its place, and so on from that one."""
    move = chart_move(rules, cell, legal)
    # The indices know nothing of a Charlie, which weighs more than the count.
    if not indices or cell.page != FIRST_PAGE:
        return move
    if cell.row.kind == "pair" and not _is_played_as_its_total(rules, cell, legal):
        indices = tuple(play for play in indices if play.cell.row.kind != "hard")
    return departure(indices, cell, legal, count, move)


def _is_played_as_its_total(rules: Rules, pair: Cell, legal: tuple[Move, ...]) -> bool:
    """Whether the chart plays a pair that is not split like the other hands of its total."""
    total, unsplit = Cell(Row("hard", 2 * pair.row.number), pair.up), set(legal) - {Move.SPLIT}
    if pair.row.number == 1:
        return False
    return chart_move(rules, pair, tuple(unsplit)) is chart_move(rules, total, tuple(unsplit))


def departure(
    indices: Indices, cell: Cell, legal: tuple[Move, ...], count: int, move: Move
) -> Move:
    """The move that the indices put in place of the chart's `move`, or else that one."""
    insure_from = insurance_index(indices) if Move.INSURE in legal else None
    if insure_from is not None and count >= insure_from:
        return Move.INSURE
    if cell.row == INSURANCE:
        return move
    kind, number = cell.row
    own = _open_to(indices, cell, legal)
    move = _follow(own, move, count)
    if kind == "pair" and number != 1 and move is not Move.SPLIT:
        # A pair that is not split meets the indices of its total, where it has none of its own.
        settled = [{play.move, play.otherwise} for play in own]
        by_total = _open_to(indices, Cell(Row("hard", 2 * number), cell.up), legal)
        move = _follow([p for p in by_total if {p.move, p.otherwise} not in settled], move, count)
    return move


def _open_to(indices: Indices, cell: Cell, legal: tuple[Move, ...]) -> list[IndexPlay]:
    return [p for p in indices if p.cell == cell and p.move in legal and p.otherwise in legal]


def _follow(plays: list[IndexPlay], move: Move, count: int) -> Move:
    # Each is used once at most.
    waiting = sorted(plays, key=lambda play: play.comes_last)
    while play := next((each for each in waiting if _loser(each, count) is move), None):
        waiting.remove(play)
        move = play.move if count >= play.at else play.otherwise
    return move


def _loser(play: IndexPlay, count: int) -> Move:
    return play.otherwise if count >= play.at else play.move
