"""Side bets by the names that people give them."""

import re

from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted, suggestion

_SPELLINGS: dict[SideBet, str] = {
    "pairs": r"(?:perfect[\s_-]*)?pairs?|pp",
    "21+3": r"21[\s_-]*(?:\+|plus)[\s_-]*3",
    "lucky-ladies": r"(?:lucky[\s_\-\u2010-\u2015]*)?lad(?:ies|y)|ll",
}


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
