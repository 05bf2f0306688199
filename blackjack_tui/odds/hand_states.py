"""Hands that are played and paid alike whatever comes, gathered into as few states as there are."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.card_sets import card_sets
from blackjack_tui.odds.chart_shape import Held, most_cards, near_a_bonus
from blackjack_tui.odds.dealer import Ints
from blackjack_tui.odds.pays import pays_at

BUSTED_STATE = 0


class HandStates(NamedTuple):
    """`grown[state, value - 1]` has one more card.

    `rows` has the card set that stands for each state: the one with the highest cards, so that
    none passes for split aces unless it must be those.
    """

    grown: Ints
    rows: Ints
    empty: int

    def held_in(self, state: int) -> Held:
        return card_sets().held_in(self.rows[state])


@lru_cache(maxsize=8)
def hand_states(rules: Rules) -> HandStates:
    sets, pays = card_sets(), pays_at(rules)
    own_rows = [*pays.in_one_suit, *map(sets.row_of, near_a_bonus(rules))]
    by_itself = np.isin(np.arange(sets.size), own_rows) * np.arange(sets.size)
    traits = np.column_stack(
        [
            (sets.counts[:, 0] > 0) & (sets.worth <= 11),
            sets.cards.clip(max=max(3, most_cards(rules))),
            (sets.cards == 2) & (sets.counts.max(1) == 2),
            pays.kinds[:-1],
            by_itself,
        ]
    )
    state_of, rows = np.full(sets.size + 1, BUSTED_STATE), [sets.size]
    for worth in reversed(range(22)):
        level = np.arange(*sets.level_starts[worth : worth + 2])[::-1]
        futures = np.hstack([traits[level], state_of[sets.plus[level]]])
        _, firsts, which = np.unique(futures, axis=0, return_index=True, return_inverse=True)
        state_of[level] = len(rows) + which.ravel()
        rows += level[firsts].tolist()
    grown = np.vstack([np.full(10, BUSTED_STATE), state_of[sets.plus[rows[1:]]]])
    return HandStates(grown, np.array(rows), int(state_of[0]))
