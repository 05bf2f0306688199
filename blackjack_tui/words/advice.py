"""A move for a hand, as one player would say it to another."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.rows import INSURANCE, Cell, Row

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


def hand_name(row: Row, move: Move) -> str:
    if row.kind == "pair":
        return PAIRS[row.number] if move is Move.SPLIT else f"two {PAIRS[row.number]}"
    return f"soft {row.number}" if row.kind == "soft" else str(row.number)


def instruction(rules: Rules, cell: Cell, move: Move) -> str:
    """A move for a hand, like "Double 11 against a 5"."""
    if move is Move.INSURE:
        return "Take insurance"
    if cell.row == INSURANCE:
        return "Say no to insurance"
    return (
        f"{verb(rules, move)} {hand_name(cell.row, move)} against {up_card(cell.up)}".capitalize()
    )
