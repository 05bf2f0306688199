"""Moves as the buttons name them, and the one colour that each has on every screen."""

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.legal import is_free
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payouts import (
    INSURANCE_COSTS,
    SURRENDER_LOSES,
    insurance_price,
    natural_pays,
    share_of,
)
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView

RESCUE, FREE = "Rescue", "Free"
# Each is the name of an ink that all themes have.
MOVE_COLOURS = {
    Move.DEAL: "gold",
    Move.HIT: "green",
    Move.STAND: "red",
    Move.DOUBLE: "amber",
    Move.SPLIT: "blue",
    Move.SURRENDER: "slate",
    Move.INSURE: "purple",
    Move.DECLINE: "card",
}


def move_name(rules: Rules, move: Move) -> str:
    """What a table calls a move."""
    if move is Move.STAND and rules.layers:
        return "Stay"
    if move is Move.SURRENDER and rules.rescue and rules.surrender == "none":
        return RESCUE
    return "Insurance" if move is Move.INSURE else move.capitalize()


def move_label(view: TableView, move: Move) -> str:
    """What a move's button says just now."""
    if move is Move.DEAL and not view.rules.betting and view.round:
        return "Play Again?"
    if move is Move.SURRENDER and view.hand and view.hand.doubled:
        return RESCUE
    if move in free_moves(view):
        return f"{FREE} {move}"
    if move is Move.INSURE and _even_money(view):
        return "Even money"
    return move_name(view.rules, move)


def free_moves(view: TableView) -> list[Move]:
    """The moves on offer that the house would pay for."""
    return [move for move in view.legal if view.hand and is_free(view.rules, view.hand, move)]


def rescue_question(view: TableView) -> str:
    """What a doubled hand is asked, or nothing if none is being asked."""
    hand = view.hand
    if not (hand and hand.doubled and Move.SURRENDER in view.legal):
        return ""
    saved = hand.bet - share_of(hand.bet, SURRENDER_LOSES)
    rescue = f"rescue {money(saved)} of your {money(hand.bet)}" if hand.bet else "rescue the hand"
    return f"{move_name(view.rules, Move.STAND)} on {hand.total}, or {rescue}?"


def insurance_question(view: TableView) -> str:
    if not view.rules.betting:
        return "Insure against a dealer's blackjack?"
    if _even_money(view):
        return f"Take even money: a sure win of {money(view.spot.bet)}?"
    return f"Insure for {money(insurance_price(view.spot.bet))} against a dealer's blackjack?"


def _even_money(view: TableView) -> bool:
    """Whether insuring a natural wins just the bet, whatever the dealer has."""
    natural = view.hand is not None and view.hand.natural
    ties = view.rules.tied_naturals == "push"
    return natural and ties and natural_pays(view.rules) - INSURANCE_COSTS == 1
