"""Counting systems by name, and the player's own, from TOML files."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_tui.engine.cards import VALUES, rank_of, value
from blackjack_tui.errors import InvalidInput
from blackjack_tui.notation.cards import parse_cards
from blackjack_tui.storage import places
from blackjack_tui.storage.files import read_file
from blackjack_tui.strategy.counts import SYSTEMS, System
from blackjack_tui.strategy.indices import Indices, parse_index, parse_play
from blackjack_tui.strategy.ramp import Ramp, parse_ramp
from blackjack_tui.tables.table_file import table_key
from blackjack_tui.text import MAX_NAME, clean_name, plain_signs, quoted, suggestion

MAX_TAG = 9
_KEYS = ("name", "tags", "indices", "ramp")
_ORDER = "ten tags in the order A 2 3 4 5 6 7 8 9 10, or a [tags] section with lines like A = -1"


class SystemFile(NamedTuple):
    """A system, with any indices and ramp that its file has. A built-in one has neither."""

    system: System
    indices: Indices | None = None
    ramp: Ramp | None = None


def own_systems() -> dict[str, Path]:
    with suppress(OSError):
        return {table_key(path.stem): path for path in sorted(places.systems().glob("*.toml"))}
    return {}


def find_system(wanted: str) -> SystemFile:
    """The counting system that has this name, or is in this file."""
    path, key = places.user_path(wanted), table_key(wanted)
    if path.suffix.lower() == ".toml":
        return read_system(path)
    for name, system in SYSTEMS.items():
        if name.replace("-", "") == key.replace("2", "ii").replace("-", ""):
            return SystemFile(system)
    if key in own_systems() or os.path.isfile(path):  # noqa: PTH113
        return read_system(own_systems().get(key, path))
    hint = suggestion(key, [*SYSTEMS, *own_systems()])
    raise InvalidInput(f"There is no counting system {quoted(wanted)}. {hint}")


def read_system(path: Path) -> SystemFile:
    return read_file(path, partial(_parse_system, path), "this is not TOML: ")


def _parse_system(path: Path, text: str) -> SystemFile:
    written = tomllib.loads("\n".join(plain_signs(text).splitlines()))
    entries = {key.lower(): entry for key, entry in written.items()}
    for key in entries.keys() - set(_KEYS):
        raise InvalidInput(f"{quoted(key)} is not a key. {suggestion(key, _KEYS)}")
    if len(entries) < len(written):
        raise InvalidInput("a key is set twice, in two spellings")
    with _in_key("name"):
        name = clean_name(str(entries.get("name", path.stem[:MAX_NAME])))
    with _in_key("tags"):
        system = System(name, _tags(entries.get("tags")))
    with _in_key("ramp"):
        ramp = _ramp(entries["ramp"]) if "ramp" in entries else None
    with _in_key("indices"):
        indices = read_indices(entries["indices"]) if "indices" in entries else None
    return SystemFile(system, indices, ramp)


@contextmanager
def _in_key(key: str) -> Iterator[None]:
    try:
        yield
    except InvalidInput as fault:
        raise InvalidInput(f"{key}: {fault}") from fault


def _tags(written: Any) -> tuple[int, ...]:
    if isinstance(written, dict):
        tags = _tags_by_card(written)
    else:
        listed = re.findall(r"[^\s,;]+", written) if isinstance(written, str) else written
        if not isinstance(listed, list) or len(listed) != len(VALUES):
            raise InvalidInput(f"Give {_ORDER}.")
        tags = tuple(map(_tag, listed))
        if tags[0] > 0 and tags[8] < 0:
            raise InvalidInput(f"These seem to start at the 2. Give {_ORDER}.")
    if len(set(tags)) == 1:
        raise InvalidInput("Every card has the same tag, so the count would tell nothing.")
    if tags[9] > tags[4]:
        raise InvalidInput("A ten counts for more than a five. Turn the signs round.")
    if (per_deck := System("", tags).per_deck) < 0:
        raise InvalidInput(f"A deck adds up to {per_deck}. It must come to 0, or more.")
    return tags


def _tags_by_card(written: dict[str, Any]) -> tuple[int, ...]:
    tags: dict[int, int] = {}
    for cards, tag in written.items():
        for card in parse_cards(cards):
            if tags.setdefault(value(card), _tag(tag)) != _tag(tag):
                raise InvalidInput(f"{quoted(cards)} gives a card's value a second tag.")
    if missing := [rank_of(card) for card in VALUES if card not in tags]:
        raise InvalidInput(f"There is no tag for {', '.join(missing)}.")
    return tuple(tags[card] for card in VALUES)


def _tag(written: object) -> int:
    if not (found := re.fullmatch(r"([+-]?\d)(?:\.0+)?", str(written).strip())):
        raise InvalidInput(
            f"A tag is a whole number from -{MAX_TAG} to {MAX_TAG}, not {quoted(written)}. "
            "For halves, double every tag."
        )
    return int(found[1])


def _ramp(written: object) -> Ramp:
    if isinstance(written, dict):
        written = ",".join(f"{count}:{units}" for count, units in written.items())
    return parse_ramp(str(written))


def read_indices(written: object) -> Indices:
    if not isinstance(written, dict):
        raise InvalidInput('Give an [indices] section, with lines like "stand 16 v 10" = 0.')
    plays = [parse_play(name)._replace(at=parse_index(str(at))) for name, at in written.items()]
    for play in plays:
        if [each.name for each in plays].count(play.name) > 1:
            raise InvalidInput(f"{quoted(play.name)} is given twice.")
    return tuple(plays)
