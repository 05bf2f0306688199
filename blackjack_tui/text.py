"""Text that came from a user or a file."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches

from blackjack_tui.errors import InvalidInput

MAX_NAME = 60
_POWERS = {"k": "e3", "m": "e6", "b": "e9"}
_PLAIN_SIGNS = str.maketrans("−–‐‑‒“”‘’\xa0", "-----\"\"'' ")
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """Drop whatever could steer a terminal."""
    if text.isprintable():
        return text
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace()
        or (unicodedata.category(char) not in ("Cc", "Cs") and char not in _BIDI_CONTROLS)
    )


def plain_signs(text: str) -> str:
    """The text, with the minus signs and quotes that word processors put in made plain."""
    return text.translate(_PLAIN_SIGNS)


def clean_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    if all(unicodedata.category(char) in ("Cf", "Mn", "Zs") for char in name):
        raise InvalidInput("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise InvalidInput(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    return name


def quoted(value: object) -> str:
    """A value as an error message shows it: short and harmless."""
    text = str(value)
    return f"'{printable(text[:40])}{'...' if len(text) > 40 else ''}'"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one most resembles, if any is near."""
    return next(iter(get_close_matches(word[:MAX_NAME].lower(), list(known), n=1)), None)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists them all."""
    known = list(known)
    meant = nearest(word, known)
    return f"Did you mean '{meant}'?" if meant else f"Choose from: {', '.join(known)}."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def parse_number(text: str) -> int:
    """A count of things: `5000`, `5,000`, `5k`, `1.5M`, `1e6`."""
    plain = re.sub(r"[,_ ](?=\d{3}\b)", "", text.strip().lower())
    found = re.fullmatch(r"(\d{1,15})(?:(\.\d{1,2})? ?(k|m|million|b|billion|e\d{1,2}))?", plain)
    if found:
        suffix = found[3] or "e0"
        number = Decimal(found[1] + (found[2] or "") + _POWERS.get(suffix[0], suffix))
        if number == int(number):
            return int(number)
    raise InvalidInput(f"{quoted(text)} is not a whole number, like 5000, 5,000 or 5M.")
