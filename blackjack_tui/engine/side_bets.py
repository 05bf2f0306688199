"""The side bets, their pay tables, and which line a spot's first cards make."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from blackjack_tui.engine.cards import RANKS
from blackjack_tui.engine.hands import total

SideBet = Literal["pairs", "21+3", "lucky-ladies"]
SIDE_BETS: tuple[SideBet, ...] = get_args(SideBet)


class PayLine(NamedTuple):
    """A winning hand of a side bet, and what it `pays` to one."""

    name: str
    pays: int


MISS = PayLine("No hit", -1)
PERFECT_PAIR = PayLine("Perfect pair", 25)
COLOURED_PAIR = PayLine("Coloured pair", 12)
MIXED_PAIR = PayLine("Mixed pair", 6)
SUITED_THREE = PayLine("Suited three of a kind", 100)
STRAIGHT_FLUSH = PayLine("Straight flush", 40)
THREE_OF_A_KIND = PayLine("Three of a kind", 30)
STRAIGHT = PayLine("Straight", 10)
FLUSH = PayLine("Flush", 5)
LADIES_AND_NATURAL = PayLine("Heart queens v blackjack", 1000)
LADIES = PayLine("Two queens of hearts", 125)
MATCHED_20 = PayLine("Matched 20", 19)
SUITED_20 = PayLine("Suited 20", 9)
ANY_20 = PayLine("Any 20", 4)

PAY_TABLES: dict[SideBet, tuple[PayLine, ...]] = {
    "pairs": (PERFECT_PAIR, COLOURED_PAIR, MIXED_PAIR),
    "21+3": (SUITED_THREE, STRAIGHT_FLUSH, THREE_OF_A_KIND, STRAIGHT, FLUSH),
    "lucky-ladies": (LADIES_AND_NATURAL, LADIES, MATCHED_20, SUITED_20, ANY_20),
}
# An ace is high or low, with no wrap.
_STRAIGHTS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(len(RANKS) - 1)}


def pay_line(kind: SideBet, cards: Sequence[str], up: str, *, dealer_natural: bool) -> PayLine:
    """The best that a spot's first two cards make."""
    first, second = cards
    if kind == "pairs":
        return _pair(first, second)
    if kind == "21+3":
        return _poker_hand(first, second, up)
    line = _twenty(first, second)
    return LADIES_AND_NATURAL if line is LADIES and dealer_natural else line


def _pair(first: str, second: str) -> PayLine:
    if first[0] != second[0]:
        return MISS
    if first == second:
        return PERFECT_PAIR
    return COLOURED_PAIR if (first[1] in "HD") == (second[1] in "HD") else MIXED_PAIR


def _poker_hand(first: str, second: str, up: str) -> PayLine:
    ranks, suited = frozenset((first[0], second[0], up[0])), first[1] == second[1] == up[1]
    if len(ranks) == 1:
        return SUITED_THREE if suited else THREE_OF_A_KIND
    if ranks in _STRAIGHTS:
        return STRAIGHT_FLUSH if suited else STRAIGHT
    return FLUSH if suited else MISS


def _twenty(first: str, second: str) -> PayLine:
    if total((first, second)).points != 20:
        return MISS
    if first == second:
        return LADIES if first == "QH" else MATCHED_20
    return SUITED_20 if first[1] == second[1] else ANY_20
