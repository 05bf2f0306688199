"""The side bets, their pay tables, and which line a spot's first cards make.

A table's rules hold each bet as an offer: its plain name, or with its own pays, `pairs:30/10/5`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from blackjack_tui.engine.cards import RANKS
from blackjack_tui.engine.hands import total
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted

SideBet = Literal["pairs", "21+3", "lucky-ladies", "match-the-dealer"]
SIDE_BETS: tuple[SideBet, ...] = get_args(SideBet)
MAX_PAYS = 100_000


class PayLine(NamedTuple):
    """A winning hand of a side bet, and what it `pays` to one."""

    name: str
    pays: int


MISS = PayLine("No hit", -1)
PERFECT_PAIR, COLOURED_PAIR, MIXED_PAIR = "Perfect pair", "Coloured pair", "Mixed pair"
SUITED_THREE, THREE_OF_A_KIND = "Suited three of a kind", "Three of a kind"
STRAIGHT_FLUSH, STRAIGHT, FLUSH = "Straight flush", "Straight", "Flush"
LADIES_AND_NATURAL, LADIES = "Heart queens v blackjack", "Two queens of hearts"
MATCHED_20, SUITED_20, ANY_20 = "Matched 20", "Suited 20", "Any 20"
SUITED_MATCH, MATCH = "Suited match", "Match"
TWO_SUITED_MATCHES, TWO_MATCHES = "Two suited matches", "Two matches"
TWO_MATCHES_ONE_SUITED = "Two matches, one suited"

# The lines that an offer gives pays for, the best first, with what they usually pay.
USUAL_PAYS: dict[SideBet, dict[str, int]] = {
    "pairs": {PERFECT_PAIR: 25, COLOURED_PAIR: 12, MIXED_PAIR: 6},
    "21+3": {SUITED_THREE: 100, STRAIGHT_FLUSH: 40, THREE_OF_A_KIND: 30, STRAIGHT: 10, FLUSH: 5},
    "lucky-ladies": {
        LADIES_AND_NATURAL: 1000,
        LADIES: 125,
        MATCHED_20: 19,
        SUITED_20: 9,
        ANY_20: 4,
    },
    "match-the-dealer": {SUITED_MATCH: 11, MATCH: 4},
}
# Where both cards match the dealer's, their pays are added up.
_BOTH_MATCH: dict[tuple[str, ...], str] = {
    (SUITED_MATCH, SUITED_MATCH): TWO_SUITED_MATCHES,
    (SUITED_MATCH, MATCH): TWO_MATCHES_ONE_SUITED,
    (MATCH, MATCH): TWO_MATCHES,
}
# An ace is high or low, with no wrap.
_STRAIGHTS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(len(RANKS) - 1)}

PayTable = dict[str, PayLine]


def offer_with(kind: SideBet, pays: Sequence[int]) -> str:
    """The one way to write a bet with these pays. One number pays every line."""
    usual = list(USUAL_PAYS[kind].values())
    if len(pays) not in (1, len(usual)):
        raise InvalidInput(
            f"{kind} has {len(usual)} lines, and {len(pays)} pays are given. "
            f"Write them like {kind}:{'/'.join(map(str, usual))}, or give one for all."
        )
    if not all(1 <= each <= MAX_PAYS for each in pays):
        raise InvalidInput(f"A line of {kind} pays a whole number from 1 to {MAX_PAYS:,}.")
    if list(pays) != sorted(pays, reverse=True):
        raise InvalidInput(f"Give the pays of {kind} from the best line down.")
    written = pays[:1] if len(set(pays)) == 1 else pays
    return kind if list(pays) == usual else f"{kind}:{'/'.join(map(str, written))}"


@lru_cache(maxsize=256)
def pay_tables(offers: tuple[str, ...]) -> dict[SideBet, PayTable]:
    """Each bet's lines by name, the best first. Raises InvalidInput for an unsound offer."""
    return dict(map(_pay_table, offers))


def _pay_table(offer: str) -> tuple[SideBet, PayTable]:
    name, _, written = offer.partition(":")
    kind = next((kind for kind in SIDE_BETS if kind == name), None)
    numbers = written.split("/") if written else []
    if kind is None or not all(each.isdecimal() and len(each) < 10 for each in numbers):
        raise InvalidInput(f"{quoted(offer)} is not a side bet. There are {', '.join(SIDE_BETS)}.")
    pays = dict(USUAL_PAYS[kind])
    if given := [int(each) for each in numbers]:
        offer_with(kind, given)
        pays = dict(zip(pays, given * len(pays), strict=False))
    if kind == "match-the-dealer":
        pays |= {name: sum(pays[one] for one in both) for both, name in _BOTH_MATCH.items()}
    return kind, {name: PayLine(name, pays[name]) for name in sorted(pays, key=lambda n: -pays[n])}


def looks_at_the_up_card(kind: SideBet) -> bool:
    """Whether it does. The others look at no more than whether the dealer has a natural."""
    return kind in ("21+3", "match-the-dealer")


def line_made(kind: SideBet, cards: Sequence[str], up: str, *, dealer_natural: bool) -> str:
    """The name of the best line that a spot's first two cards make, or nothing."""
    first, second = cards
    if kind == "pairs":
        return _pair(first, second)
    if kind == "21+3":
        return _poker_hand(first, second, up)
    if kind == "match-the-dealer":
        return _matches(cards, up)
    line = _twenty(first, second)
    return LADIES_AND_NATURAL if line == LADIES and dealer_natural else line


def _pair(first: str, second: str) -> str:
    if first[0] != second[0]:
        return ""
    if first == second:
        return PERFECT_PAIR
    return COLOURED_PAIR if (first[1] in "HD") == (second[1] in "HD") else MIXED_PAIR


def _poker_hand(first: str, second: str, up: str) -> str:
    ranks, suited = frozenset((first[0], second[0], up[0])), first[1] == second[1] == up[1]
    if len(ranks) == 1:
        return SUITED_THREE if suited else THREE_OF_A_KIND
    if ranks in _STRAIGHTS:
        return STRAIGHT_FLUSH if suited else STRAIGHT
    return FLUSH if suited else ""


def _twenty(first: str, second: str) -> str:
    if total((first, second)).points != 20:
        return ""
    if first == second:
        return LADIES if first == "QH" else MATCHED_20
    return SUITED_20 if first[1] == second[1] else ANY_20


def _matches(cards: Sequence[str], up: str) -> str:
    suited, of_its_rank = cards.count(up), sum(card[0] == up[0] for card in cards)
    matches = (SUITED_MATCH,) * suited + (MATCH,) * (of_its_rank - suited)
    return _BOTH_MATCH.get(matches, "".join(matches))
