"""Rule keys and values as people write them, in table files, flags and the editor."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from msgspec import structs

from blackjack_tui.engine.bonuses import NO_BONUSES
from blackjack_tui.engine.rules import CHOICES, KINDS, Rules, check_value
from blackjack_tui.errors import InvalidInput
from blackjack_tui.notation.cards import parse_pack
from blackjack_tui.notation.money import parse_dollars
from blackjack_tui.notation.side_bets import parse_offers
from blackjack_tui.tables.shorthand import parse_shorthand, with_implied
from blackjack_tui.text import quoted, suggestion

_YES = ("true", "yes", "on", "y", "1")
_NO = ("false", "no", "off", "n", "0")
_DASHES = re.compile(r"[\s_\-\u2010-\u2015]+")
_MEANS_ZERO = {
    "max_bet": ("none", "no limit", "unlimited"),
    "decks": ("endless", "infinite"),
    **dict.fromkeys(("rounds", "burn", "charlie"), ("none", "no", "off")),
}
MAX_VALUE = 100
# The rules whose values are lists, and how long those may be.
_LISTS, _MAX_LIST = ("side_bets", "pack", "bonuses"), 2000
# Table files have said "all" since there were just these.
_ALL_THREE = ("pairs", "21+3", "lucky-ladies")
# What other programs call a rule, where the nearest spelling of ours is another rule.
_MEANT = {
    r"^obo$|original": "original_bets_only",
    r"expos": "hole_card",
    r"pitch|hand_?held|face": "face_down",
    r"side|pairs|ladies|21.*3|match": "side_bets",
    r"22": "push_22",
    r"21.*win": "twenty_one_wins",
    r"free.*split": "free_split",
    r"free": "free_double",
    r"rescue": "rescue",
    r"bonus": "bonuses",
    r"spot|box|circle": "spots",
    r"17": "hit_soft_17",
    r"peek|hole|nhc": "hole_card",
    r"surrender|^[le]s$": "surrender",
    r"^n?das$|double.*split": "double_after_split",
    r"^n?rsa$|resplit.*ace": "resplit_aces",
    r"^n?hsa$|(hit|draw).*ace": "hit_split_aces",
    r"split": "max_hands",
    r"double": "double_on",
    r"pay|^bj": "blackjack_pays",
    r"^pen$|cut|shuffle": "penetration",
    r"deck|shoe": "decks",
    r"minim": "min_bet",
    r"maxim|limit": "max_bet",
    r"balance|money|chips|buy_in": "bankroll",
}


def rule_key(text: str, also: Iterable[str] = ()) -> str:
    key = _DASHES.sub("_", text.strip().lower())
    known = [*KINDS, *also]
    if key not in known:
        meant = (rule for words, rule in _MEANT.items() if re.search(words, key[:MAX_VALUE]))
        hint = suggestion(next(meant, key), known)
        raise InvalidInput(f"{quoted(text.strip())} is not a rule. {hint}")
    return key


def rule_value(key: str, given: object) -> object:
    """A checked value for `key`, from text or from a value that already has its type."""
    found = given = str(given) if key == "blackjack_pays" else given
    if key in _LISTS and isinstance(given, list | tuple | set | frozenset):
        given = ",".join(map(str, given))
    if isinstance(given, str) and len(given) <= (_MAX_LIST if key in _LISTS else MAX_VALUE):
        found = _from_text(key, given.strip().strip("\"'“”‘’").strip().lower())
    check_value(key, found)
    return float(str(found)) if KINDS[key] is float else found


def _from_text(key: str, text: str) -> object:
    """A rule's value from text. What cannot be read comes back, for `check_value` to refuse."""
    if key == "pack":
        return parse_pack(text)
    words = re.findall(r"[\w-]+", text)
    is_none = len(words) == 1 and words[0] in ("none", *_NO)
    if key == "side_bets":
        return _ALL_THREE if words == ["all"] else () if is_none else parse_offers(text)
    if key == "bonuses":
        return NO_BONUSES if is_none or not words else ", ".join(sorted(set(words) - {"and"}))
    if key in CHOICES:
        if key == "blackjack_pays":
            pays = Fraction(1) if text in ("even", "even money") else _fraction(text)
            return next((odds for odds in CHOICES[key] if _fraction(odds) == pays), text)
        if text in _NO and key != "hole_card" and "none" in CHOICES[key]:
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


def _fraction(text: str) -> Fraction | None:
    """Read a fraction from `1.5`, `0,5`, `75%`, `3:2`, `3 to 2` or `4.5/6`."""
    number = r"(\d*[.,]?\d+(?:e-\d{1,3})?)"
    found = re.fullmatch(rf"{number}\s*(?:(%)|(?:-?to-?|of|[/:-])\s*{number})?", text)
    if not found:
        return None
    above, below = found[1], "100" if found[2] else found[3] or "1"
    divisor = Fraction(below.replace(",", "."))
    return Fraction(above.replace(",", ".")) / divisor if divisor else None


def _share(key: str, text: str) -> object:
    # Like 60-75, those would be a range.
    share = None if re.search(r"to|:|(?<!e)-", text) else _fraction(text)
    if share is None:
        return text
    if 1 < share <= 90 and re.fullmatch(r"[\d.,]+", text):
        raise InvalidInput(f"{key} is a share from 0 to 0.9. Did you mean {float(share):g}%?")
    return float(share)


def with_changes(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """The rules with these values, each checked alone. Contradictions depend on the seats."""
    keys = {rule_key(key): given for key, given in changes.items()}
    return structs.replace(rules, **{key: rule_value(key, given) for key, given in keys.items()})


def parse_assignments(assignments: Iterable[str]) -> dict[str, object]:
    """Read changes of rules from flags like `decks=2` or `H17`. The last of a key wins."""
    changes: dict[str, object] = {}
    in_shorthand = False
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            if not (short := parse_shorthand(key)):
                raise InvalidInput(f"Write a rule as KEY=VALUE, like decks=2, not {quoted(key)}.")
            changes |= short
            in_shorthand = True
        else:
            changes[rule_key(key)] = text
    return with_implied(changes) if in_shorthand else changes


def as_written(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(as_written, value)) or "none"
    return str(value).lower()
