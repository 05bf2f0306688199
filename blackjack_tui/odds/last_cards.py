"""A shoe so nearly empty that it may run dry: followed card by card, into the discards."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import Counts, full_shoe, rank_of, together
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.dealer import (
    NATURAL,
    OUTCOMES,
    RETURNS,
    Floats,
    finals,
    outcome_of,
)
from blackjack_tui.odds.hands import Hands

Held = tuple[int, ...]


class Returns(NamedTuple):
    """The moves' returns, not yet divided by `alive`. `safe` is the chance to survive a card."""

    stand: float
    hit: float
    double: float
    safe: float
    alive: float
    dealer: Floats


def may_run_dry(rules: Rules, held: Held, up: int, shoe: Counts) -> bool:
    dealer_takes = (20 if rules.dealer_draws == "to-match" else 16) - up
    worth = sum(card * count for card, count in enumerate(shoe, 1))
    return not rules.endless and worth <= 21 - sum(held) + max(dealer_takes, 10)


def refill_of(rules: Rules, discards: Counts) -> Counts:
    """The cards that refill a dry shoe: the discards, and a pack if they could run dry too."""
    if may_run_dry(rules, (), 0, discards):
        return together(discards, full_shoe(1))
    return discards


def from_ample_shoe(
    rules: Rules, held: Held, dealer: Held, shoe: Counts, chart: Column | None = None
) -> Returns:
    hands = Hands(rules, held, dealer, shoe)
    hands.play(hands.hit_by(chart) if chart else None)
    reached = hands.alive if rules.peeks else np.ones(hands.size)
    safe = hands.draw[0] @ np.append(reached, 0)[hands.next[0]]
    [chances] = finals(rules, dealer, int(hands.points[0]), np.array([shoe]))
    [double] = hands.double(np.array([0]))
    return Returns(hands.stand[0], hands.hit[0], double, float(safe), hands.alive[0], chances)


def draws(shoe: Counts) -> Iterator[tuple[int, float, Counts]]:
    for index, count in enumerate(shoe):
        if count:
            yield index + 1, count / sum(shoe), (*shoe[:index], count - 1, *shoe[index + 1 :])


class DealerToTheEnd:
    """The dealer's chances from a shoe that may run dry."""

    def __init__(self, rules: Rules, refill: Counts) -> None:
        self._rules, self._refill = rules, refill
        self.ends = cache(self._ends)

    def _ends(self, dealer: Held, player: int, left: Counts) -> Floats:
        outcome = outcome_of(self._rules, sum(dealer), 1 in dealer, len(dealer), player)
        if outcome is not None:
            return np.where(np.arange(OUTCOMES) == outcome, 1.0, 0.0)
        if not any(left):
            return finals(self._rules, dealer, player, np.array([self._refill])).ravel()
        chances = np.zeros(OUTCOMES)
        for card, chance, rest in draws(left):
            chances += chance * self.ends(tuple(sorted((*dealer, card))), player, rest)
        return chances


def from_last_cards(rules: Rules, held: Held, up: int, shoe: Counts, refill: Counts) -> Returns:
    hole_cards = 0 if rules.hole_card == "none" else 1
    dealer = DealerToTheEnd(rules, refill)

    @cache
    def solve(hand: Held, left: Counts) -> Returns:
        if sum(left) == hole_cards:
            # The next card comes from the discards, and the one unseen card is the hole card.
            known = [card for card, _, _ in draws(left)]
            return from_ample_shoe(rules, hand, (up, *known), refill)
        points = total(map(rank_of, hand)).points
        chances = dealer.ends((up,), points, left)
        alive = 1 - chances[NATURAL] if rules.natural_takes_one_bet else 1.0
        if len(hand) == rules.charlie:
            return Returns(2 * (1 - chances[NATURAL]), 0, 0, 0, alive, chances)
        hit = one_card = safe = 0.0
        for card, chance, rest in draws(left):
            if sum(hand) + card <= 21:
                grown = tuple(sorted((*hand, card)))
                after = solve(grown, rest)
                stuck = rules.stand_on_21 and total(map(rank_of, grown)).points == 21
                stuck |= len(grown) == rules.charlie
                hit += chance * (after.stand if stuck else max(after.stand, after.hit))
                one_card += chance * after.stand
                safe += chance * (after.alive if rules.peeks else 1)
        stand = float(chances @ RETURNS[points])
        return Returns(stand, hit, 2 * one_card - alive, safe, alive, chances)

    return solve(held, shoe)
