"""The rules once more, for one player, compiled. A test holds it to the engine, round by round.

A round is one function with closures, which numba inlines: passing arrays between compiled
functions costs reference counting on every card. `&` and `|` stand for `and` and `or`, and
truth values are multiplied, where a branch would often be guessed wrong. An argument that may be
None is compiled both ways, so that what is not asked for costs nothing. The module imports
nothing of the project's, because numba renews its cache only when this file changes.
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
# Layers of moves: the chart's; the plan's, or BY_COUNT; and then one for each count.
CHART, PLAN, COUNTS = range(3)
BY_COUNT = -1
NEVER = 10**6
FLOOR, TRUNCATE, NEAREST = range(3)
# A card is its value, plus FACE times its place in the pack.
FACE = 16
_VALUE = FACE - 1
_STEP = np.uint64(0x9E3779B97F4A7C15)
# A row of the trace: the count, the net, the side bets' net, how many cards, and the cards.
TRACED_CARDS = 4
_READY, _END, _DISCARDS, _BURNT, _BURNT_COUNT, _RAN_DRY = range(6)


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
    face_down: bool
    # Players by the chart, who sit before ours.
    others: int
    # The count from which to insure, and that of the first of the count's layers of `moves`.
    insure_from: int
    lowest_count: int
    first_count: int
    rounding: int


class SideBets(NamedTuple):
    """The side bets as numbers: `lines[first, second, up, natural]` index `pays` and `tally`."""

    lines: NDArray[np.int8]
    pays: NDArray[np.int64]
    # [first, second]: whether a line hangs on the dealer's second card.
    waits: NDArray[np.bool_]
    tally: NDArray[np.int64]


@njit(**OPTIONS)  # type: ignore[untyped-decorator]
def _fresh_packs(cards: NDArray[np.int64]) -> None:
    for index in range(len(cards)):
        cards[index] = min(index % 13 + 1, 10) + FACE * (index % 52)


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
    # The draws first, in a loop that the processor can do several of at once.
    choices = random[1 : 1 + stop - start]
    for step in range(len(choices)):
        mixed = state + np.uint64(step + 1) * _STEP
        mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        among = np.uint64(end - start - step if end else 52)
        choices[step] = ((mixed >> np.uint64(16)) * among) >> np.uint64(48)
    random[0] = state + np.uint64(len(choices)) * _STEP
    for step in range(len(choices)):
        here, choice = np.uint64(start + step), choices[step]
        if end:
            card = cards[here + choice]
            cards[here + choice], cards[here] = cards[here], card
            count += tags[np.uint64(card & _VALUE)]
            running[here + np.uint64(1)] = count
        else:
            rank, suit = int(choice >> np.uint64(2)), int(choice & np.uint64(3))
            cards[here] = min(rank + 1, 10) + FACE * (rank + 13 * suit)


@njit(**OPTIONS)  # type: ignore[untyped-decorator]
def _more_cards(
    rules: KernelRules,
    cards: NDArray[np.int64],
    running: NDArray[np.int64],
    tags: NDArray[np.int64],
    random: NDArray[np.uint64],
    marks: NDArray[np.int64],
    dealt: int,
) -> int:
    """Shuffle on; at the shoe's end, the discards or else a fresh pack. Returns `dealt` anew."""
    if dealt == marks[_END]:
        discards = marks[_DISCARDS] if rules.decks else 0
        running[0] = running[dealt] - (running[discards] if discards else 0)
        if rules.decks and not discards:
            _fresh_packs(cards[:52])
        marks[_END], marks[_RAN_DRY] = discards or 52, 1
        dealt = marks[_DISCARDS] = marks[_BURNT] = marks[_BURNT_COUNT] = 0
    stop = marks[_READY] = min(max(dealt, rules.cut) + 8, marks[_END])
    _shuffle_more(cards, running, tags, random, dealt, stop, marks[_END] if rules.decks else 0)
    return dealt


