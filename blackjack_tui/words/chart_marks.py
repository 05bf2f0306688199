"""What is written on a chart, on the screen and on paper: its moves, letters and columns."""

from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import LETTERS
from blackjack_tui.odds.chart_shape import dealers_total
from blackjack_tui.strategy.chart import LEGEND, chart_letters
from blackjack_tui.strategy.departures import total_of
from blackjack_tui.strategy.rows import Cell
from blackjack_tui.words.chart import column_label, move_word
from blackjack_tui.words.moves import move_name
from blackjack_tui.words.near_hands import how_near_hands_read, see_near_hands

# It stands before the letter of a move that is free.
FREE = "F"


def is_free(rules: Rules, cell: Cell, move: Move) -> bool:
    if move is Move.SPLIT:
        return cell.row.kind == "pair" and rules.splits_free(cell.row.number)
    return move is Move.DOUBLE and rules.doubles_free(total_of(cell.row), cell.page.cards)


def move_title(rules: Rules, cell: Cell, move: Move) -> str:
    """What a move is called in a cell, like "Hit", "Free double" or "Rescue"."""
    if is_free(rules, cell, move):
        return f"Free {move}"
    is_renamed = move_word(cell.page, move) != move.value
    return move_word(cell.page, move).capitalize() if is_renamed else move_name(rules, move)


def printed_letters(rules: Rules, cell: Cell) -> str:
    letters = chart_letters(rules, cell)
    return FREE * is_free(rules, cell, LETTERS[letters[0]]) + letters


def printed_legend(rules: Rules) -> list[str]:
    has_free_moves = rules.free_split or rules.free_double != "none"
    return [
        LEGEND,
        *([f"{FREE} marks a double or a split that is free."] if has_free_moves else []),
        *(["After a double, R is rescue."] if rules.rescue else []),
        *([see, how_near_hands_read(rules)] if (see := see_near_hands(rules)) else []),
    ]


def column_heading(up: int) -> str:
    """What stands over a column. Whether a total is soft is said once for all such columns."""
    return str(dealer.points) if (dealer := dealers_total(up)) else column_label(up)


def column_groups(columns: Sequence[int]) -> dict[str, tuple[int, ...]]:
    """The columns under their captions: the dealer's hard and soft totals. Up cards need none."""

    def caption(up: int) -> str:
        dealer = dealers_total(up)
        return f"v dealer's {'soft' if dealer.soft else 'hard'} total" if dealer else ""

    return {name: tuple(group) for name, group in groupby(columns, caption)}
