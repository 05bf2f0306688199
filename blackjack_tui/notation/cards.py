"""Cards as people type them."""

import re
from collections import Counter

from blackjack_tui.engine.cards import PACK, RANKS, SUITS, Card
from blackjack_tui.engine.pack import NAMED_PACKS, pack_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import arrange, with_suits
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted

_SPELLINGS = str.maketrans("♠♥♦♣♤♡♢♧,;+/-–", "SHDCSHDC      ", "\ufe0e\ufe0f")

_RANK_NAMES = {"ACE": "A", "TEN": "T", "JACK": "J", "QUEEN": "Q", "KING": "K"}

_CARD = f"[{RANKS}][{SUITS}]?"


def parse_cards(text: str) -> tuple[str, ...]:
    """Cards as people type them, apart or run together. One without a suit is its rank alone."""
    cards = []
    for word in text.translate(_SPELLINGS).split():
        spelt = _RANK_NAMES.get(word.upper(), word.upper().replace("10", "T"))
        if not re.fullmatch(f"(?:{_CARD})+", spelt):
            raise InvalidInput(f"{quoted(word)} is not a card. Write cards like AS, 10h or 7.")
        cards += re.findall(_CARD, spelt)
    return tuple(cards)


def arranged_cards(text: str, rules: Rules) -> tuple[Card, ...]:
    return arrange(parse_cards(text), rules)


def parse_pack(text: str) -> str:
    """A pack from its name or its cards. Those without suits get each suit in turn."""
    if text.lower() in NAMED_PACKS:
        return text.lower()
    try:
        cards = parse_cards(re.sub(r"[][\"'“”‘’]", " ", text))
    except InvalidInput as error:
        raise InvalidInput(f"pack must be standard, spanish, or its cards. {error}") from error
    return pack_of(with_suits(cards, Counter(PACK)))
