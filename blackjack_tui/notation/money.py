"""Amounts as people type them."""

import re

from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import parse_number, quoted

_AMOUNT = re.compile(r"\$? ?(\d{1,15}|[1-9]\d{0,2}(?:[,_]\d{3}){1,4})(?:\.0{1,2})? ?\$?")


def parse_dollars(text: str) -> int:
    """Read whole dollars from `10`, `$10`, `1,000`, `1k`, `1.5M` or `10.00`."""
    if short := re.fullmatch(r"\$? ?([\d.]+ ?[km])", text.strip().lower()):
        return parse_number(short[1])
    found = _AMOUNT.fullmatch(text.strip())
    if not found:
        raise InvalidInput(f"{quoted(text)} is not an amount in whole dollars, like 10 or $1,000.")
    return int(re.sub("[,_]", "", found[1]))
