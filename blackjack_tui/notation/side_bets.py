"""Side bets by the names that people give them."""

import re

from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet, offer_with
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted, suggestion

_SPELLINGS: dict[SideBet, str] = {
    "pairs": r"(?:perfect[\s_-]*)?pairs?|pp",
    "21+3": r"21[\s_-]*(?:\+|plus)[\s_-]*3",
    "lucky-ladies": r"(?:lucky[\s_\-\u2010-\u2015]*)?lad(?:ies|y)|ll",
    "match-the-dealer": r"match(?:[\s_\-\u2010-\u2015]*(?:the[\s_\-\u2010-\u2015]*)?dealer)?|mtd",
}
# One pay. It may have a thousands' comma, and is never the start of "21+3".
_PAY = r"[\d.]+(?:,\d{3})*(?![\d+])"
_OFFER = re.compile(rf"""([^\s,;/&\[\]"'“”‘’:]+|:)(?:\s*:\s*({_PAY}(?:\s*[/-]\s*{_PAY})*))?""")


def with_plain_names(text: str) -> str:
    """The lower-case text, with casinos' names like "perfect pairs" turned into ours."""
    for kind, spelling in _SPELLINGS.items():
        text = re.sub(rf"(?<![\w-])(?:{spelling})(?![\w-])", kind, text)
    return text


def side_bet_named(word: str) -> SideBet:
    for kind in SIDE_BETS:
        if kind == word:
            return kind
    raise InvalidInput(f"{quoted(word)} is not a side bet. {suggestion(word, SIDE_BETS)}")


def parse_offers(text: str) -> tuple[str, ...]:
    """A table's side bets, in the usual order. Each may name its pays, as in pairs:30/10/5."""
    offers: dict[SideBet, str] = {}
    for name, pays in _OFFER.findall(with_plain_names(text)):
        if name == "and":
            continue
        kind, numbers = side_bet_named(name), re.split(r"[\s/-]+", pays.replace(",", ""))
        if pays and not all(number.isdecimal() for number in numbers):
            raise InvalidInput(f"The pays of {kind} are whole numbers, not {quoted(pays)}.")
        offer = offer_with(kind, [int(number) for number in numbers]) if pays else kind
        if offers.setdefault(kind, offer) != offer:
            raise InvalidInput(f"{kind} is given twice, with different pays.")
    return tuple(offers[kind] for kind in SIDE_BETS if kind in offers)
