"""Cards and hands in words."""

from blackjack_tui.engine.cards import FACE_DOWN, RANKS, SUIT_SIGNS, SUITS
from blackjack_tui.engine.hands import Holding, total
from blackjack_tui.engine.payouts import PUSHING_22, dealers_end
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import HandView

_RANK_NAMES = dict(zip(RANKS, ("ace", *"23456789", "10", "jack", "queen", "king"), strict=True))
SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))


def rank_label(card: str) -> str:
    return "10" if card[0] == "T" else card[0]


def card_label(card: str) -> str:
    return card if card == FACE_DOWN else rank_label(card) + SUIT_SIGNS[card[1]]


def card_name(card: str) -> str:
    """A card's name in full, for a screen reader."""
    if card == FACE_DOWN:
        return "a card face down"
    return f"the {_RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def total_label(cards: tuple[str, ...]) -> str:
    points, soft = total(cards)
    return f"bust {points}" if points > 21 else f"{'soft' if soft else 'hard'} {points}"


def short_total(hand: Holding) -> str:
    """A total in brief. A soft hand has both of its, as a dealer calls it."""
    return f"{hand.total - 10}/{hand.total}" if hand.soft and hand.total < 21 else str(hand.total)


def hand_label(hand: HandView) -> str:
    if hand.charlie:
        return "Charlie"
    if hand.hidden:
        return f"{hand.total} showing" if hand.total else "face down"
    return "blackjack" if hand.natural else total_label(hand.cards)


def is_pushing_22(rules: Rules, cards: tuple[str, ...]) -> bool:
    """Whether the dealer's cards are a 22 that ties, and so no bust."""
    return dealers_end(rules, total(cards).points, len(cards)) == PUSHING_22


def dealer_label(rules: Rules, cards: tuple[str, ...]) -> str:
    if is_pushing_22(rules, cards):
        return "22, which ties"
    return "blackjack" if rules.dealer_has_natural(cards) else total_label(cards)
