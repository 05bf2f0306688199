"""Basic strategy for a set of rules. NumPy loads only to fill the cache."""

from functools import lru_cache

from blackjack_tui.engine.cards import VALUES
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.known_rules import as_the_odds_see
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.storage.cache import cached
from blackjack_tui.strategy.rows import INSURANCE, UP_CARDS, Cell

LEGEND = "H hit, S stand, D double, P split, R surrender. The first letter that is allowed wins."


@lru_cache(maxsize=1024)
def _column(rules: Rules, up: int) -> Column:
    def compute() -> Column:
        from blackjack_tui.odds.off_the_top import solve_column

        return solve_column(rules, up)

    return cached(Column, (as_the_odds_see(rules), up), compute)


def solved_chart(rules: Rules, on_progress: OnProgress = unwatched) -> list[Column]:
    """The whole chart, from the ace to the ten. Once this returns, every cell answers at once."""
    columns = []
    for up in VALUES:
        on_progress(0, len(VALUES))
        columns.append(_column(rules, up))
    return columns


def chart_letters(rules: Rules, cell: Cell) -> str:
    """A cell's letters, like "Rh". The first move that is allowed is the one to make."""
    return _column(rules, cell.up).letters[cell.row.kind][cell.row.number]


def hit_up_to(rules: Rules, up: int, cards: int, *, soft: bool) -> int | None:
    """The highest total to hit with so many cards, or None if their number is no matter."""
    if not 2 < cards < rules.charlie:
        return None
    hard_total, soft_total = _column(rules, up).hit_up_to[cards]
    return soft_total if soft else hard_total


def charlie_chart(rules: Rules) -> dict[int, dict[str, list[int]]]:
    """The highest totals to hit, by the number of cards, hard or soft, and the up card."""
    return {
        cards: {
            kind: [_column(rules, up).hit_up_to[cards][index] for up in UP_CARDS]
            for index, kind in enumerate(("hard", "soft"))
        }
        for cards in range(3, rules.charlie)
    }


def chart_move(rules: Rules, cell: Cell, legal: tuple[Move, ...], cards: int = 2) -> Move:
    """Basic strategy's move in a cell. It never insures."""
    if cell.row == INSURANCE:
        return Move.DECLINE
    highest = hit_up_to(rules, cell.up, cards, soft=cell.row.kind == "soft")
    if highest is not None and Move.HIT in legal:
        return Move.HIT if cell.row.number <= highest else Move.STAND
    return _column(rules, cell.up).move(*cell.row, legal)
