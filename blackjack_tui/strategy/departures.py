"""All that a set of indices changes in the chart, hand by hand, for a reader who has no more."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Total
from blackjack_tui.engine.legal import table_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import UP_CARDS
from blackjack_tui.strategy.indices import Indices, counted_move, insurance_index
from blackjack_tui.strategy.rows import INSURANCE, SECTIONS, Cell, Row


class Stretch(NamedTuple):
    """From the count `lowest` to `highest`, make the first of these `moves` that is allowed.

    None stands for no limit.
    """

    cell: Cell
    lowest: int | None
    highest: int | None
    moves: tuple[Move, ...]


def departures(rules: Rules, indices: Indices) -> Iterator[Stretch]:
    """Each stretch of counts in which a hand is not played by the chart, in the chart's order."""
    if rules.insurance and (insure_from := insurance_index(indices)) is not None:
        yield Stretch(Cell(INSURANCE, 1), insure_from, None, (Move.INSURE,))
    rows = [row for rows in SECTIONS.values() for row in rows]
    for cell in (Cell(row, up) for row in rows for up in UP_CARDS):
        if cell.row.kind != "pair" or rules.max_hands > 1:
            usual = _in_order(rules, (), cell, 0)
            yield from (each for each in stretches(rules, indices, cell) if each.moves != usual)


def stretches(rules: Rules, indices: Indices, cell: Cell) -> Iterator[Stretch]:
    """How one cell is played, from the lowest counts to the highest."""
    indices = tuple(play for play in indices if play.cell.up == cell.up)
    changes = sorted({play.at for play in indices}) or [0]
    counts = range(changes[0] - 1, changes[-1] + 1)
    for moves, these in groupby(counts, lambda count: _in_order(rules, indices, cell, count)):
        stretch = list(these)
        lowest = None if stretch[0] == counts[0] else stretch[0]
        highest = None if stretch[-1] == counts[-1] else stretch[-1]
        yield Stretch(cell, lowest, highest, moves)


def _in_order(rules: Rules, indices: Indices, cell: Cell, count: int) -> tuple[Move, ...]:
    """The move to make, and then each that stands in where the one before is not allowed."""
    barred = {
        Move.DOUBLE: not rules.may_double(total_of(cell.row)),
        Move.SPLIT: cell.row.kind != "pair",
        Move.SURRENDER: not rules.may_surrender(cell.up),
    }
    legal, moves = [move for move in table_moves(rules) if not barred.get(move)], list[Move]()
    # A pair that cannot be split is looked up by its total.
    while not moves or moves[-1] in (Move.DOUBLE, Move.SURRENDER):
        moves.append(counted_move(rules, indices, cell, tuple(legal), count))
        legal.remove(moves[-1])
    return tuple(moves)


def total_of(row: Row) -> Total:
    """The total of a row's hands."""
    if row.kind != "pair":
        return Total(row.number, row.kind == "soft")
    return Total(12, True) if row.number == 1 else Total(2 * row.number, False)
