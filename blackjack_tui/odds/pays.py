"""The engine's pay table as arrays. Hands that are paid alike, doubled or not, are of one kind."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import SUITS, rank_of
from blackjack_tui.engine.hands import Hand, Stake
from blackjack_tui.engine.payouts import (
    A_NATURAL,
    BUSTED,
    ENDS,
    SURRENDERED,
    Finish,
    finish_of,
    pay,
)
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.card_sets import card_sets
from blackjack_tui.odds.dealer import Floats, Ints, Mask

# The kinds that every table has.
BUST_KIND, SURRENDER_KIND, NATURAL_KIND = range(3)
# A hand's prospects are four figures: what a stake of one wins, undoubled and doubled; how much of
# it is kept; and the chance of a win.
WINS, WINS_DOUBLED, KEEPS, WON = range(4)


class Pays(NamedTuple):
    """`shares[kind, doubled, dealer's end]` are what a stake of one wins or loses.

    `kinds` has each card set's, in mixed suits and as no natural. `in_one_suit` has its kind in
    each suit, where that is another. The dealer must draw against the kinds that are `live`.
    """

    shares: Floats
    live: Mask
    kinds: Ints
    in_one_suit: dict[int, list[int]]

    def shares_of(self, row: int, one_suit: Floats) -> Floats:
        """A card set's shares, with these chances that it is all of each suit."""
        mixed: Floats = self.shares[self.kinds[row]]
        if row not in self.in_one_suit:
            return mixed
        return mixed + np.tensordot(one_suit, self.shares[self.in_one_suit[row]] - mixed, 1)


def prospects_by_end(shares: Floats) -> Floats:
    """From shares by [..., doubled, end], the prospects by [..., end, figure]."""
    plain, doubled = shares[..., 0, :], shares[..., 1, :]
    return np.stack([plain.clip(0), doubled.clip(0), 1 + plain.clip(None, 0), plain > 0], -1)


def returns_of(prospects: Floats, stake: Stake) -> Floats:
    """What a stake brings back, its own money included."""
    wins = prospects[..., WINS_DOUBLED if stake.whole > 1 else WINS]
    return stake.whole * wins + stake.money * prospects[..., KEEPS]


@lru_cache(maxsize=32)
def pays_at(rules: Rules) -> Pays:
    sets, numbers = card_sets(), dict[tuple[str, tuple[float, ...]], int]()
    # A dealer who draws to 17 never ends below it, so all lower totals are paid alike.
    ends = np.arange(ENDS).clip(17 if rules.dealer_draws == "to-17" else 0).tolist()

    @cache
    def kind_of(plain: Finish, doubled: Finish) -> int:
        shares = (float(pay(rules, each, end).share) for each in (plain, doubled) for end in ends)
        return numbers.setdefault((plain.way, tuple(shares)), len(numbers))

    def kind_in(row: int, suit: str = "") -> int:
        cards = tuple(rank_of(card) + suit for card in sets.held_in(row))
        return kind_of(
            *(finish_of(rules, Hand(cards, split=True, doubled=d)) for d in (False, True))
        )

    for finish in (BUSTED, SURRENDERED, A_NATURAL):
        kind_of(finish, finish)
    _, firsts, alike = np.unique(_told_apart_by(rules), return_index=True, return_inverse=True)
    kinds = np.array([kind_in(row) for row in firsts.tolist()])[alike]
    suited = {sets.row_of(line.made_of) for line in rules.bonus_lines if line.suit}
    in_one_suit = {row: [kind_in(row, suit) for suit in SUITS] for row in sorted(suited)}
    return Pays(
        np.reshape([shares for _, shares in numbers], (-1, 2, ENDS)),
        np.array([way == "live" for way, _ in numbers]),
        np.append(kinds, BUST_KIND),
        in_one_suit,
    )


def _told_apart_by(rules: Rules) -> Ints:
    """For each card set, a number that those share which no rule can tell apart."""
    sets = card_sets()
    if any(line.made_of or line.holding for line in rules.bonus_lines):
        return np.arange(sets.size)
    numbers: Ints = (sets.worth * 2 + (sets.counts[:, 0] > 0)) * 32 + sets.cards
    return numbers
