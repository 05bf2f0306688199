"""The rules once more, for one seat, compiled. A test holds it to the engine, round by round.

A round is one function with closures, which numba inlines: passing arrays between compiled
functions costs reference counting on every card. `&` and `|` stand for `and` and `or`, and
truth values are multiplied, where a branch would often be guessed wrong.
The module imports nothing of the project's,
because numba renews its cache only when this file changes.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

OPTIONS = {"nogil": True, "error_model": "numpy"}

HIT, STAND, DOUBLE, SPLIT, SURRENDER = range(5)
# A hand's stage: two cards after a split; the two that were dealt; three cards, four and so on.
AFTER_SPLIT, FIRST, DRAWN = range(3)
# Chart rows: a hard total, a soft total plus SOFT, or a pair's value plus PAIR.
SOFT, PAIR, ROWS = 22, 44, 55
# Results are counted in tenths of the bet.
BET = 10
_READY, _END, _DISCARDS, _BURNT, _BURNT_COUNT = range(5)


class KernelRules(NamedTuple):
    decks: int
    cut: int
    hit_soft_17: bool
    to_match: bool
    has_hole: bool
    peeks: bool
    naturals: bool
    # What each of these wins on a bet of BET.
    natural: int
    surrendered: int
    insurance_won: int
    insurance_lost: int
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    burn: int
    charlie: int
    original_bets_only: bool
    # The true count from which to insure, and that of the first layer of `moves`.
    insure_from: int
    lowest_count: int


@njit(**OPTIONS)  # type: ignore[untyped-decorator]
def _shuffle_more(
    cards: NDArray[np.int64],
    running: NDArray[np.int64],
    tags: NDArray[np.int64],
    random: NDArray[np.uint64],
    start: int,
    stop: int,
    end: int,
) -> None:
    """Fix cards `start` to `stop`, drawing from those up to `end`; an `end` of 0 is endless.

    `running[n]` is the count once n cards are seen. Only as much of a shoe is shuffled as is
    dealt, by Fisher and Yates's swaps, with numbers from Steele, Lea and Flood's SplitMix64.
    """
    state, count = random[0], running[start]
    for index in range(start, stop):
        state += np.uint64(0x9E3779B97F4A7C15)
        mixed = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        choice = ((mixed >> np.uint64(16)) * np.uint64(end - index if end else 13)) >> np.uint64(48)
        here = np.uint64(index)
        if end:
            cards[here], cards[here + choice] = cards[here + choice], cards[here]
            count += tags[np.uint64(cards[here])]
            running[here + np.uint64(1)] = count
        else:
            cards[here] = np.minimum(np.int64(choice) + 1, 10)
    random[0] = state


def play_rounds(
    rules: KernelRules,
    moves: NDArray[np.int8],
    tags: NDArray[np.int64],
    seed: np.uint64,
    rounds: int,
    tally: NDArray[np.int64],
    trace: NDArray[np.int64] | None,
) -> None:
    """Add to `tally[true count, net in tenths]`, playing `moves[true count, stage, row, up]`.

    With a `trace`, each round writes a row: count, net, how many cards, and the cards.
    """
    size = 52 * max(rules.decks, 1)
    cards = np.empty(size, np.int64)
    for index in range(size):
        cards[index] = min(index % 13 + 1, 10)
    running = np.zeros(size + 1, np.int64)
    random = np.full(1, seed, np.uint64)
    # How far the cards are shuffled, where the shoe ends, and where this round began; then how
    # many cards are burnt, and their count.
    marks = np.array([0, size, 0, 0, 0])
    totals = np.empty(4, np.int64)
    stakes = np.empty(4, np.int64)
    top_count, top_net = tally.shape[0] // 2, tally.shape[1] // 2
    counting, last_stage = moves.shape[0] > 1, moves.shape[1] - 1

    def draw(dealt: int, played: int) -> tuple[int, int]:
        if dealt == marks[_READY]:
            if dealt == marks[_END]:
                # One seat cannot use up a deck, so there are always enough discards.
                running[0] = running[dealt] - running[marks[_DISCARDS]]
                marks[_BURNT] = marks[_BURNT_COUNT] = 0
                dealt, marks[_END] = 0, marks[_DISCARDS] if rules.decks else size
            stop = marks[_READY] = min(max(dealt, rules.cut) + 8, marks[_END])
            _shuffle_more(
                cards, running, tags, random, dealt, stop, marks[_END] if rules.decks else 0
            )
        card = cards[np.uint64(dealt)]
        if trace is not None:
            trace[played, 2] += 1
            trace[played, 2 + trace[played, 2]] = card
        return card, dealt + 1

    def true_count(dealt: int, hole: int) -> int:
        unseen = max(marks[_END] - dealt + marks[_BURNT] + (1 if hole else 0), 1)
        seen = running[np.uint64(dealt)] - tags[hole] - marks[_BURNT_COUNT]
        return int(np.floor(seen * 52 / unseen))

    dealt = size if rules.decks else 0
    for played in range(rounds):
        if rules.decks and (marks[_END] < size or dealt >= rules.cut):
            dealt = running[0] = marks[_READY] = 0
            marks[_END] = size
            for _ in range(rules.burn):
                _, dealt = draw(dealt, played)
            marks[_BURNT], marks[_BURNT_COUNT] = dealt, running[dealt]
        marks[_DISCARDS] = dealt
        count = max(-top_count, min(true_count(dealt, 0), top_count))
        first, dealt = draw(dealt, played)
        up, dealt = draw(dealt, played)
        second, dealt = draw(dealt, played)
        hole = 0
        if rules.has_hole:
            hole, dealt = draw(dealt, played)
        natural = rules.naturals & (first * second == 10) & (first + second == 11)
        insured = (
            counting
            and up == 1
            and (rules.peeks or not natural)
            and true_count(dealt, hole) >= rules.insure_from
        )
        net = live = 0
        ended_by_peek = rules.peeks & (up * hole == 10) & (up + hole == 11)
        if ended_by_peek and not natural:
            net = -BET
        hands, queued, charlies, raised = 1, 0, 0, False
        while not (natural or ended_by_peek):
            hard, ace = first + second, (first == 1) | (second == 1)
            stage, stake = FIRST if hands == 1 else AFTER_SPLIT, BET
            split_aces = (hands > 1) & (first == 1)
            may_split = (
                (first == second)
                & (hands < rules.max_hands)
                & (rules.resplit_aces | (not split_aces))
            )
            move, held = STAND, 2
            while hard <= 21:
                row = hard + (10 + SOFT) * (ace & (hard <= 11))
                row += may_split * (PAIR + first - row)
                layer = 0
                if counting:
                    layer = max(
                        0, min(true_count(dealt, hole) - rules.lowest_count, moves.shape[0] - 1)
                    )
                move = moves[np.uint64(layer), np.uint64(stage), np.uint64(row), np.uint64(up)]
                if split_aces & (not rules.hit_split_aces) & (not may_split):
                    move = STAND
                if move != HIT and move != DOUBLE:
                    break
                card, dealt = draw(dealt, played)
                hard += card
                ace |= card == 1
                held += 1
                stage, may_split = min(held - 3 + DRAWN, last_stage), False
                if move == DOUBLE:
                    stake, raised = 2 * BET, True
                    break
                if held == rules.charlie:
                    break
            if move == SPLIT:
                hands += 1
                queued += 1
            else:
                if move == SURRENDER:
                    net += rules.surrendered
                elif hard > 21:
                    net -= stake
                elif held == rules.charlie:
                    charlies += 1
                else:
                    totals[live] = hard + 10 * (ace & (hard <= 11))
                    stakes[live] = stake
                    live += 1
                if queued == 0:
                    break
                queued -= 1
            second, dealt = draw(dealt, played)

        refundable = rules.original_bets_only & (raised | (hands > 1))
        natural_matters = natural | (rules.naturals & ((charlies > 0) | refundable))
        if not rules.has_hole and (live > 0 or insured or (natural_matters and up in (1, 10))):
            hole, dealt = draw(dealt, played)
        dealer_natural = rules.naturals & (up * hole == 10) & (up + hole == 11)
        if natural and not dealer_natural:
            net += rules.natural
        net += charlies * (-BET if dealer_natural else BET)
        if live > 0:
            hard, ace = up + hole, (up == 1) | (hole == 1)
            target = totals[0] if rules.to_match else 17
            hits_soft = rules.hit_soft_17 and not rules.to_match
            while True:
                dealer = hard + 10 * (ace & (hard <= 11))
                if dealer >= target + (hits_soft & (dealer > hard)):
                    break
                card, dealt = draw(dealt, played)
                hard += card
                ace |= card == 1
            dealer = 22 if dealer_natural else dealer * (dealer <= 21)
            for hand in range(live):
                net += stakes[hand] * (int(totals[hand] > dealer) - int(totals[hand] < dealer))
        if refundable & dealer_natural:
            net = -BET
        if insured:
            net += rules.insurance_won if dealer_natural else rules.insurance_lost
        tally[np.uint64(count + top_count), np.uint64(net + top_net)] += 1
        if trace is not None:
            trace[played, 0], trace[played, 1] = count, net
