"""The TOML of table files and counting systems, within limits that keep its parser quick."""

import re
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

from blackjack_tui.errors import BadFile

# The parser's time and memory grow with the square of a dotted key's levels.
MAX_DOTS = 200
MAX_WORD = 1000


def checked_lines(path: Path, text: str) -> list[str]:
    """The text's lines. Raises at the first one that is over a limit."""
    lines = re.split(r"\r\n?|\n", text)
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith("#"):
            continue
        if len(re.findall(r"\.+", line)) > MAX_DOTS:
            raise BadFile(path, f"The line has more than {MAX_DOTS} dots.", number)
        if any(len(word) > MAX_WORD for word in re.findall(r"\w+", line)):
            raise BadFile(path, f"A word or number is longer than {MAX_WORD:,} characters.", number)
    return lines


def parse_toml(text: str) -> dict[str, Any]:
    """The entries, or a ValueError. Fractions keep their digits, so 2.000 can be refused."""
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except ArithmeticError as error:
        raise ValueError("a number is too large") from error
    except RecursionError as error:
        raise ValueError("its brackets are nested too deeply") from error
