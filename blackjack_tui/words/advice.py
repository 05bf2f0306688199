"""A move for a hand, as one player would say it to another."""

from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import HandView, TableView
from blackjack_tui.strategy.rows import INSURANCE, UP_CARDS, Cell, Row, cell_of
from blackjack_tui.text import listed
from blackjack_tui.words.cards import hand_label

PAIRS = dict(
    enumerate(
        ("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"),
        1,
    )
)


def verb(rules: Rules, move: Move) -> str:
    if move is Move.STAND:
        return "stay on" if rules.layers else "stand on"
    return move.value


def up_card(up: int) -> str:
    return {1: "an ace", 8: "an 8"}.get(up, f"a {up}")


def up_cards(ups: Sequence[int]) -> str:
    """Some of the dealer's cards, like "2 to 6, 8 or 9"."""
    names: list[str] = []
    for chosen, run in groupby(UP_CARDS, ups.__contains__):
        cards = ["ace" if up == 1 else str(up) for up in run] if chosen else []
        names += [f"{cards[0]} to {cards[-1]}"] if len(cards) > 2 else cards
    return listed(names, "or")


def hand_name(row: Row, move: Move) -> str:
    if row.kind == "pair":
        return PAIRS[row.number] if move is Move.SPLIT else f"a pair of {PAIRS[row.number]}"
    return f"soft {row.number}" if row.kind == "soft" else str(row.number)


def held_in_play(view: TableView, hand: HandView) -> str:
    """The hand that is to be played. One that can be split is a pair, whatever its total."""
    row = cell_of(view).row
    return f"pair of {PAIRS[row.number]}" if row.kind == "pair" else hand_label(hand)


def better(advice: str, name: str = "") -> str:
    """The right move after a wrong one, so that it is never taken for the mistake."""
    return f"Better{f' for {name}' if name else ''}: {advice.lower()}"


def instruction(rules: Rules, cell: Cell, move: Move) -> str:
    """A move for a hand, like "Double 11 against a 5"."""
    if move is Move.INSURE:
        return "Take insurance"
    if cell.row == INSURANCE:
        return "Say no to insurance"
    return (
        f"{verb(rules, move)} {hand_name(cell.row, move)} against {up_card(cell.up)}".capitalize()
    )
