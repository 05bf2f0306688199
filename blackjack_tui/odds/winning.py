"""The chance that a hand wins, which is easier to feel than what it is worth."""

from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import Counts, rank_of, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.dealer import NATURAL, RETURNS
from blackjack_tui.odds.hands import ENDLESS_SHOE, Hands
from blackjack_tui.odds.last_cards import DealerToTheEnd, Held, draws, may_run_dry, refill_of


class _Wins(NamedTuple):
    """A hand's chances to win, not yet divided by the chance that the dealer has no `natural`."""

    standing: float
    hitting: float
    with_one_card: float
    playing_on: float
    natural: float


def solve_chance_to_win(view: TableView, move: Move) -> float:
    """The chance to win after this move, by the best of hit and stand. A tie is no win.

    For a split it is the chance for each hand, and for a surrender that of playing on instead.
    """
    rules, up = view.rules, value(view.dealer.cards[0])
    held = tuple(map(value, view.hand.cards if view.hand else ()))
    held = held[:1] if move is Move.SPLIT else held
    shoe = ENDLESS_SHOE if rules.endless else view.shoe.unseen
    if may_run_dry(rules, held, up, shoe):
        wins = _from_last_cards(rules, held, up, shoe, refill_of(rules, view.shoe.discards))
    else:
        wins = _from_ample_shoe(rules, held, (up,), shoe)
    split_aces = move is Move.SPLIT and held == (1,) and not rules.hit_split_aces
    if move is Move.DOUBLE or split_aces:
        chance = wins.with_one_card
    elif move in (Move.HIT, Move.SPLIT):
        chance = wins.hitting
    else:
        chance = wins.standing if move is Move.STAND else wins.playing_on
    return chance / (1 - wins.natural) if rules.peeks else chance


def _from_ample_shoe(rules: Rules, held: Held, dealer: Held, shoe: Counts) -> _Wins:
    hands = Hands(rules, held, dealer, shoe)
    hands.play()
    standing = (hands.stand - hands.ties) / 2
    playing_on = standing.copy()
    for rows in reversed(hands.levels):
        hitting = (hands.draw[rows] * playing_on[hands.next[rows]]).sum(1)
        playing_on[rows] = np.where(hands.hits[rows], hitting, standing[rows])
    hit, one_card = (hands.draw[0] @ each[hands.next[0]] for each in (playing_on, standing))
    return _Wins(*map(float, (standing[0], hit, one_card, playing_on[0], hands.natural[0])))


def _from_last_cards(rules: Rules, held: Held, up: int, shoe: Counts, refill: Counts) -> _Wins:
    dealer = DealerToTheEnd(rules, refill)

    @cache
    def wins(hand: Held, left: Counts) -> _Wins:
        if sum(left) == (rules.hole_card != "none"):
            return _from_ample_shoe(rules, hand, (up, *(card for card, *_ in draws(left))), refill)
        points = total(map(rank_of, hand)).points
        ends = dealer.ends((up,), points, left)
        natural, standing = float(ends[NATURAL]), float(ends @ (RETURNS[points] == 2))
        if len(hand) == rules.charlie:
            return _Wins(1 - natural, 0, 0, 1 - natural, natural)
        hitting = one_card = 0.0
        for card, chance, rest in draws(left):
            if sum(hand) + card <= 21:
                after = wins(tuple(sorted((*hand, card))), rest)
                hitting += chance * after.playing_on
                one_card += chance * after.standing
        return _Wins(standing, hitting, one_card, max(standing, hitting), natural)

    return wins(held, shoe)
