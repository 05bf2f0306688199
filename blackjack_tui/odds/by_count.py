"""Every choice against one up card, solved exactly for the average shoe at some count."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import structs

from blackjack_tui.engine.cards import Counts, full_shoe
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import INSURANCE_COSTS, INSURANCE_PAYS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.dealer import Floats, Ints
from blackjack_tui.odds.off_the_top import DEALT, NATURAL, PAIRS, FirstHands, first_hands

_MOVES = {"D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
# The mean square of a hand's result, by its first move. Ties keep each below its stake's square.
_SQUARES = {"D": 3.72, "P": 4.4, "R": 0.25}
_SQUARE = 0.91
_DECK = np.array(full_shoe(1))


class Choice(NamedTuple):
    """Hands that share a line of the chart. `weight` is how often a round meets them.

    `tags` and `cards` are what such a hand and the up card add up to, on average.
    """

    kind: str
    number: int
    drawn: bool
    weight: float
    tags: float
    cards: float
    values: dict[Move, float]


class AtCount(NamedTuple):
    """The up card's share in a round's expectation and mean square, with best play."""

    expectation: float
    square: float
    choices: list[Choice]


def solve_at_count(rules: Rules, up: int, tags: Counts, decks: float, true_count: float) -> AtCount:
    """Solve the average shoe at a count, each value short or in excess as its tag is."""
    centred = np.array(tags) - _DECK @ tags / 52
    shoe = decks * _DECK * (1 - true_count * centred / (_DECK @ centred**2))
    shown = float(shoe[up - 1] / shoe.sum())
    shoe[up - 1] -= 1
    # Where a split only just pays, splitting again adds nothing.
    first = first_hands(structs.replace(rules, max_hands=min(2, rules.max_hands)), up, shoe)
    hands, choices = first.hands, []
    seen = hands.added @ centred + centred[up - 1]
    for kind, number, drawn, rows, chance, values in _lines(rules, first):
        if (weight := float(chance.sum())) > 0:
            share = chance / weight
            mean = {move: float(share @ each) for move, each in values.items()}
            allowed = {move: value for move, value in mean.items() if not np.isnan(value)}
            known = float(share @ seen[rows]), float(share @ hands.cards[rows]) + 1
            choices.append(Choice(kind, number, drawn, shown * weight, *known, allowed))
    if up == 1:
        tens = shoe[9] / shoe.sum()
        values_of_insuring = {
            Move.INSURE: float(INSURANCE_COSTS * (INSURANCE_PAYS * tens - (1 - tens))),
            Move.DECLINE: 0.0,
        }
        choices.append(
            Choice("insurance", 0, False, shown, centred[0].item(), 1, values_of_insuring)
        )
    expectation, square = (float(first.chance @ each) for each in (first.gains, _squares(first)))
    return AtCount(shown * expectation, shown * square, choices)


def _lines(
    rules: Rules, first: FirstHands
) -> Iterator[tuple[str, int, bool, Ints, Floats, dict[Move, Floats]]]:
    hands, rows = first.hands, first.rows
    pairs = PAIRS & (rules.max_hands > 1)
    by_move = {Move.HIT: hands.hit[rows], Move.STAND: hands.stand[rows]}
    by_move |= {_MOVES[letter]: returns for letter, returns in first.options.items()}
    kinds = {("pair", DEALT[n][0]): np.arange(len(rows)) == n for n in np.flatnonzero(pairs)}
    reached = _reached_by_hitting(first)
    for kind, totals in (("hard", range(4, 21)), ("soft", range(12, 21))):
        for points in totals:
            same = (hands.points == points) & (hands.soft == (kind == "soft"))
            kinds[kind, points] = same[rows] & ~pairs
            drawn = np.flatnonzero(same & (hands.cards > 2) & ~hands.charlie)
            values = {Move.HIT: hands.hit[drawn], Move.STAND: hands.stand[drawn]}
            yield kind, points, True, drawn, reached[drawn], values
    for (kind, number), these in kinds.items():
        values = {move: returns[these] for move, returns in by_move.items()}
        yield kind, number, False, rows[these], first.chance[these], values


def _reached_by_hitting(first: FirstHands) -> Floats:
    hands = first.hands
    reached = np.zeros(hands.size + 1)
    reached[first.rows] = first.chance * np.isclose(first.gains + 1, hands.hit[first.rows])
    for rows in hands.levels:
        onward = (reached[rows] * hands.hits[rows])[:, None] * hands.draw[rows]
        reached += np.bincount(hands.next[rows].ravel(), onward.ravel(), hands.size + 1)
    return reached


def _squares(first: FirstHands) -> Floats:
    squares: Floats = np.full(len(DEALT), _SQUARE)
    alive = first.hands.alive[first.rows]
    for letter, returns in first.options.items():
        squares[np.isclose(first.gains + 1, returns)] = _SQUARES[letter]
    squares = squares * alive + 1 - alive
    if first.hands.rules.naturals:
        paid = 1 - first.hands.natural[first.rows[NATURAL]]
        squares[NATURAL] = first.gains[NATURAL] ** 2 / paid
    return squares
