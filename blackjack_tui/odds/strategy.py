"""Basic strategy and the house edge for a set of rules. NumPy loads only to fill the cache."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct, structs

from blackjack_tui.engine.cards import VALUES, rank_of, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.storage.cache import cached

UP_CARDS = (*range(2, 11), 1)
SECTIONS = {"hard": range(5, 22), "soft": range(13, 22), "pair": UP_CARDS}
LETTERS = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
LEGEND = "H hit, S stand, D double, P split, R surrender. The first letter that is allowed wins."

_MONEY_AND_SHUFFLES = (
    "penetration",
    "insurance",
    "betting",
    "min_bet",
    "max_bet",
    "bankroll",
    "layers",
    "layer_price",
    "dealer_bankroll",
)


class Column(Struct, frozen=True):
    """One up card: the player's expectation, and a cell for rows like "hard 16" or "pair 8"."""

    expectation: float
    cells: dict[str, str]


def strategy_rules(rules: Rules) -> Rules:
    """With the defaults for every key that cannot change the right play off the top."""
    return structs.replace(rules, **{key: getattr(Rules(), key) for key in _MONEY_AND_SHUFFLES})


@lru_cache(maxsize=1024)
def column(rules: Rules, up: int) -> Column:
    def compute() -> Column:
        from blackjack_tui.odds.off_the_top import solve_column

        return Column(*solve_column(rules, up))

    return cached(Column, (strategy_rules(rules), up), compute)


def player_edge(rules: Rules, checkpoint: Callable[[], None] = lambda: None) -> float:
    """Off the top of a full shoe, with best play. `checkpoint` may raise to stop the work."""
    edge = 0.0
    for up in VALUES:
        checkpoint()
        edge += column(rules, up).expectation * (4 if up == 10 else 1) / 13
    return edge


def chart(rules: Rules) -> dict[str, list[str]]:
    """Each row's cells, in the order of UP_CARDS."""
    columns = [column(rules, up).cells for up in UP_CARDS]
    rows = (f"{section} {number}" for section, numbers in SECTIONS.items() for number in numbers)
    return {row: [cells[row] for cells in columns] for row in rows}


def row_heading(row: str) -> str:
    """The row within its section: a total, or the rank that is paired."""
    section, number = row.split()
    return rank_of(int(number)) if section == "pair" else number


def total_row(hand: Hand) -> str:
    return f"{'soft' if hand.soft else 'hard'} {hand.total}"


def row_of(view: TableView) -> str:
    """A pair that cannot be split is played by its total."""
    hand = view.seat.hands[view.turn[1] if view.turn else 0]
    return f"pair {value(hand.cards[0])}" if Move.SPLIT in view.legal else total_row(hand)


def chart_move(rules: Rules, row: str, up: int, legal: tuple[Move, ...]) -> Move:
    moves = (LETTERS[letter] for letter in column(rules, up).cells[row].upper())
    return next((move for move in moves if move in legal), Move.STAND)


def basic_move(view: TableView) -> Move:
    """Basic strategy never insures."""
    if view.phase == "insurance":
        return Move.DECLINE
    return chart_move(view.rules, row_of(view), value(view.dealer.cards[0]), view.legal)
