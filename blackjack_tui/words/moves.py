"""Moves as the buttons name them."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payouts import INSURANCE_COSTS, insurance_price, natural_pays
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
        return f"Take even money: a sure win of {money(view.spot.bet)}?"
    return f"Insure for {money(insurance_price(view.spot.bet))} against a dealer's blackjack?"


def _even_money(view: TableView) -> bool:
    """Whether insuring a natural wins just the bet, whatever the dealer has."""
    natural = view.hand is not None and view.hand.natural
    return natural and natural_pays(view.rules) - INSURANCE_COSTS == 1
