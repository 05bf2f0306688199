"""A split from a shoe's last few cards: all its hands followed together, into the discards."""

from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.hands import Total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.dealer import BUST, NATURAL, OUTCOMES, RETURNS
from blackjack_tui.odds.hands import Hands
from blackjack_tui.odds.last_cards import DealerToTheEnd, Held, draws

# Besides a total, a finished hand may be one of these.
_CHARLIE, _BUSTED = BUST, BUST + 1
# Every total below the dealer's least fares alike.
_STIFF = 16


class _Hand(NamedTuple):
    """All that matters of a split hand. `cards` counts on past three only towards a Charlie."""

    hard: int
    ace: bool
    cards: int

    @property
    def total(self) -> Total:
        soft = self.ace and self.hard <= 11
        return Total(self.hard + 10 * soft, soft)

    @property
    def held(self) -> Held:
        """Values that stand for it: so many, with that sum and any ace."""
        first = (1, self.hard - 1) if self.ace else (self.hard, 0)
        return (*first, *[0] * self.cards)[: self.cards]


class _Others(NamedTuple):
    """The other hands: how many are `waiting`, and the `finished` ones' totals and stakes."""

    waiting: int
    resplits: int
    finished: tuple[tuple[int, int], ...] = ()


class LastSplit:
    """The gain of a split, in stakes, counting only the deals that outlive a peek.

    While the shoe lasts, each hand is played for the good of them all. Once it is dry, those
    still to play are each valued alone from the refill, and none is split again.
    """

    def __init__(self, rules: Rules, pair: int, up: int, refill: Counts, may_double: bool) -> None:
        self._rules, self._up, self._refill, self._may_double = rules, up, refill, may_double
        self._new_hand = _Hand(pair, pair == 1, 1)
        self._plays_on = pair != 1 or rules.hit_split_aces
        self._dealer = DealerToTheEnd(rules, refill)
        # What a stake gains, by [finished hand, dealer's outcome].
        charlie = 2.0 * (np.arange(OUTCOMES) != NATURAL)
        self._gains = np.vstack([RETURNS, charlie, np.zeros(OUTCOMES)]) - 1
        self._gains[:, NATURAL] *= not rules.natural_takes_one_bet
        self._play, self._alone = cache(self._solve), cache(self._solve_alone)
        self._settled = cache(self._settle)

    def gain(self, shoe: Counts, most_hands: int) -> float:
        may_resplit = not self._new_hand.ace or self._rules.resplit_aces
        return self._play(self._new_hand, _Others(1, (most_hands - 2) * may_resplit), shoe)

    def _may_hit(self, hand: _Hand) -> bool:
        stuck = self._rules.stand_on_21 and hand.total.points == 21
        return (
            self._plays_on and hand.hard <= 21 and hand.cards != self._rules.charlie and not stuck
        )

    def _doubles(self, hand: _Hand) -> bool:
        allowed = self._may_double and hand.cards == 2 and self._rules.may_double(hand.total)
        return allowed and self._may_hit(hand)

    def _grown(self, hand: _Hand, card: int) -> _Hand:
        cards = min(hand.cards + 1, max(3, self._rules.charlie))
        return _Hand(hand.hard + card, hand.ace or card == 1, cards)

    def _solve(self, hand: _Hand, others: _Others, left: Counts) -> float:
        """The gain of all the hands, with the best move on this one."""
        if hand.cards > 1 and not self._may_hit(hand):
            return self._finish(hand, 1, others, left)
        if sum(left) == (self._rules.hole_card != "none"):
            # The next card comes from the refill, and the one unseen card is the hole card.
            dealer = (self._up, *(card for card, _, _ in draws(left)))
            finished = sum(stake * self._settled(points, left) for points, stake in others.finished)
            waiting = others.waiting * self._alone(self._new_hand, dealer)
            return finished + self._alone(hand, dealer) + waiting
        hit = double = 0.0
        for card, chance, rest in draws(left):
            grown = self._grown(hand, card)
            gain = self._play(grown, others, rest)
            if hand == self._new_hand and card == hand.hard and others.resplits:
                more = others._replace(waiting=others.waiting + 1, resplits=others.resplits - 1)
                gain = max(gain, self._play(hand, more, rest))
            hit += chance * gain
            double += chance * self._finish(grown, 2, others, rest) if self._doubles(hand) else 0
        if hand.cards == 1:
            return hit
        return max(hit, self._finish(hand, 1, others, left), double if self._doubles(hand) else hit)

    def _finish(self, hand: _Hand, stake: int, others: _Others, left: Counts) -> float:
        points = _CHARLIE if hand.cards == self._rules.charlie else max(_STIFF, hand.total.points)
        finished = (*others.finished, (_BUSTED if hand.hard > 21 else points, stake))
        if not others.waiting:
            return sum(stake * self._settled(points, left) for points, stake in finished)
        others = _Others(others.waiting - 1, others.resplits, tuple(sorted(finished)))
        return self._play(self._new_hand, others, left)

    def _settle(self, points: int, left: Counts) -> float:
        return float(self._dealer.ends((self._up,), 0, left) @ self._gains[points])

    def _solve_alone(self, hand: _Hand, dealer: Held) -> float:
        """What one hand gains, played on from the refill."""
        hands = Hands(self._rules, hand.held, dealer, self._refill)
        hands.play()
        rows = hands.next[0] if hand.cards == 1 else np.array([0])
        returns = hands.best[rows] if self._plays_on else hands.stand[rows]
        if self._may_double and self._plays_on and hand.cards <= 2:
            returns = np.where(
                hands.may_double(rows), np.fmax(returns, hands.double(rows)), returns
            )
        gains = returns - hands.alive[rows]
        return float(hands.draw[0] @ gains if hand.cards == 1 else gains[0])
