"""A climb's code, like 2C-48213: its level, a letter for its sets of wares, and its seed."""

import re
import secrets
from string import ascii_uppercase
from typing import NamedTuple

from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import plain_signs, quoted
from blackjack_tui.tower.content import content

_SEEDS = 100_000
_LONGEST_TEXT = 1000


class Code(NamedTuple):
    level: int
    sets: int
    seed: int

    def __str__(self) -> str:
        return f"{self.level}{ascii_uppercase[min(self.sets, 26) - 1]}-{self.seed}"


def fresh_code(level: int, sets: int) -> Code:
    return Code(level, sets, secrets.randbelow(_SEEDS))


def parse_code(text: str) -> Code:
    """The code in a text, whatever its case and spacing; or in a friend's whole message."""
    spelt = plain_signs(text[:_LONGEST_TEXT]).upper()
    alone = re.fullmatch(r"([1-9])([A-Z])-?(-?[0-9]{1,38})", "".join(spelt.split()).rstrip("."))
    if not (parts := alone or re.search(r"\b([1-9])([A-Z])-(-?[0-9]{1,38})\b(?!-)", spelt)):
        raise InvalidInput(f"{quoted(text)} is not a climb's code. Those look like 1A-48213.")
    code = Code(int(parts[1]), ascii_uppercase.index(parts[2]) + 1, int(parts[3]))
    if code.level > len(content().levels) or code.sets > content().sets:
        raise InvalidInput(f"This release has no climb {code}. Check its first two characters.")
    return code
