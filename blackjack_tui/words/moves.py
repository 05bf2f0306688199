from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView


def move_label(view: TableView, move: Move) -> str:
    rules = view.rules
    if move is Move.DEAL and not rules.betting and view.round:
        return "Play Again?"
    if move is Move.STAND and rules.layers:
        return "Stay"
    if move is Move.INSURE:
        even = view.hand and rules.is_natural(view.hand) and rules.blackjack_pays == "3:2"
        return "Even money" if even else "Insurance"
    return move.capitalize()
