"""Basic strategy and the house edge for a set of rules. NumPy loads only to fill the cache."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from blackjack_tui.engine.cards import VALUES, full_shoe
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.known_rules import as_the_odds_see
from blackjack_tui.storage.cache import cached
from blackjack_tui.strategy.rows import INSURANCE, Cell, cell_of

LETTERS = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
LEGEND = "H hit, S stand, D double, P split, R surrender. The first letter that is allowed wins."


class Column(Struct, frozen=True):
    """One up card: the player's expectation, and the letters by section and number."""

    expectation: float
    letters: dict[str, dict[int, str]]


@lru_cache(maxsize=1024)
def _column(rules: Rules, up: int) -> Column:
    def compute() -> Column:
        from blackjack_tui.odds.off_the_top import solve_column

        return Column(*solve_column(rules, up))

    return cached(Column, (as_the_odds_see(rules), up), compute)


def player_edge(rules: Rules, between_columns: Callable[[], None] = lambda: None) -> float:
    """Off the top of a full shoe, with best play. `between_columns` may raise to stop the work."""
    edge, deck = 0.0, full_shoe(1)
    for up in VALUES:
        between_columns()
        edge += _column(rules, up).expectation * deck[up - 1] / sum(deck)
    return edge


def chart_letters(rules: Rules, cell: Cell) -> str:
    """Like "Rh": the first move that is allowed is the one to make."""
    return _column(rules, cell.up).letters[cell.row.kind][cell.row.number]


def chart_move(rules: Rules, cell: Cell, legal: tuple[Move, ...]) -> Move:
    """Basic strategy never insures."""
    if cell.row == INSURANCE:
        return Move.DECLINE
    moves = (LETTERS[letter] for letter in chart_letters(rules, cell).upper())
    return next((move for move in moves if move in legal), Move.STAND)


def basic_move(view: TableView) -> Move:
    return chart_move(view.rules, cell_of(view), view.legal)
