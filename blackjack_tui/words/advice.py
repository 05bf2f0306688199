"""A move for a hand, as one player would say it to another."""

from collections.abc import Sequence

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import HandView, TableView
from blackjack_tui.odds.chart_shape import FIRST_PAGE, ChartPage
from blackjack_tui.strategy.rows import INSURANCE, Cell, Row, cell_of
from blackjack_tui.text import listed
from blackjack_tui.words.cards import hand_label
from blackjack_tui.words.chart import column_name, move_word, on_page

PAIRS = dict(
    enumerate(
        ("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"),
        1,
    )
)


def verb(rules: Rules, move: Move, page: ChartPage = FIRST_PAGE) -> str:
    if move is Move.STAND:
        return "stay on" if rules.layers else "stand on"
    return move_word(page, move)


def hand_name(row: Row, move: Move) -> str:
    if row.kind == "pair":
        return PAIRS[row.number] if move is Move.SPLIT else f"a pair of {PAIRS[row.number]}"
    return f"soft {row.number}" if row.kind == "soft" else str(row.number)


def totals_named(low: Row, high: Row) -> str:
    """A run of totals, like "16", "soft 13 or 14" or "9 to 11"."""
    named = f"{'soft ' * (low.kind == 'soft')}{low.number}"
    if low == high:
        return named
    return f"{named} {'or' if high.number == low.number + 1 else 'to'} {high.number}"


def pairs_named(pairs: Sequence[int]) -> str:
    """Some pairs, like "aces and eights" or "any pair but fives or tens"."""
    others = [name for pair, name in PAIRS.items() if pair not in pairs]
    if len(others) >= len(pairs):
        return listed([name for pair, name in PAIRS.items() if pair in pairs])
    return f"any pair but {listed(others, 'or')}" if others else "any pair"


def held_in_play(view: TableView, hand: HandView) -> str:
    """The hand that is to be played. One that can be split is a pair, whatever its total."""
    row = cell_of(view).row
    return f"pair of {PAIRS[row.number]}" if row.kind == "pair" else hand_label(hand)


def better(advice: str, name: str = "") -> str:
    """The right move after a wrong one, so that it is never taken for the mistake."""
    return f"Better{f' for {name}' if name else ''}: {advice.lower()}"


def instruction(rules: Rules, cell: Cell, move: Move) -> str:
    """A move for a hand, like "Double 11 against a 5" or "Hit 17 against a 9, on a token"."""
    if move is Move.INSURE:
        return "Take insurance"
    if cell.row == INSURANCE:
        return "Say no to insurance"
    told = (
        f"{verb(rules, move, cell.page)} {hand_name(cell.row, move)} against {column_name(cell.up)}"
    )
    where = "" if cell.page.doubled else on_page(cell.page, rules)
    return ", ".join(filter(None, (told, where))).capitalize()
