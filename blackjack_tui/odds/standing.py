"""The prospects of hands that stand, each against its own shoe."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.engine.payouts import BUST, ENDS, NATURAL
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.chart_shape import Held
from blackjack_tui.odds.dealer import Floats, Ints, Mask, chances_of_ends, natural_maker


@dataclass(eq=False)
class Standing:
    """Some hands that stand, each with the cards `left` and its chance of a dealer's `natural`.

    The dealer draws against those that are `live`. Each is paid `by_end[kind, dealer's end]`.
    """

    rules: Rules
    dealer: Held
    left: Ints
    natural: Floats
    points: Ints
    live: Mask
    kinds: Ints
    by_end: Floats
    # What `find_prospects` leaves: the prospects, and the dealer's ends against the first hand.
    found: Floats | None = None
    against_the_first: Floats | None = None

    def prospects(self) -> Floats:
        """By [hand, figure]."""
        return find_prospects([self])[0] if self.found is None else self.found

    def without_a_draw(self) -> Floats:
        """The prospects of the hands that are not live, and zeros for the others."""
        found = np.zeros((len(self.live), 4))
        if len(these := np.flatnonzero(~self.live)):
            natural, paid = self.natural[these, None], self.by_end[self.kinds[these]]
            found[these] = natural * paid[:, NATURAL] + (1 - natural) * paid[:, BUST]
        return found

    def by_target(self) -> dict[int, Ints]:
        """The live hands, by any total that the dealer is to match."""
        live = np.flatnonzero(self.live)
        if self.rules.dealer_draws != "to-match":
            return {0: live} if len(live) else {}
        return {each: live[self.points[live] == each] for each in set(self.points[live].tolist())}

    def against(self, these: Ints, ends: Ints, chances: Floats) -> Floats:
        """The prospects of these hands, given the chances of the dealer's ends for each."""
        by_kind = chances @ self.by_end[:, ends].swapaxes(0, 1).reshape(len(ends), -1)
        own = np.arange(len(these)) * len(self.by_end) + self.kinds[these]
        return by_kind.reshape(-1, 4).take(own, 0)


def find_prospects(facing_one_dealer: Iterable[Standing]) -> list[Floats]:
    """Find and keep those not yet known. Their shoes have much in common, so all go at once."""
    many = [each for each in dict.fromkeys(facing_one_dealer) if each.found is None]
    found, by_target = [each.without_a_draw() for each in many], [each.by_target() for each in many]
    for target in {target for hands in by_target for target in hands}:
        asking = [(n, hands[target]) for n, hands in enumerate(by_target) if target in hands]
        shoes = np.concatenate([many[n].left.take(these, 0) for n, these in asking])
        ends, chances = chances_of_ends(many[0].rules, many[0].dealer, target, shoes)
        for n, these in asking:
            own, chances = chances[: len(these)], chances[len(these) :]
            found[n][these] = many[n].against(these, ends, own)
            if these[0] == 0:
                many[n].against_the_first = np.bincount(ends, own[0], ENDS).astype(float)
    for each, prospects in zip(many, found, strict=True):
        each.found = prospects
    return found


def naturals_among(rules: Rules, dealer: Held, draws: Floats) -> tuple[Floats, Floats]:
    """For some chances of each next card: that of a dealer's natural, and that of playing on."""
    maker = natural_maker(rules, dealer)
    known = float(rules.dealer_has_natural(tuple(map(rank_of, dealer))))
    natural = draws[:, maker - 1] if maker else np.full(len(draws), known)
    return natural, 1 - natural if rules.natural_takes_one_bet else np.ones(len(draws))
