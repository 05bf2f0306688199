"""A hand against an up card, as players write it: `A7 v 9`, `16vT`, `soft 18 vs 9`."""

import re
from typing import NamedTuple

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.errors import InvalidInput
from blackjack_tui.notation.cards import parse_cards
from blackjack_tui.text import quoted

_AGAINST = re.compile(r"versus|against|vs?\.?", re.IGNORECASE)
_TOTAL = re.compile(r"(?:(hard|h)|(soft|s))? ?(\d{1,2})")
_PAIR = re.compile(r"pair (?:of )?(10|[2-9atjqk]|ace|ten|jack|queen|king)(?:'?s|\1)?")
_SOFT_TOTALS, _HARD_TOTALS = range(12, 22), range(4, 22)


class WrittenHand(NamedTuple):
    """A typed hand. `total` is what the cards stand for, where only that was written."""

    cards: tuple[str, ...]
    total: str | None = None


def split_situation(text: str) -> tuple[str, str | None]:
    """The player's part, and the dealer's if there is one."""
    player, *dealer = _AGAINST.split(text, maxsplit=1)
    return player, dealer[0] if dealer else None


def parse_dealer(text: str, *, both_show: bool = False) -> WrittenHand:
    """The dealer's cards that show. Where both do, a total can stand for them."""
    if both_show:
        return parse_hand(text)
    return WrittenHand(("A",) if text.strip() in ("1", "11") else parse_cards(text))


def parse_up_card(text: str) -> str:
    cards = parse_dealer(text).cards
    if len(cards) != 1:
        raise InvalidInput("The dealer shows exactly one card.")
    return cards[0]


def parse_hand(text: str) -> WrittenHand:
    words = " ".join(text.lower().split())
    if pair := _PAIR.fullmatch(words):
        return WrittenHand(parse_cards(pair[1]) * 2)
    if words.startswith("pair"):
        raise InvalidInput(f"{quoted(words)} is not a pair. Write one like 88, or pair of 8s.")
    total = _TOTAL.fullmatch(words)
    # A bare number over 21 is no total, so it can only be two cards, like 88.
    if total and (total[1] or total[2] or int(total[3]) <= 21):
        soft, points = bool(total[2]), int(total[3])
        if points not in (_SOFT_TOTALS if soft else _HARD_TOTALS):
            raise InvalidInput(f"{quoted(words)} is not a total that a hand can play on.")
        cards = _soft_hand(points) if soft else _hard_hand(points)
        return WrittenHand(tuple(map(rank_of, cards)), f"{'soft' if soft else 'hard'} {points}")
    return WrittenHand(parse_cards(text))


def _soft_hand(points: int) -> tuple[int, ...]:
    """Cards for a soft total. 21 takes three, or it would be a blackjack."""
    return (1, 6, 4) if points == 21 else (1, points - 11)


def _hard_hand(points: int) -> tuple[int, ...]:
    """Cards for a hard total, and no pair where that can be helped."""
    if points == 21:
        return (10, 9, 2)
    higher = 10 if points > 11 else min(points // 2 + 1, points - 2)
    return (higher, points - higher)
