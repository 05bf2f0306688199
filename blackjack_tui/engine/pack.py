"""The packs that a shoe can be made of. A pack is a name, or its cards with spaces between."""

from collections.abc import Iterable
from functools import lru_cache

from blackjack_tui.engine.cards import PACK, Card, Counts, count_values, value

NAMED_PACKS: dict[str, tuple[Card, ...]] = {
    "standard": PACK,
    "spanish": tuple(card for card in PACK if card[0] != "T"),
}
MOST_CARDS = 208
# A hand of 21 and a dealer's 20 hold 41 points, and there must be a card after those.
LEAST_POINTS = 42


@lru_cache(maxsize=256)
def cards_of(pack: str) -> tuple[Card, ...]:
    return NAMED_PACKS.get(pack) or tuple(pack.split())


@lru_cache(maxsize=256)
def values_in(pack: str, packs: int = 1) -> Counts:
    """How many cards of each value there are in so many of this pack."""
    return count_values(cards_of(pack) * packs)


def pack_of(cards: Iterable[Card]) -> str:
    """The one way to write the pack of these cards: by its name, if it has one."""
    ordered = tuple(sorted(cards, key=PACK.index))
    return next((name for name, own in NAMED_PACKS.items() if own == ordered), " ".join(ordered))


def flaw_in_pack(pack: str) -> str | None:
    """Why a pack cannot be played, if it cannot."""
    cards = cards_of(pack)
    if not set(cards) <= set(PACK):
        return "pack must be standard, spanish, or one pack's cards, like AS 2S 3S."
    if len(cards) > MOST_CARDS:
        return f"A pack has at most {MOST_CARDS} cards, not {len(cards):,}."
    if (points := sum(map(value, cards))) < LEAST_POINTS:
        return (
            f"This pack could run out in a single hand: its cards add up to {points}, "
            f"with aces as 1, and a pack needs {LEAST_POINTS}."
        )
    return None
