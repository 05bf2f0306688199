"""Expected values in words. Unlike money that changes hands, they are not whole cents."""

from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.view import TableView
from blackjack_tui.strategy.rows import INSURANCE, Cell
from blackjack_tui.words.cards import rank_label
from blackjack_tui.words.chart import column_label


def currency(betting: bool) -> str:
    return "$" if betting else ""


def amount(dollars: float, *, betting: bool = True, signed: bool = True) -> str:
    """Dollars in words, or without betting, bets."""
    shown = round(dollars, 2)
    sign = "-" if shown < 0 else "+" if shown > 0 and signed else ""
    return f"{sign}{currency(betting)}{abs(shown):,.2f}"


def worth(view: TableView, bets: float, *, signed: bool = True) -> str:
    """So many of the current hand's bets, in words."""
    betting = view.rules.betting
    return amount(bets * (view.spot.bet / DOLLAR if betting else 1), betting=betting, signed=signed)


def house_edge(player_edge: float) -> str:
    return f"{-player_edge:z.2%}"


def situation(cell: Cell) -> str:
    """A cell in words, like "hard 16 v 10" or "pair of 8s v A"."""
    row, up = cell.row, column_label(cell.up)
    if row == INSURANCE:
        return str(row)
    return f"pair of {rank_label(row.heading)}s v {up}" if row.kind == "pair" else f"{row} v {up}"
