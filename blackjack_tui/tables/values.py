"""Rule keys and values as people write them, in table files, flags and the editor."""

import re
from collections.abc import Iterable, Mapping

from msgspec import structs

from blackjack_tui.engine.money import parse_dollars
from blackjack_tui.engine.rules import CHOICES, KINDS, Rules, check_value
from blackjack_tui.errors import InvalidInput
from blackjack_tui.text import quoted, suggestion

_YES = ("true", "yes", "on", "y", "1")
_NO = ("false", "no", "off", "n", "0")
_DASHES = re.compile(r"[\s_\-\u2010-\u2015]+")
_MEANS_ZERO = {"max_bet": ("none", "no limit", "unlimited"), "decks": ("endless", "infinite")}
MAX_VALUE = 100


def rule_key(text: str, also: Iterable[str] = ()) -> str:
    key = _DASHES.sub("_", text.strip().lower())
    known = [*KINDS, *also]
    if key not in known:
        raise InvalidInput(f"{quoted(text.strip())} is not a rule. {suggestion(key, known)}")
    return key


def rule_value(key: str, given: object) -> object:
    """A checked value for `key`, from text or from a value that already has its type."""
    found = given
    if isinstance(given, str) and len(given) <= MAX_VALUE:
        found = _from_text(key, given.strip().strip("\"'“”‘’").strip().lower())
    check_value(key, found)
    return float(str(found)) if KINDS[key] is float else found


def _from_text(key: str, text: str) -> object:
    """Text that cannot be read comes back as it is, for `check_value` to refuse."""
    if key in CHOICES:
        if key == "blackjack_pays":
            return re.sub(r"\s*(?:-?to-?|/|:)\s*", ":", text)
        if text in _NO and key != "hole_card":
            return "none"
        return _DASHES.sub("-", re.sub(r"(?<=\d)\s*to\s*(?=\d)", "-", text))
    if KINDS[key] is bool:
        return text in _YES if text in _YES + _NO else text
    if KINDS[key] is float:
        return _share(key, text)
    if text in _MEANS_ZERO.get(key, ()):
        return 0
    try:
        return parse_dollars(text)
    except InvalidInput:
        return text


def _share(key: str, text: str) -> object:
    found = re.fullmatch(r"(\d*[.,]?\d+(?:e-\d{1,3})?)\s*(%?)", text)
    if not found:
        return text
    number = float(found[1].replace(",", "."))
    if found[2]:
        return round(number / 100, 12)
    if 1 < number <= 90:
        raise InvalidInput(f"{key} is a share from 0 to 0.9. Did you mean {number:g}%?")
    return number


def with_changes(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """Each value is checked alone; whether they contradict each other depends on the seats."""
    keys = {rule_key(key): given for key, given in changes.items()}
    return structs.replace(rules, **{key: rule_value(key, given) for key, given in keys.items()})


def parse_assignments(assignments: Iterable[str]) -> dict[str, object]:
    """From `KEY=VALUE` flags. The last of a key wins."""
    changes: dict[str, object] = {}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise InvalidInput(f"Write a rule as KEY=VALUE, like decks=2, not {quoted(key)}.")
        changes[rule_key(key)] = text
    return changes


def as_written(value: object) -> str:
    return str(value).lower()
