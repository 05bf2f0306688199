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
_ALONE = r"^([1-9])([A-Z])-?(-?[0-9]{1,38})$"
_IN_A_MESSAGE = r"(?<![A-Z0-9-])([1-9])([A-Z])-(-?[0-9]{1,38})(?![A-Z0-9-])"
_MAY_RUN_ON = r"[1-9][A-Z]--?[0-9]+[.,_'\s][0-9]"


class Code(NamedTuple):
    level: int
    sets: int
    seed: int

    def __str__(self) -> str:
        return f"{self.level}{ascii_uppercase[min(self.sets, 26) - 1]}-{self.seed}"


def fresh_code(level: int, sets: int) -> Code:
    return Code(level, sets, secrets.randbelow(_SEEDS))


def parse_code(text: str) -> Code:
    """The code in a text, whatever its case and spacing; or the only one in a friend's message.

    A code has no checksum, so whatever could be read in two ways is refused.
    """
    spelt = plain_signs(text[: _LONGEST_TEXT + 1]).upper()
    alone = re.findall(_ALONE, "".join(spelt.split()).rstrip("."))
    found = {
        Code(int(level), ascii_uppercase.index(sets) + 1, int(seed))
        for level, sets, seed in alone or re.findall(_IN_A_MESSAGE, spelt)
    }
    if not found or len(text) > _LONGEST_TEXT or (not alone and re.search(_MAY_RUN_ON, spelt)):
        raise InvalidInput(f"{quoted(text)} is not a climb's code. Those look like 1A-48213.")
    known = [c for c in found if c.level <= len(content().levels) and c.sets <= content().sets]
    if not known:
        raise InvalidInput(
            f"This release has no climb {min(found)}. Check its first two characters."
        )
    if len(known) > 1:
        raise InvalidInput("There is more than one code in that. Enter only the one to play.")
    return known[0]
