"""The buttons for a hand's moves. A move's key has the move's name for its id."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.legal import table_moves
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.words.moves import move_label


def move_button(view: TableView, move: Move) -> KeyButton:
    return KeyButton(
        move_label(view, move), move.value, "cursor" if move is Move.DEAL else "button"
    )


def move_buttons(view: TableView) -> list[KeyButton]:
    moves = (Move.INSURE, Move.DECLINE) if view.phase == "insurance" else table_moves(view.rules)
    extra = [move for move in view.legal if move not in moves and view.turn]
    return [move_button(view, move) for move in (*moves, *extra)]


def move_state(view: TableView, move: Move) -> bool | None:
    """As `check_action` answers: True now, None at other moments, False never at this table."""
    if move in view.legal:
        return True
    if move is Move.INSURE:
        return None if view.rules.insurance else False
    if move is Move.DECLINE:
        return None if view.rules.insurance and view.rules.peeks else False
    return None if move in (Move.DEAL, *table_moves(view.rules)) else False
