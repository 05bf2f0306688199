"""Every first hand against one up card, from a full shoe: its worth, and basic strategy."""

import numpy as np
from msgspec import structs

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.payouts import SURRENDER_LOSES, natural_pays
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.answer import LETTERS, Column
from blackjack_tui.odds.dealer import Floats, Ints
from blackjack_tui.odds.first_hands import DEALT, NATURAL, PAIRS, FirstHands, dealt
from blackjack_tui.odds.hands import Hands, Mask, shoe_after
from blackjack_tui.odds.split import split_gain

_CLOSE = 1e-12


def solve_column(rules: Rules, up: int) -> Column:
    """Basic strategy against one up card, and what the player can expect there."""
    shoe = shoe_after(rules, up)
    hands = Hands(rules, (), (up,), shoe)
    hands.play()
    first = dealt(hands, up)
    returns = _returns(hands, first, up, shoe)
    column = Column(up, _letters(hands, first, returns), _hit_up_to(hands))
    best = np.nanmax(list(returns.values()), axis=0)
    hands.play(hands.hit_by(column))
    returns[Move.HIT] = hands.hit[first.rows]
    charted = np.array([returns[move][n] for n, move in enumerate(first.moves_by(column))])
    expectation, by_chart = (float(first.chance @ each) - 1 for each in (best, charted))
    return structs.replace(column, expectation=expectation, by_chart=by_chart)


def _returns(hands: Hands, first: FirstHands, up: int, shoe: Ints) -> dict[Move, Floats]:
    """What each move returns on each first hand, or NaN where it is not allowed."""
    rules, rows = hands.rules, first.rows
    alive = hands.alive[rows]
    offered = alive if rules.peeks else np.ones(len(rows))
    returns = {
        Move.HIT: hands.hit[rows],
        Move.STAND: hands.stand[rows],
        Move.DOUBLE: hands.double(rows),
        Move.SPLIT: alive.copy(),
        Move.SURRENDER: offered * float(1 - SURRENDER_LOSES),
    }
    for index in np.flatnonzero(PAIRS) if rules.max_hands > 1 else ():
        left = tuple((shoe - hands.removed[rows[index]]).tolist())
        returns[Move.SPLIT][index] += split_gain(
            rules, DEALT[index][0], up, left, rules.max_hands, rules.double_after_split
        )
    if rules.naturals:
        paid = 1 - hands.natural[rows[NATURAL]]
        returns[Move.STAND][NATURAL] = 1 + float(natural_pays(rules)) * paid
    return {
        move: np.where([move in legal for legal in first.legal], each, np.nan)
        for move, each in returns.items()
    }


def _letters(
    hands: Hands, first: FirstHands, returns: dict[Move, Floats]
) -> dict[str, dict[int, str]]:
    rows, chance = first.rows, first.chance

    def cell(these: Mask, letters: str) -> str:
        """A cell's letters: the moves that beat hit and stand, then the better of those two."""
        hit = chance[these] @ (hands.hit - hands.stand[:-1])[rows[these]] > _CLOSE
        floor = chance[these] @ (hands.hit if hit else hands.stand)[rows[these]]
        worth = {letter: chance[these] @ returns[LETTERS[letter]][these] for letter in letters}
        better = sorted((k for k in letters if worth[k] > floor + _CLOSE), key=lambda k: -worth[k])
        order = "".join(better)
        if "P" in order:
            order = order[: order.index("P") + 1]
        return (order + ("H" if hit else "S")).capitalize()

    cells: dict[str, dict[int, str]] = {"hard": {}, "soft": {}, "pair": {}}
    for soft, totals in ((False, range(4, 22)), (True, range(12, 22))):
        for points in totals:
            same = ((hands.points == points) & (hands.soft == soft))[rows]
            these = same & ~PAIRS if (same & ~PAIRS).any() else same
            cells["soft" if soft else "hard"][points] = cell(these, "DR") if points < 21 else "S"
    for index in np.flatnonzero(PAIRS):
        cells["pair"][DEALT[index][0]] = cell(np.arange(len(rows)) == index, "DPR")
    return cells


def _hit_up_to(hands: Hands) -> dict[int, tuple[int, int]]:
    """The highest hard and soft totals to hit, for each number of cards short of a Charlie."""
    if not hands.rules.charlie:
        return {}
    chance = hands.chances_to_reach(1.0 * (hands.cards == 0), hands.cards >= 0)
    gain = chance * (hands.hit - hands.stand[:-1])

    def highest(cards: int, soft: bool) -> int:
        rows = (hands.cards == cards) & (hands.soft == soft) & hands.may_hit
        by_total = np.bincount(hands.points[rows], gain[rows], minlength=22)
        return int(np.flatnonzero(by_total > _CLOSE).max(initial=11))

    return {n: (highest(n, False), highest(n, True)) for n in range(3, hands.rules.charlie)}
