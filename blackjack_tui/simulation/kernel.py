"""The rules once more, for one seat, compiled. A test holds it to the engine, round by round.

It is one function with closures, which numba inlines: passing arrays between compiled
functions costs reference counting on every card. It imports nothing of the project's,
because numba renews its cache only when this file changes.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

HIT, STAND, DOUBLE, SPLIT, SURRENDER = range(5)
# A hand's stage: three cards or more; two after a split; the two that were dealt.
DRAWN, AFTER_SPLIT, FIRST = range(3)
# Chart rows: a hard total, a soft total plus SOFT, or a pair's value plus PAIR.
SOFT, PAIR, ROWS = 22, 44, 55


class KernelRules(NamedTuple):
    decks: int
    cut: int
    hit_soft_17: bool
    to_match: bool
    has_hole: bool
    peeks: bool
    naturals: bool
    natural_tenths: int
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    # The true count from which to insure, and that of the first layer of `moves`.
    insure_from: int
    lowest_count: int


class _Shoe(NamedTuple):
    """Cards from `dealt` up to `end` are to come. Those before `discards` are out of play."""

    state: np.uint64
    dealt: int
    end: int
    running: int
    discards: int
    discards_count: int


@njit(cache=True, nogil=True, error_model="numpy")  # type: ignore[untyped-decorator]
def play_rounds(
    rules: KernelRules,
    moves: NDArray[np.int8],
    tags: NDArray[np.int64],
    seed: np.uint64,
    rounds: int,
    tally: NDArray[np.int64],
    trace: NDArray[np.int64],
) -> None:
    """Add to `tally[true count, net in tenths]`, playing `moves[true count, stage, row, up]`.

    If `trace` has rows, each round writes one: count, net, how many cards, and the cards.
    """
    endless = rules.decks == 0
    size = 52 * max(rules.decks, 1)
    cards = np.empty(size, np.int64)
    for index in range(size):
        cards[index] = min(index % 13 + 1, 10)
    totals = np.empty(4, np.int64)
    stakes = np.empty(4, np.int64)
    top_count, top_net = tally.shape[0] // 2, tally.shape[1] // 2
    counting, tracing = moves.shape[0] > 1, trace.shape[0] > 0

    def draw(shoe: _Shoe, played: int) -> tuple[int, _Shoe]:
        """Shuffles as it goes: one swap of Fisher and Yates for each card."""
        state, dealt, end, running, discards, discards_count = shoe
        if dealt == end:
            # One seat cannot use up a deck, so there are always enough discards.
            dealt, end, running = 0, discards, running - discards_count
        # SplitMix64, by Steele, Lea and Flood.
        state += np.uint64(0x9E3779B97F4A7C15)
        mixed = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        here = np.uint64(dealt)
        there = here + (((mixed >> np.uint64(16)) * np.uint64(end - dealt)) >> np.uint64(48))
        card = cards[there]
        if not endless:
            cards[there] = cards[here]
            cards[here] = card
            dealt += 1
            running += tags[np.uint64(card)]
        if tracing:
            trace[played, 2] += 1
            trace[played, 2 + trace[played, 2]] = card
        return card, _Shoe(state, dealt, end, running, discards, discards_count)

    def true_count(shoe: _Shoe, hole: int) -> int:
        unseen = max(shoe.end - shoe.dealt + (hole > 0), 1)
        return int(np.floor((shoe.running - tags[hole]) * 52 / unseen))

    shoe = _Shoe(seed, 0, size, 0, 0, 0)
    for played in range(rounds):
        if shoe.end < size or shoe.dealt >= rules.cut:
            shoe = _Shoe(shoe.state, 0, size, 0, 0, 0)
        shoe = _Shoe(shoe.state, shoe.dealt, size, shoe.running, shoe.dealt, shoe.running)
        count = max(-top_count, min(true_count(shoe, 0), top_count))
        first, shoe = draw(shoe, played)
        up, shoe = draw(shoe, played)
        second, shoe = draw(shoe, played)
        hole = 0
        if rules.has_hole:
            hole, shoe = draw(shoe, played)
        natural = rules.naturals and first * second == 10 and first + second == 11
        insured = (
            counting
            and up == 1
            and (rules.peeks or not natural)
            and true_count(shoe, hole) >= rules.insure_from
        )
        net = live = 0
        ended_by_peek = rules.peeks and up * hole == 10 and up + hole == 11
        if ended_by_peek and not natural:
            net = -10
        hands, queued = 1, 0
        while not (natural or ended_by_peek):
            hard, ace = first + second, first == 1 or second == 1
            stage, stake = FIRST if hands == 1 else AFTER_SPLIT, 10
            split_aces = hands > 1 and first == 1
            may_split = (
                first == second
                and hands < rules.max_hands
                and (rules.resplit_aces or not split_aces)
            )
            move = STAND
            while hard <= 21:
                row = hard + (10 + SOFT) * (ace & (hard <= 11))
                if may_split:
                    row = PAIR + first
                layer = 0
                if counting:
                    layer = max(
                        0, min(true_count(shoe, hole) - rules.lowest_count, moves.shape[0] - 1)
                    )
                move = moves[np.uint64(layer), np.uint64(stage), np.uint64(row), np.uint64(up)]
                if split_aces and not rules.hit_split_aces and not may_split:
                    move = STAND
                if move != HIT and move != DOUBLE:
                    break
                card, shoe = draw(shoe, played)
                hard += card
                ace |= card == 1
                stage, may_split = DRAWN, False
                if move == DOUBLE:
                    stake = 20
                    break
            if move == SPLIT:
                hands += 1
                queued += 1
            else:
                if move == SURRENDER:
                    net -= 5
                elif hard > 21:
                    net -= stake
                else:
                    totals[live] = hard + 10 * (ace & (hard <= 11))
                    stakes[live] = stake
                    live += 1
                if queued == 0:
                    break
                queued -= 1
            second, shoe = draw(shoe, played)

        if not rules.has_hole and (live > 0 or insured or (natural and (up == 1 or up == 10))):
            hole, shoe = draw(shoe, played)
        dealer_natural = rules.naturals and up * hole == 10 and up + hole == 11
        if insured:
            net += 10 if dealer_natural else -5
        if natural and not dealer_natural:
            net += rules.natural_tenths
        if live > 0:
            hard, ace = up + hole, up == 1 or hole == 1
            target = totals[0] if rules.to_match else 17
            hits_soft = rules.hit_soft_17 and not rules.to_match
            while True:
                dealer = hard + 10 * (ace & (hard <= 11))
                if dealer >= target + (hits_soft & (dealer > hard)):
                    break
                card, shoe = draw(shoe, played)
                hard += card
                ace |= card == 1
            dealer = 22 if dealer_natural else dealer * (dealer <= 21)
            for hand in range(live):
                net += stakes[hand] * (int(totals[hand] > dealer) - int(totals[hand] < dealer))
        tally[np.uint64(count + top_count), np.uint64(net + top_net)] += 1
        if tracing:
            trace[played, 0], trace[played, 1] = count, net
