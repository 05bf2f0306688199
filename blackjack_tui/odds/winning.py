"""The chance that a hand wins, which is easier to feel than what it is worth."""

import numpy as np

from blackjack_tui.engine.cards import together, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.hands import ENDLESS_SHOE, Hands
from blackjack_tui.odds.last_cards import may_run_dry, refill_of


def solve_chance_to_win(view: TableView, move: Move) -> float:
    """The chance to win after this move, by the best of hit and stand. A tie is no win.

    For a split it is the chance for each hand, and for a surrender that of playing on instead.
    """
    rules, up = view.rules, value(view.dealer.cards[0])
    held = tuple(map(value, view.hand.cards if view.hand else ()))
    held = held[:1] if move is Move.SPLIT else held
    shoe = ENDLESS_SHOE if rules.endless else view.shoe.unseen
    if may_run_dry(rules, held, up, shoe):
        shoe = together(shoe, refill_of(rules, view.shoe.discards))
    hands = Hands(rules, held, (up,), shoe)
    hands.play()
    standing = (hands.stand - hands.ties) / 2
    playing_on = standing.copy()
    for rows in reversed(hands.levels):
        hitting = (hands.draw[rows] * playing_on[hands.next[rows]]).sum(1)
        playing_on[rows] = np.where(hands.hits[rows], hitting, standing[rows])
    split_aces = move is Move.SPLIT and held == (1,) and not rules.hit_split_aces
    if move is Move.DOUBLE or split_aces:
        chance = hands.draw[0] @ standing[hands.next[0]]
    elif move in (Move.HIT, Move.SPLIT):
        chance = hands.draw[0] @ playing_on[hands.next[0]]
    else:
        chance = standing[0] if move is Move.STAND else playing_on[0]
    return float(chance / hands.alive[0] if rules.peeks else chance)
