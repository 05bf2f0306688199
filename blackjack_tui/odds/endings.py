"""Every way in which a hand ends off the top: the cards that it takes, its chance and its net.

The solver gives only what a hand is worth. With the cards too, the same hand can be valued for
any shoe, by weighing each ending with how much likelier its cards are to come from there.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import VALUES, full_shoe
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import SURRENDER_LOSES, natural_pays
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds import dealer, first_hands
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.dealer import RETURNS, Floats, Ints
from blackjack_tui.odds.hands import Hands, Mask, shoe_after

_ONE_CARD = np.eye(len(VALUES), dtype=np.int64)
# However rare a hand is, the dealer's sets that are likelier than this are followed.
_LIKELY = 1e-3
# About how often a hand that has left the chart then hits a stiff total too.
_SECOND_DEPARTURE = 0.03


class Endings(NamedTuple):
    """Some endings. Each follows from the hand in `rows`, and its chance is given that hand.

    The player's cards, and all the `cards`, are each written as the sum of their values' codes.
    """

    rows: Ints
    players: Ints
    cards: Ints
    chance: Floats
    net: Floats

    def weighed(self, by_row: Floats, stake: float = 1) -> "Endings":
        """The same endings, once each hand has this chance, and is played for this stake."""
        chance = self.chance * by_row[self.rows]
        kept = np.flatnonzero(chance > 0)
        parts = self.rows[kept], self.players[kept], self.cards[kept]
        return Endings(*parts, chance[kept], stake * self.net[kept])


def joined(parts: Iterable[Endings]) -> Endings:
    return Endings(*(np.concatenate(each) for each in zip(*parts, strict=True)))


class Detail(NamedTuple):
    """What is kept of endings: the cards by these `codes`, down to the `least` chance.

    They are those of the chart's own play, and with `departures` also those of one other move.
    """

    codes: Ints
    least: float
    departures: bool = False

    def given(self, chance: float) -> "Detail":
        """The same, for what follows from something that has this chance."""
        return self._replace(least=self.least / chance)


class Start:
    """The hands that grow against an up card from the deal, or from one of the `split` cards."""

    def __init__(
        self, rules: Rules, column: Column, detail: Detail, split: tuple[int, ...] = ()
    ) -> None:
        self.rules, self.column, self.detail = rules, column, detail
        self.up, self.pair = column.up, split[0] if split else 0
        self._shoe = shoe_after(rules, self.up)
        out = len(split) * (np.array(VALUES) == self.pair)
        self.hands = hands = Hands(rules, split[:1], (self.up,), self._shoe - out, may_stand=False)
        self._held = hands.added + out
        self._players = self._held @ detail.codes
        # Each hand's cards, with the up card.
        self.shown = self._players + detail.codes[self.up - 1]
        self.first = (
            first_hands.after_a_split(hands, self.pair)
            if split
            else first_hands.dealt(hands, self.up)
        )
        self.moves = self.first.moves_by(column)
        self.hits = hands.hit_by(column)
        self.hits[self.first.rows] = [move is Move.HIT for move in self.moves]
        self.reached = hands.chances_to_reach(self._dealt_to(Move.HIT, Move.STAND), self.hits)

    def _dealt_to(self, *moves: Move) -> Floats:
        """The chance, by row, to begin with a hand on which the chart makes one of these moves."""
        chance = self.first.chance * [move in moves for move in self.moves]
        return np.bincount(self.first.rows, chance, self.hands.size).astype(float)

    def _after_a_card(self, chance: Floats) -> Floats:
        """The chance of each hand, after these have each taken one card."""
        hands, onward = self.hands, chance[:, None] * self.hands.draw
        return np.bincount(hands.next.ravel(), onward.ravel(), hands.size + 1)[:-1].astype(float)

    @cached_property
    def _after_doubling(self) -> Floats:
        return self._after_a_card(self._dealt_to(Move.DOUBLE))

    @cached_property
    def _weight(self) -> Floats:
        """About how often each hand is met, and so how closely its endings must be followed."""
        met = self.reached + self._dealt_to(Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
        if not self.detail.departures:
            return met + self._after_doubling
        once = self.hands.chances_to_reach(self._after_a_card(met), self.hits)
        return met + once + _SECOND_DEPARTURE * self._after_a_card(once * (self.hands.points < 17))

    @cached_property
    def is_met(self) -> Mask:
        return self._weight > self.detail.least

    @cached_property
    def standing(self) -> Endings:
        hands, rules = self.hands, self.rules
        met = self.is_met & (~self.hits | (self._after_doubling > 0) | self.detail.departures)
        natural = (hands.points == 21) & (hands.cards == 2) & rules.naturals & (not self.pair)
        played = met & ~natural & ~hands.charlie
        targets = hands.points * (rules.dealer_draws == "to-match")
        return joined(
            [
                self._without_a_draw(np.flatnonzero(natural), float(natural_pays(rules)), 0),
                self._without_a_draw(np.flatnonzero(met & hands.charlie), 1, -1),
                *(
                    self._against_the_dealer(np.flatnonzero(played & (targets == target)), target)
                    for target in set(targets[played].tolist())
                ),
            ]
        )

    def _against_the_dealer(self, rows: Ints, target: int) -> Endings:
        sets, outcomes, ways = dealer.dealer_sets(self.rules, (self.up,), target)
        ways = ways * ((outcomes != dealer.NATURAL) | (not self.rules.natural_takes_one_bet))
        least = np.minimum(self.detail.least / self._weight[rows], _LIKELY)
        # Taking a hand's cards out never makes a set many times likelier.
        usual = ways * dealer.chances_in_order(sets, self._shoe[None])[:, 0]
        likely = np.flatnonzero(usual > least.min())
        chance = dealer.chances_in_order(sets[likely], self._shoe - self._held[rows])
        chance *= ways[likely, None]
        which, hand = np.nonzero(chance > least)
        kept = chance[which, hand]
        # Those that are kept make up for the others.
        kept *= (self.hands.alive[rows] / np.bincount(hand, kept))[hand]
        rows, drawn = rows[hand], likely[which]
        cards = self.shown[rows] + (sets @ self.detail.codes)[drawn]
        net = RETURNS[self.hands.points[rows], outcomes[drawn]] - 1
        return Endings(rows, self._players[rows], cards, kept, net)

    @cached_property
    def busting(self) -> Endings:
        """The endings in which a hand's next card busts it."""
        hands = self.hands
        may_hit = self.is_met & (self.hits | (hands.cards == 2) | self.detail.departures)
        rows, cards = np.nonzero((hands.next == hands.size) & (hands.draw > 0) & may_hit[:, None])
        return self._without_a_draw(rows, -1, -1, cards)

    @cached_property
    def surrendering(self) -> Endings:
        lost = -float(SURRENDER_LOSES)
        return self._without_a_draw(self.first.rows, lost, lost)

    def _without_a_draw(
        self, rows: Ints, net: float, to_a_natural: float, cards: Ints | None = None
    ) -> Endings:
        """The endings of hands, each with one of `cards` more, that the dealer does not play."""
        rules, held, chance = self.rules, self._held[rows], np.ones(len(rows))
        if cards is not None:
            held, chance = held + _ONE_CARD[cards], self.hands.draw[rows, cards]
        nets = np.where(self._makes_a_natural, to_a_natural, net) * 1.0
        live = ~(self._makes_a_natural & rules.natural_takes_one_bet)
        has_hole = rules.hole_card != "none" or not live.all() or np.ptp(nets) > 0
        return self._by_hole_card(rows, held, chance[:, None] * live, nets, seen=bool(has_hole))

    @cached_property
    def _makes_a_natural(self) -> Mask:
        makers: Mask = np.array(VALUES) == dealer.natural_maker(self.rules, (self.up,))
        return makers

    def _by_hole_card(
        self, rows: Ints, held: Ints, chance: Floats, nets: Floats, *, seen: bool = True
    ) -> Endings:
        left, codes = self._shoe - held, self.detail.codes
        chance = chance * left / left.sum(1, keepdims=True)
        hand, hole = np.nonzero(chance > 0)
        players = (held @ codes)[hand]
        cards = players + codes[self.up - 1] + codes[hole] * seen
        return Endings(rows[hand], players, cards, chance[hand, hole], nets[hole])

    def at_the_peek(self, nets: Floats, holes: Mask | bool = True) -> Endings:
        """The first hands with each of these hole cards, for something that pays by that card."""
        rows = self.first.rows
        return self._by_hole_card(rows, self._held[rows], np.ones(len(VALUES)) * holes, nets)

    @cached_property
    def to_a_natural(self) -> Endings:
        """The endings that the others leave out, where a dealer's natural takes just one bet."""
        holes = self._makes_a_natural & self.rules.natural_takes_one_bet & (not self.pair)
        return self.at_the_peek(-np.ones(len(VALUES)), holes)

    def lost_to_a_natural(self, moves: list[Move]) -> Floats:
        """The bets that each hand loses in those endings, by row, if it would make these moves."""
        saves = [move is Move.SURRENDER and not self.rules.peeks for move in moves]
        lost = np.where(saves, float(SURRENDER_LOSES), 1) * (
            self.hands.points[self.first.rows] < 21
        )
        return np.bincount(self.first.rows, lost, self.hands.size + 1).astype(float)

    def by_chart(self, share: float, hands: int = 1) -> Endings:
        """The endings of the chart's play but for its splits, for this `share` of all rounds."""
        naturals = self.to_a_natural
        lost = naturals.net * self.lost_to_a_natural(self.moves)[naturals.rows]
        parts = [
            (self.standing, self.reached * ~self.hits, 1),
            (self.standing, self._after_doubling, 2),
            (self.busting, self.reached * self.hits, 1),
            (self.busting, self._dealt_to(Move.DOUBLE), 2),
            (self.surrendering, self._dealt_to(Move.SURRENDER), 1),
            (naturals._replace(net=lost), self._dealt_to(*Move), 1),
        ]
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
