"""Rules as players abbreviate them: `6D H17 DAS LS 6:5 75%`."""

import re

from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted

_WORDS: dict[str, tuple[str, object]] = {
    "SD": ("decks", 1),
    "DD": ("decks", 2),
    "H17": ("hit_soft_17", True),
    "S17": ("hit_soft_17", False),
    "DAS": ("double_after_split", True),
    "NDAS": ("double_after_split", False),
    "LS": ("surrender", "late"),
    "ES": ("surrender", "early"),
    "ES10": ("surrender", "early-ten"),
    "NS": ("surrender", "none"),
    "RSA": ("resplit_aces", True),
    "NRSA": ("resplit_aces", False),
    "HSA": ("hit_split_aces", True),
    "NHSA": ("hit_split_aces", False),
    "DA2": ("double_on", "any"),
    "DOA": ("double_on", "any"),
    "D9": ("double_on", "9-11"),
    "D10": ("double_on", "10-11"),
    "ENHC": ("hole_card", "none"),
    "NHC": ("hole_card", "none"),
    "PEEK": ("hole_card", "peek"),
    "OBO": ("original_bets_only", True),
}
_EXAMPLE = f"6D, 6:5, 75% and {', '.join(_WORDS)}"


def _rule_in(word: str) -> tuple[str, object] | None:
    if decks := re.fullmatch(r"(\d{1,2})D", word):
        return "decks", decks[1]
    if re.fullmatch(r"[\d.]+%", word):
        return "penetration", word
    if ratio := re.fullmatch(r"(\d{1,3}(?:\.\d{1,3})?)([:/])(\d{1,3})", word):
        share = ratio[2] == "/" and float(ratio[1]) < int(ratio[3])
        return "penetration" if share else "blackjack_pays", word
    return _WORDS.get(word)


def parse_shorthand(text: str) -> dict[str, object] | None:
    """The rules that it names, not yet checked; None if no word of it is shorthand."""
    spelt = re.sub(r"(?<=\d)[ -]?DECKS?\b", "D", text.upper())
    spelt = re.sub(r"\bNO[ -]?(?=DAS|RSA|HSA)", "N", spelt)
    # A slash parts two words, except between two bare numbers.
    words = re.findall(r"(?<![\w:.])[\d.]+/\d+(?![\w:%.])|[^\s,;/]+", spelt)
    rules = {word: _rule_in(word) for word in words}
    if not any(rules.values()):
        return None
    changes: dict[str, object] = {}
    for word, rule in rules.items():
        if rule is None:
            raise InvalidInput(f"{quoted(word)} is not shorthand for a rule. There are {_EXAMPLE}.")
        key, value = rule
        if changes.setdefault(key, value) != value:
            raise InvalidInput(f"{quoted(text)} sets {key} twice.")
    return changes


def with_implied(changes: dict[str, object]) -> dict[str, object]:
    """The default, late surrender, needs a hole card to peek at."""
    return {"surrender": "none", **changes} if changes.get("hole_card") == "none" else changes
