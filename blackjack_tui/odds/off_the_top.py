"""Every first hand against one up card, from a full shoe: its worth, and basic strategy."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import VALUES
from blackjack_tui.engine.payouts import SURRENDER_LOSES, natural_pays
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.dealer import Floats, Ints, Shoes
from blackjack_tui.odds.hands import Hands, Mask, shoe_after
from blackjack_tui.odds.split import split_gain

_CLOSE = 1e-12
DEALT = [(a, b) for a in VALUES for b in VALUES if a <= b]
PAIRS = np.array([a == b for a, b in DEALT])
NATURAL = DEALT.index((1, 10))


class FirstHands(NamedTuple):
    """The hands of DEALT. `options` are returns by the chart's letter; NaN if not allowed."""

    hands: Hands
    rows: Ints
    chance: Floats
    options: dict[str, Floats]
    gains: Floats


def first_hands(rules: Rules, up: int, shoe: Shoes) -> FirstHands:
    """Solve the first hands against one up card, which `shoe` no longer holds."""
    hands = Hands(rules, (), (up,), shoe)
    hands.play()
    first, second = np.array(DEALT).T - 1
    rows = hands.next[hands.next[0, first], second]
    chance = hands.draw[0, first] * hands.draw[hands.next[0, first], second] * np.where(PAIRS, 1, 2)
    alive = hands.alive[rows]

    options = {letter: np.full(len(rows), np.nan) for letter in "DPR"}
    options["D"] = np.where(hands.may_double(rows), hands.double(rows), np.nan)
    if rules.may_surrender(up):
        offered = alive if rules.peeks else np.ones(len(rows))
        options["R"] = offered * float(1 - SURRENDER_LOSES)
    for index in np.flatnonzero(PAIRS) if rules.max_hands > 1 else ():
        left = tuple((shoe - hands.removed[rows[index]]).tolist())
        gain = split_gain(
            rules, DEALT[index][0], up, left, rules.max_hands, rules.double_after_split
        )
        options["P"][index] = gain + alive[index]

    gains = np.nanmax([hands.best[rows], *options.values()], axis=0) - 1
    if rules.naturals:
        gains[NATURAL] = float(natural_pays(rules)) * (1 - hands.natural[rows[NATURAL]])
        options["D"][NATURAL] = np.nan
    return FirstHands(hands, rows, chance, options, gains)


def solve_column(
    rules: Rules, up: int
) -> tuple[float, dict[str, dict[int, str]], dict[int, tuple[int, int]]]:
    """The player's expectation given the up card; the chart's letters; what a Charlie changes."""
    hands, rows, chance, options, gains = first_hands(rules, up, shoe_after(rules, up))

    def cell(first: Mask, letters: str) -> str:
        """A cell's letters: the moves that beat hit and stand, then the better of those two."""
        hit = chance[first] @ (hands.hit - hands.stand[:-1])[rows[first]] > _CLOSE
        floor = chance[first] @ (hands.hit if hit else hands.stand)[rows[first]]
        worth = {letter: chance[first] @ options[letter][first] for letter in letters}
        better = sorted((k for k in letters if worth[k] > floor + _CLOSE), key=lambda k: -worth[k])
        order = "".join(better)
        if "P" in order:
            order = order[: order.index("P") + 1]
        return (order + ("H" if hit else "S")).capitalize()

    cells: dict[str, dict[int, str]] = {"hard": {}, "soft": {}, "pair": {}}
    for soft, totals in ((False, range(4, 22)), (True, range(12, 22))):
        for points in totals:
            same = (hands.points == points) & (hands.soft == soft)
            first = same[rows] & ~PAIRS if (same[rows] & ~PAIRS).any() else same[rows]
            cells["soft" if soft else "hard"][points] = cell(first, "DR") if points < 21 else "S"
    for index in np.flatnonzero(PAIRS):
        cells["pair"][DEALT[index][0]] = cell(np.arange(len(rows)) == index, "DPR")
    return float(chance @ gains), cells, _hit_up_to(hands)


def _hit_up_to(hands: Hands) -> dict[int, tuple[int, int]]:
    """The highest hard and soft totals to hit, for each number of cards short of a Charlie."""
    if not hands.rules.charlie:
        return {}
    chance = np.zeros(hands.size + 1)
    chance[0] = 1
    for rows in hands.levels:
        np.add.at(chance, hands.next[rows], chance[:-1][rows, None] * hands.draw[rows])
    gain = chance[:-1] * (hands.hit - hands.stand[:-1])
    may_hit = (hands.points < 21) | (not hands.rules.stand_on_21)

    def highest(cards: int, soft: bool) -> int:
        rows = (hands.cards == cards) & (hands.soft == soft) & may_hit
        by_total = np.bincount(hands.points[rows], gain[rows], minlength=22)
        return int(np.flatnonzero(by_total > _CLOSE).max(initial=11))

    return {n: (highest(n, False), highest(n, True)) for n in range(3, hands.rules.charlie)}