def play_rounds(
    rules: KernelRules,
    moves: NDArray[np.int8],
    tags: NDArray[np.int64],
    judged: NDArray[np.float64],
    seed: np.uint64,
    rounds: int,
    tally: NDArray[np.int64],
    may_run_dry: bool | None,
    places: int | None,
    side_bets: SideBets | None,
    trace: NDArray[np.int64] | None,
) -> None:
    """Add to `tally[count, net in tenths]`, playing `moves[layer, stage, row, up]`.

    `judged[n]` is what n unseen cards are taken for. `places` are the spots that are dealt to,
    others' too, if more than one. Where the shoe cannot run dry, a draw does not stop to ask if
    its card is shuffled yet: the rare round that goes too far is played again.
    """
    size = 52 * max(rules.decks, 1)
    cards = np.empty(size, np.int64)
    _fresh_packs(cards)
    running = np.zeros(size + 1, np.int64)
    # The generator's state, and room for a shoe's draws.
    random = np.full(1 + size, seed, np.uint64)
    # How far the cards are shuffled, where the shoe ends, and where this round began; then how
    # many cards are burnt, their count, and whether the shoe has run dry.
    marks = np.array([0, size, 0, 0, 0, 0])
    dealt_to = 1 if places is None else places
    firsts, seconds = np.empty(dealt_to, np.int64), np.empty(dealt_to, np.int64)
    totals, stakes = np.empty(4 * dealt_to, np.int64), np.empty(4 * dealt_to, np.int64)
    top_count, top_net = tally.shape[0] // 2, tally.shape[1] // 2
    others = 0 if places is None else rules.others
    insures, last_stage = rules.insure_from < NEVER, moves.shape[1] - 1

    def draw(dealt: int, played: int) -> tuple[int, int]:
        if may_run_dry is not None and dealt == marks[_READY]:
            dealt = _more_cards(rules, cards, running, tags, random, marks, dealt)
        card = cards[np.uint64(dealt)]
        if trace is not None:
            trace[played, TRACED_CARDS + trace[played, TRACED_CARDS - 1]] = card // FACE
            trace[played, TRACED_CARDS - 1] += 1
        return card, dealt + 1

    def count_at(dealt: int, hidden: int, hidden_count: int) -> int:
        """The count, with so many cards face down whose tags add up to `hidden_count`."""
        unseen = marks[_END] - dealt + marks[_BURNT] + hidden
        seen = rules.first_count + running[np.uint64(dealt)] - hidden_count - marks[_BURNT_COUNT]
        exact = seen * 52 / judged[np.uint64(unseen)]
        if rules.rounding == FLOOR:
            return int(np.floor(exact))
        return int(exact + np.copysign(0.5, exact) * (rules.rounding == NEAREST))

    dealt, played = size if rules.decks else 0, 0
    while played < rounds:
        if rules.decks and (dealt >= rules.cut or marks[_RAN_DRY]):
            if marks[_RAN_DRY]:
                _fresh_packs(cards)
            dealt = running[0] = marks[_READY] = marks[_RAN_DRY] = 0
            marks[_END] = size
            _more_cards(rules, cards, running, tags, random, marks, dealt)
            for _ in range(rules.burn):
                _, dealt = draw(dealt, played)
            marks[_BURNT], marks[_BURNT_COUNT] = dealt, running[dealt]
        marks[_DISCARDS] = dealt
        traced = 0 if trace is None else trace[played, TRACED_CARDS - 1]
        count = max(-top_count, min(count_at(dealt, 0, 0), top_count))
        for place in range(dealt_to):
            firsts[place], dealt = draw(dealt, played)
        up_card, dealt = draw(dealt, played)
        for place in range(dealt_to):
            seconds[place], dealt = draw(dealt, played)
        up, hole = up_card & _VALUE, 0
        if rules.has_hole:
            hole, dealt = draw(dealt, played)
            hole &= _VALUE
        ended_by_peek = rules.peeks & (up * hole == 10) & (up + hole == 11)
        # What the round wins so far, and what it wins instead if the dealer has a natural.
        net = if_natural = live = insured = 0
        natural_matters = False
        hidden, hidden_count = int(rules.has_hole), tags[np.uint64(hole)]
        for place in range(others * rules.face_down):
            first, second = firsts[place] & _VALUE, seconds[place] & _VALUE
            if not (rules.naturals & (first * second == 10) & (first + second == 11)):
                hidden, hidden_count = hidden + 2, hidden_count + tags[first] + tags[second]
        if insures & (up == 1) & rules.peeks:
            insured = (dealt_to - others) * (
                count_at(dealt, hidden, hidden_count) >= rules.insure_from
            )

        first_live = 0
        for place in range(dealt_to):
            ours = place >= others
            if place == others:
                # What the others have won or lost is none of ours.
                net = if_natural = 0
                first_live = live
            first, second = firsts[place] & _VALUE, seconds[place] & _VALUE
            if rules.naturals & (first * second == 10) & (first + second == 11):
                net += rules.natural
                natural_matters = True
                continue
            if ended_by_peek:
                if_natural -= BET
                continue
            if insures & (up == 1) & ours & (not rules.peeks):
                insured += count_at(dealt, hidden, hidden_count) >= rules.insure_from
            hands, queued, staked = 1, 0, 0
            while True:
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
                    cell = np.uint64(stage), np.uint64(row), np.uint64(up)
                    move = moves[PLAN if ours else CHART, cell[0], cell[1], cell[2]]
                    if move == BY_COUNT:
                        layer = COUNTS + count_at(dealt, hidden, hidden_count) - rules.lowest_count
                        layer = max(COUNTS, min(layer, moves.shape[0] - 1))
                        move = moves[np.uint64(layer), cell[0], cell[1], cell[2]]
                    if split_aces & (not rules.hit_split_aces) & (not may_split):
                        move = STAND
                    if move != HIT and move != DOUBLE:
                        break
                    card, dealt = draw(dealt, played)
                    card &= _VALUE
                    hard += card
                    ace |= card == 1
                    held += 1
                    stage, may_split = min(held - 3 + DRAWN, last_stage), False
                    if move == DOUBLE:
                        stake = 2 * BET
                        break
                    if held == rules.charlie:
                        break
                if move == SPLIT:
                    hands += 1
                    queued += 1
                else:
                    if move == SURRENDER:
                        stake = -rules.surrendered
                        net -= stake
                    elif hard > 21:
                        net -= stake
                    elif held == rules.charlie:
                        net += stake
                        natural_matters = True
                    else:
                        totals[live] = hard + 10 * (ace & (hard <= 11))
                        stakes[live] = stake
                        live += 1
                    staked += stake
                    if queued == 0:
                        break
                    queued -= 1
                second, dealt = draw(dealt, played)
                second &= _VALUE
            if rules.face_down & (not ours) & ((staked != BET) | (hard > 21)):
                hidden -= 2
                hidden_count -= tags[firsts[place] & _VALUE] + tags[seconds[place] & _VALUE]
            refundable = rules.original_bets_only & (staked > BET)
            natural_matters |= refundable
            if_natural -= BET if refundable else staked

        if side_bets is not None:
            for place in range(others, dealt_to):
                natural_matters |= side_bets.waits[firsts[place] // FACE, seconds[place] // FACE]
        may_be_natural = rules.naturals & ((up == 1) | (up == 10))
        if not rules.has_hole and (live > 0 or insured > 0 or (natural_matters & may_be_natural)):
            hole, dealt = draw(dealt, played)
            hole &= _VALUE
        dealer_natural = rules.naturals & (up * hole == 10) & (up + hole == 11)
        if dealer_natural:
            net = if_natural + insured * rules.insurance_won
        else:
            net += insured * rules.insurance_lost
            if live > 0:
                hard, ace = up + hole, (up == 1) | (hole == 1)
                target = totals[0] if rules.to_match else 17
                hits_soft = rules.hit_soft_17 and not rules.to_match
                while True:
                    dealer = hard + 10 * (ace & (hard <= 11))
                    if dealer >= target + (hits_soft & (dealer > hard)):
                        break
                    card, dealt = draw(dealt, played)
                    card &= _VALUE
                    hard += card
                    ace |= card == 1
                dealer *= dealer <= 21
                for hand in range(first_live, live):
                    net += stakes[hand] * (int(totals[hand] > dealer) - int(totals[hand] < dealer))
        if may_run_dry is None and dealt > marks[_READY]:
            _more_cards(rules, cards, running, tags, random, marks, marks[_READY])
            dealt = marks[_DISCARDS]
            if trace is not None:
                trace[played, TRACED_CARDS - 1] = traced
            continue
        tally[np.uint64(count + top_count), np.uint64(net + top_net)] += 1
        if trace is not None:
            trace[played, 0], trace[played, 1] = count, net
        if side_bets is not None:
            for place in range(others, dealt_to):
                first, second = firsts[place] // FACE, seconds[place] // FACE
                for line in side_bets.lines[first, second, up_card // FACE, int(dealer_natural)]:
                    side_bets.tally[line] += 1
                    if trace is not None:
                        trace[played, 2] += side_bets.pays[line]
        played += 1
