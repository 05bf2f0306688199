"""Every way in which a hand ends off the top: the cards that it takes, its chance and its net.

The solver gives only what a hand is worth. With the cards too, the same hand can be valued for
any shoe, by weighing each ending with how much likelier its cards are to come from there.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import VALUES, full_shoe
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import SURRENDER_LOSES, natural_pays
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds import dealer, first_hands
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.dealer import RETURNS, Floats, Ints
from blackjack_tui.odds.hands import Hands, Mask, shoe_after

# Sets of cards, each as a row of how many it holds of each value.
Sets = NDArray[np.int8]
ONE_CARD: Sets = np.eye(len(VALUES), dtype=np.int8)


class Endings(NamedTuple):
    """Some endings. Each follows from the hand in `rows`, and its chance is given that hand."""

    rows: Ints
    players: Sets
    dealers: Sets
    chance: Floats
    net: Floats

    @property
    def cards(self) -> Sets:
        return self.players + self.dealers

    def weighed(self, by_row: Floats, stake: float = 1) -> "Endings":
        """The same endings, once each hand has this chance, and is played for this stake."""
        chance = self.chance * by_row[self.rows]
        kept = np.flatnonzero(chance > 0)
        parts = self.rows[kept], self.players[kept], self.dealers[kept]
        return Endings(*parts, chance[kept], stake * self.net[kept])


def joined(parts: Iterable[Endings]) -> Endings:
    return Endings(*(np.concatenate(each) for each in zip(*parts, strict=True)))


class Start:
    """The hands that grow from the deal, or from one card of a split `pair`, against an up card.

    Endings less likely than `least` are left out, and the others make up for them. Those of the
    chart's own play are listed, and with `departures` also those of one other move.
    """

    def __init__(
        self, rules: Rules, column: Column, least: float, pair: int = 0, *, departures: bool = False
    ) -> None:
        self.rules, self.up, self.pair = rules, column.up, pair
        self._least, self._departures = least, departures
        self._shoe = shoe_after(rules, self.up)
        held = (pair,) if pair else ()
        self.hands = hands = Hands(rules, held, (self.up,), self._shoe - 2 * self._one(pair), False)
        self.players: Sets = (hands.added + 2 * self._one(pair)).astype(np.int8)
        self.first = (
            first_hands.after_a_split(hands, pair) if pair else first_hands.dealt(hands, self.up)
        )
        self.moves = self.first.moves_by(column)
        self.hits = hands.hit_by(column)
        self.hits[self.first.rows] = [move is Move.HIT for move in self.moves]
        self.reached = hands.chances_to_reach(self.dealt_to(Move.HIT, Move.STAND), self.hits)

    @staticmethod
    def _one(card: int) -> Ints:
        return 1 * (np.array(VALUES) == card)

    def dealt_to(self, *moves: Move) -> Floats:
        """The chance, by row, to begin with a hand on which the chart makes one of these moves."""
        chance = self.first.chance * [move in moves for move in self.moves]
        return np.bincount(self.first.rows, chance, self.hands.size)

    def after_a_card(self, chance: Floats) -> Floats:
        """The chance of each hand, after these have each taken one card."""
        hands, onward = self.hands, chance[:, None] * self.hands.draw
        return np.bincount(hands.next.ravel(), onward.ravel(), hands.size + 1)[:-1]

    @cached_property
    def _weight(self) -> Floats:
        """About how often each hand is met, and so how closely its endings must be followed."""
        if not self._departures:
            doubled = self.dealt_to(Move.DOUBLE)
            return self.reached + doubled + self.after_a_card(doubled)
        met = self.reached + self.dealt_to(Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
        return met + self.hands.chances_to_reach(self.after_a_card(met), self.hits)

    @cached_property
    def is_met(self) -> Mask:
        return self._weight > self._least

    @cached_property
    def standing(self) -> Endings:
        hands, rules = self.hands, self.rules
        may_stand = ~self.hits | (self.after_a_card(self.dealt_to(Move.DOUBLE)) > 0)
        met = self.is_met & (may_stand | self._departures)
        natural = (hands.points == 21) & (hands.cards == 2) & rules.naturals & (not self.pair)
        played = met & ~natural & ~hands.charlie
        matching = rules.dealer_draws == "to-match"
        return joined(
            [
                self._unplayed(np.flatnonzero(natural), float(natural_pays(rules)), 0),
                self._unplayed(np.flatnonzero(met & hands.charlie), 1, -1),
                *(
                    self._against_the_dealer(
                        np.flatnonzero(played & (hands.points == target) if matching else played),
                        target,
                    )
                    for target in (set(hands.points[played].tolist()) if matching else (0,))
                ),
            ]
        )

    def _against_the_dealer(self, rows: Ints, target: int) -> Endings:
        sets, outcomes, ways = dealer.dealer_sets(self.rules, (self.up,), target)
        ways = ways * ((outcomes != dealer.NATURAL) | (not self.rules.natural_takes_one_bet))
        # Taking a hand's cards out never makes a set many times likelier.
        usual = ways * dealer.chances_in_order(sets, self._shoe[None])[:, 0]
        likely = np.flatnonzero(usual > min(self._least, 1e-3))
        chance = ways[likely, None] * dealer.chances_in_order(
            sets[likely], self._shoe - self.players[rows]
        )
        kept = chance > np.minimum(self._least / self._weight[rows], 1e-3)
        chance *= self.hands.alive[rows] / (chance * kept).sum(0)
        which, hand = np.nonzero(kept)
        rows, drawn = rows[hand], likely[which]
        dealers = (sets + ONE_CARD[self.up - 1]).astype(np.int8)[drawn]
        net = RETURNS[self.hands.points[rows], outcomes[drawn]] - 1
        return Endings(rows, self.players[rows], dealers, chance[kept], net)

    @cached_property
    def busting(self) -> Endings:
        """The endings in which a hand's next card busts it."""
        hands = self.hands
        busts = (hands.next == hands.size) & (hands.draw * self._weight[:, None] > self._least)
        rows, cards = np.nonzero(busts)
        held = self._as_held(rows)
        bust = held._replace(players=held.players + ONE_CARD[cards], chance=hands.draw[rows, cards])
        return self._without_a_draw(bust, -1, -1)






    @cached_property
    def surrendering(self) -> Endings:
        return self._unplayed(self.first.rows, -float(SURRENDER_LOSES), -float(SURRENDER_LOSES))

    def _unplayed(self, rows: Ints, net: float, to_a_natural: float) -> Endings:
        return self._without_a_draw(self._as_held(rows), net, to_a_natural)

    def _as_held(self, rows: Ints) -> Endings:
        """These hands as they are, before the dealer has a second card."""
        up_card = np.tile(ONE_CARD[self.up - 1], (len(rows), 1))
        return Endings(rows, self.players[rows], up_card, np.ones(len(rows)), np.zeros(len(rows)))

    def with_hole_card(self, held: Endings) -> Endings:
        """Each of these with each second card for the dealer. The net says if that is a natural."""
        left = self._shoe - held.players
        chance = held.chance[:, None] * left / left.sum(1, keepdims=True)
        hand, hole = np.nonzero(chance > 0)
        natural = 1.0 * (hole + 1 == dealer.natural_maker(self.rules, (self.up,)))
        parts = held.rows[hand], held.players[hand], held.dealers[hand] + ONE_CARD[hole]
        return Endings(*parts, chance[hand, hole], natural)

    def _without_a_draw(self, held: Endings, net: float, to_a_natural: float) -> Endings:
        """The endings of hands that the dealer need not draw against."""
        rules = self.rules
        may_matter = rules.natural_takes_one_bet or net != to_a_natural
        if rules.hole_card == "none" and not (may_matter and self.up in (1, 10)):
            return held._replace(net=held.net + net)
        found = self.with_hole_card(held)
        chance = found.chance * (1 - found.net * rules.natural_takes_one_bet)
        return found._replace(chance=chance, net=np.where(found.net, to_a_natural, net) * 1.0)

    @cached_property
    def first_hands(self) -> Endings:
        """The first hands with each hole card. The net is 1 where that makes a natural."""
        return self.with_hole_card(self._as_held(self.first.rows))

    def lost_to_a_natural(self, n: int, move: Move) -> float:
        """What the nth first hand loses to a natural that its other endings leave out."""
        rules = self.rules
        if self.pair or not rules.natural_takes_one_bet or n == first_hands.NATURAL:
            return 0
        return float(SURRENDER_LOSES) if move is Move.SURRENDER and not rules.peeks else 1

    def by_chart(self, share: float, hands: int = 1) -> Endings:
        """The endings of the chart's play but for its splits, for this `share` of all rounds."""
        doubled, rows, size = self.dealt_to(Move.DOUBLE), self.first.rows, self.hands.size
        parts = [
            (self.standing, self.reached * ~self.hits, 1),
            (self.standing, self.after_a_card(doubled), 2),
            (self.busting, self.reached * self.hits, 1),
            (self.busting, doubled, 2),
            (self.surrendering, self.dealt_to(Move.SURRENDER), 1),
        ]
        if self.rules.natural_takes_one_bet and not self.pair:
            lost = np.bincount(rows, [self.lost_to_a_natural(*n) for n in enumerate(self.moves)])
            held = self.first_hands
            naturals = held._replace(chance=held.chance * held.net, net=-lost[held.rows])
            parts.append((naturals, np.bincount(rows, self.first.chance, size), 1))
        return joined(each.weighed(share * chance, hands * stake) for each, chance, stake in parts)


def rounds_by_chart(deal: Start, splits: Mapping[int, Start]) -> list[Endings]:
    """How the rounds against one up card end, as a share of all rounds: unsplit, then each split.

    One hand stands for both of a split, so its net is doubled, and none is split again.
    """
    share = full_shoe(1)[deal.up - 1] / 52
    parts = [deal.by_chart(share)]
    for n, (_, pair) in enumerate(deal.first.chart_rows):
        if deal.moves[n] is Move.SPLIT:
            parts.append(splits[pair].by_chart(share * deal.first.chance[n], hands=2))
    return parts
