"""The hands of two cards that a deal or a split begins with, and the moves that each allows."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import VALUES
from blackjack_tui.engine.commands import Move
from blackjack_tui.odds.answer import Column
from blackjack_tui.odds.dealer import Floats, Ints
from blackjack_tui.odds.hands import Hands

DEALT = [(a, b) for a in VALUES for b in VALUES if a <= b]
PAIRS = np.array([a == b for a, b in DEALT])
NATURAL = DEALT.index((1, 10))

Legal = tuple[Move, ...]


class FirstHands(NamedTuple):
    """Each hand's row in its `Hands`, its chance, its moves, and its section and number."""

    rows: Ints
    chance: Floats
    legal: list[Legal]
    chart_rows: list[tuple[str, int]]

    def moves_by(self, column: Column) -> list[Move]:
        hands = zip(self.chart_rows, self.legal, strict=True)
        return [column.move(*row, legal) for row, legal in hands]


def dealt(hands: Hands, up: int) -> FirstHands:
    """The hands of DEALT."""
    rules, (first, second) = hands.rules, np.array(DEALT).T - 1
    rows = hands.next[hands.next[0, first], second]
    chance = hands.draw[0, first] * hands.draw[hands.next[0, first], second] * np.where(PAIRS, 1, 2)
    splits = PAIRS & (rules.max_hands > 1)
    open_to = {
        Move.HIT: hands.may_hit[rows],
        Move.STAND: np.ones(len(rows), dtype=bool),
        Move.DOUBLE: hands.may_double(rows),
        Move.SPLIT: splits,
        Move.SURRENDER: hands.may_hit[rows] & rules.may_surrender(up),
    }
    legal = [tuple(move for move, may in open_to.items() if may[n]) for n in range(len(rows))]
    if rules.naturals:
        legal[NATURAL] = (Move.STAND,)
    chart_rows = [
        ("pair", DEALT[n][0]) if splits[n] else hands.row_of(row) for n, row in enumerate(rows)
    ]
    return FirstHands(rows, chance, legal, chart_rows)


def after_a_split(hands: Hands, pair: int) -> FirstHands:
    """The pair card with each second card. None of these is split again."""
    rules, rows = hands.rules, hands.next[0]
    plays_on = pair != 1 or rules.hit_split_aces
    open_to = {
        Move.HIT: hands.may_hit[rows] & plays_on,
        Move.STAND: np.ones(len(rows), dtype=bool),
        Move.DOUBLE: hands.may_double(rows) & plays_on & rules.double_after_split,
    }
    legal = [tuple(move for move, may in open_to.items() if may[n]) for n in range(len(rows))]
    return FirstHands(rows, hands.draw[0], legal, [hands.row_of(row) for row in rows])
