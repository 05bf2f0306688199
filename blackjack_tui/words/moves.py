from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.legal import insurance_price
from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView


def move_label(view: TableView, move: Move) -> str:
    rules = view.rules
    if move is Move.DEAL and not rules.betting and view.round:
        return "Play Again?"
    if move is Move.STAND and rules.layers:
        return "Stay"
    if move is Move.INSURE:
        return "Even money" if _even_money(view) else "Insurance"
    return move.capitalize()


def insurance_question(view: TableView) -> str:
    if not view.rules.betting:
        return "Insure against a dealer's blackjack?"
    if _even_money(view):
        return f"Take even money: a sure win of {money(view.seat.bet)}?"
    return f"Insure for {money(insurance_price(view.seat))} against a dealer's blackjack?"


def _even_money(view: TableView) -> bool:
    natural = view.hand is not None and view.rules.is_natural(view.hand)
    return natural and view.rules.blackjack_pays == "3:2"
