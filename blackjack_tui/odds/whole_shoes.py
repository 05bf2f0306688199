"""What the chart makes from a shoe that is not full, and so over a whole shoe to its cut card."""

from collections.abc import Sequence

import numpy as np

from blackjack_tui.engine.cards import Counts, full_shoe
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.dealer import Floats, Ints
from blackjack_tui.odds.endings import Endings, Start, joined, rounds_by_chart

# Endings are followed down to these chances against an up card. Only differences come from them.
_LEAST_FOR_THE_CUT, _LEAST_FOR_A_SHOE = 1e-4, 1e-6
_FIRST, _SECOND = np.triu_indices(10)


def _rounds(rules: Rules, columns: Sequence[Column], least: float) -> Endings:
    parts = []
    for column in columns:
        deal = Start(rules, column, least)
        hands = zip(deal.first.chart_rows, deal.first.chance, deal.moves, strict=True)
        splits = {
            pair: Start(rules, column, least / chance, pair)
            for (_, pair), chance, move in hands
            if move is Move.SPLIT
        }
        parts += rounds_by_chart(deal, splits)
    rounds = joined(parts)
    return rounds._replace(chance=rounds.chance / rounds.chance.sum())


def _pairs_drawn(shoes: Ints) -> Floats:
    """The chance, by shoe, that its next two cards are each pair of values in a given order."""
    size = shoes.sum(1, keepdims=True)
    ways = shoes[:, _FIRST] * (shoes[:, _SECOND] - (_FIRST == _SECOND))
    chances: Floats = ways / np.maximum(size * (size - 1), 1)
    return chances


def solve_pair_effects(rules: Rules, columns: Sequence[Column]) -> list[float]:
    """The chart's edge as a sum over pairs of cards, fitted to every shoe that lacks just two.

    A round's cards and two others can be dealt in either order, so the edge without those two is
    each round's net, weighed by the chance that they come next.
    """
    rounds, full = _rounds(rules, columns, _LEAST_FOR_A_SHOE), np.array(full_shoe(rules.decks))
    left = (full - rounds.cards).astype(float)
    size = left.sum(1)
    won = rounds.chance * rounds.net
    weighed = left.T * (won / (size * (size - 1)))
    follows = (weighed @ left - np.diag(weighed.sum(1)))[_FIRST, _SECOND]
    shifts = follows / _pairs_drawn(full[None])[0] - won.sum()
    lacking = full - np.eye(10, dtype=int)[_FIRST] - np.eye(10, dtype=int)[_SECOND]
    effects: list[float] = np.linalg.solve(_pairs_drawn(lacking), shifts).tolist()
    return effects


def shifts_in_edge(effects: Sequence[float], shoes: Sequence[Counts]) -> list[float]:
    """How far each shoe's edge is from that off the top."""
    shifts: list[float] = (_pairs_drawn(np.array(shoes)) @ effects).tolist()
    return shifts


def solve_cut_card(rules: Rules, columns: Sequence[Column], hands: int) -> float:
    """What the cut card adds to the edge, with so many hands dealt in a round.

    Short rounds take out high cards, and it is after those that a shoe has room for one more.
    """
    rounds, full = _rounds(rules, columns, _LEAST_FOR_THE_CUT), np.array(full_shoe(rules.decks))
    cut, cards = rules.cut - rules.burn, rounds.cards
    left, won = full - cards, rounds.chance * rounds.net
    removals = won / left.sum(1) @ left * full.sum() / full - won.sum()

    def by_length(sets: Ints) -> tuple[Floats, Floats]:
        """For each number of cards: its chance, and that times the shift that they leave."""
        length = sets.sum(1)
        shift = sets @ removals * (full.sum() - 1) / (full.sum() - length)
        shift -= rounds.chance @ shift
        return np.bincount(length, rounds.chance), np.bincount(length, rounds.chance * shift)

    (chance, shift), (hand, hand_shift) = (by_length(1 * each) for each in (cards, rounds.players))
    for _ in range(hands - 1):
        shift = np.convolve(shift, hand) + np.convolve(chance, hand_shift)
        chance = np.convolve(chance, hand)
    # The chance that a round starts after each number of cards.
    starts = np.zeros(cut + len(chance))
    starts[0] = 1
    for dealt in range(cut):
        starts[dealt : dealt + len(chance)] += starts[dealt] * chance
    # Each round is shifted by each earlier one, with any number of others before and between.
    return float(np.convolve(np.convolve(starts, starts), shift)[:cut].sum() / starts[:cut].sum())
