"""The table's rules and strategy, laid out as numbers for the compiled kernel."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.legal import hand_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Seat
from blackjack_tui.odds.dealer import Ints
from blackjack_tui.odds.strategy import chart_move, total_row
from blackjack_tui.simulation import kernel
from blackjack_tui.simulation.plan import TALLY_SHAPE, Plan
from blackjack_tui.study.counting import HI_LO
from blackjack_tui.study.index_plays import INDEX_PLAYS, INSURANCE_INDEX, counted_move

_CODES = {
    Move.HIT: kernel.HIT,
    Move.STAND: kernel.STAND,
    Move.DOUBLE: kernel.DOUBLE,
    Move.SPLIT: kernel.SPLIT,
    Move.SURRENDER: kernel.SURRENDER,
}
_INDICES = [play.index for play in INDEX_PLAYS]
_COUNTS = range(min(_INDICES) - 1, max(_INDICES) + 1)
_NEVER = 10**6


class KernelDealer:
    batch = 500_000

    def __init__(self, plan: Plan) -> None:
        rules, counting = plan.unlimited_rules, plan.strategy == "hi-lo"
        self.rules = kernel.KernelRules(
            decks=rules.decks,
            cut=rules.cut,
            hit_soft_17=rules.hit_soft_17,
            to_match=rules.dealer_draws == "to-match",
            has_hole=rules.hole_card != "none",
            peeks=rules.peeks,
            naturals=rules.naturals,
            natural_tenths=rules.natural_wins(10),
            max_hands=rules.max_hands,
            resplit_aces=rules.resplit_aces,
            hit_split_aces=rules.hit_split_aces,
            insure_from=INSURANCE_INDEX if rules.insurance else _NEVER,
            lowest_count=_COUNTS.start,
        )
        self.moves = _move_table(rules, counting)
        self.tags = np.array((0, *HI_LO.tags))

    def play(self, seed: int, rounds: int, trace: Ints | None = None) -> Ints:
        tally = np.zeros(TALLY_SHAPE, dtype=np.int64)
        kernel.play_rounds(self.rules, self.moves, self.tags, np.uint64(seed), rounds, tally, trace)
        return tally


def _situations(rules: Rules) -> Iterator[tuple[int, int, str, tuple[Move, ...]]]:
    """Stage, the kernel's row, the chart's row and the legal moves, for every kind of hand."""
    for stage in (kernel.DRAWN, kernel.AFTER_SPLIT, kernel.FIRST):
        for held in combinations_with_replacement(VALUES[::-1], 3 if stage == kernel.DRAWN else 2):
            hand = Hand(tuple(map(rank_of, held)), split=stage == kernel.AFTER_SPLIT)
            if hand.bust:
                continue
            legal = hand_moves(rules, Seat("", False, 0, 0, (hand,)), 0, "2")
            if Move.SPLIT in legal:
                yield stage, kernel.PAIR + held[0], f"pair {held[0]}", legal
            by_total = tuple(move for move in legal if move is not Move.SPLIT)
            yield stage, hand.total + kernel.SOFT * hand.soft, total_row(hand), by_total


def _move_table(rules: Rules, counting: bool) -> NDArray[np.int8]:
    counts = _COUNTS if counting else range(1)
    moves = np.full((len(counts), 3, kernel.ROWS, 11), kernel.STAND, dtype=np.int8)
    for (stage, index, row, legal), up in product(set(_situations(rules)), VALUES):
        for layer, count in enumerate(counts):
            if counting:
                move = counted_move(rules, row, up, legal, count)
            else:
                move = chart_move(rules, row, up, legal)
            moves[layer, stage, index, up] = _CODES[move]
    return moves
