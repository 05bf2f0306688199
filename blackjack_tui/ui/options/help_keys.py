"""Help's last chapter: a screen's keys as keycaps, in groups."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from textual.geometry import Size

from blackjack_tui.engine.commands import Move
from blackjack_tui.ui.base.keys import EVERYWHERE
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.kit.canvas import Line, Span, accented, first_fit, muted, width_of
from blackjack_tui.ui.kit.live_keys import LiveKey

_ELSE, _ANYWHERE = "On this screen", "Anywhere"
# In their order, each with a pattern for the ids of its keys.
_GROUPS = {
    "Play": "|".join(Move),
    "Bet": r"chip-\d|\w+-bet|seat-(left|right)|side-circle|add-spot|pay-table",
    "Coach": "hint|coach|chart|count|figures",
    _ELSE: "",
    _ANYWHERE: "|".join(str(key.id) for key in EVERYWHERE),
}
_NOTES = (
    "Keys that work now are lit. Change them in Settings, or click instead.",
    "Keys that work now are lit. Settings can change them.",
    "Keys that work now are lit.",
)
# Columns: between two groups, and for a key's caps when it is told in brief and in full.
_GAP, _BRIEF_CAPS, _FULL_CAPS = 2, 7, 16


class KeyRow(NamedTuple):
    """Keys that do one thing, which is told in full and in brief."""

    caps: list[str]
    does: str
    brief: str
    enabled: bool = True
    move: Move | None = None


Groups = dict[str, list[KeyRow]]


def key_groups(live: Iterable[LiveKey]) -> Groups:
    """The keys under their headings. Those that do the same, but for a number, share a row."""
    alike: dict[str, list[LiveKey]] = {}
    for key in live:
        alike.setdefault(re.sub(r"(\w+) \d+", r"a \1", key.binding.tooltip), []).append(key)
    groups: Groups = {heading: [] for heading in _GROUPS}
    for does, keys in alike.items():
        name = str(keys[0].binding.id)
        heading = next((each for each, ids in _GROUPS.items() if re.fullmatch(ids, name)), _ELSE)
        groups[heading].append(_row(does[:1].upper() + does[1:], keys))
    groups[_ANYWHERE].append(KeyRow(["^p"], "Find any command by its name", "Find a command"))
    return {heading: rows for heading, rows in groups.items() if rows}


def _row(does: str, keys: Sequence[LiveKey]) -> KeyRow:
    caps = [label for key in keys for label in key.labels]
    if len(caps) > 2 and all(len(cap) == 1 for cap in caps) and "".join(caps) in "0123456789":
        caps = [f"{caps[0]}–{caps[-1]}"]
    if len(arrows := [cap for cap in caps if cap in tuple("←→↑↓")]) > 2:
        caps = [" ".join(arrows), *(cap for cap in caps if cap not in arrows)]
    names = {re.sub(r" \d+$", "s", key.binding.description) for key in keys}
    firsts = {name.partition(" ")[0] for name in names}
    brief = next((each.pop() for each in (names, firsts) if len(each) == 1), does)
    move = next((move for move in Move if move == keys[0].binding.id), None)
    return KeyRow(caps, does, brief or does, any(key.enabled for key in keys), move)


def key_pages(groups: Groups, size: Size) -> list[list[Line]]:
    """One page that tells the keys in full if it can, or else in brief; failing that, several."""
    rows = max(2, size.height - 2)
    for brief in (False, True):
        blocks = [_block(heading, keys, brief=brief) for heading, keys in groups.items()]
        # The shortest columns that stand side by side.
        for height in range(min(rows, max(map(len, blocks))), rows + 1):
            pages = _side_by_side(_columns(blocks, height), size.width)
            if len(pages) == 1:
                break
        if len(pages) == 1:
            break
    note = first_fit(size.width, *([muted(text)] for text in _NOTES))
    texts = [[*_joined(page, size.width), [], note] for page in pages]
    return [[[], *text, []] if len(text) + 2 <= size.height else text for text in texts]


def _block(heading: str, keys: Sequence[KeyRow], *, brief: bool) -> list[Line]:
    """A group's lines. A key's other caps show only if there is room."""
    caps = [_caps(key, row, _BRIEF_CAPS if brief else _FULL_CAPS) for row, key in enumerate(keys)]
    widest = max(map(width_of, caps))
    lines: list[Line] = [[accented(heading.upper())]]
    for key, own in zip(keys, caps, strict=True):
        words = f" {key.brief if brief else key.does}"
        indent = Span(" " * (widest - width_of(own)))
        lines.append([indent, *own, Span(words) if key.enabled else muted(words)])
    return lines


def _caps(key: KeyRow, row: int, room: int) -> Line:
    line = [_cap(key.caps[0], key, row)]
    for label in key.caps[1:]:
        longer = [*line, Span(" "), _cap(label, key, row)]
        line = longer if width_of(longer) <= room else line
    return line


def _cap(label: str, key: KeyRow, row: int) -> Span:
    """Every other row is paler, so that one cap never runs into the next."""
    text = f" {label} "
    if not key.enabled:
        return Span(text, "foreground-muted", "off")
    if key.move:
        return move_span(key.move, text)
    return Span(text, "black", "key" if row % 2 else "gold", bold=True)


def _columns(blocks: Sequence[list[Line]], rows: int) -> list[list[Line]]:
    """The groups in columns of so many rows. Only a group that is longer is ever broken."""
    columns: list[list[Line]] = []
    for block in blocks:
        if columns and len(columns[-1]) + 1 + len(block) <= rows:
            columns[-1] += [[], *block]
        else:
            columns += [block[start : start + rows] for start in range(0, len(block), rows)]
    return columns


def _width(column: Sequence[Line]) -> int:
    return max(map(width_of, column))


def _side_by_side(columns: Sequence[list[Line]], width: int) -> list[list[list[Line]]]:
    pages: list[list[list[Line]]] = []
    for column in columns:
        if pages and sum(_width(each) + _GAP for each in pages[-1]) + _width(column) <= width:
            pages[-1].append(column)
        else:
            pages.append([column])
    return pages


def _joined(columns: Sequence[list[Line]], width: int) -> list[Line]:
    widths = list(map(_width, columns))
    gap = max(_GAP, (width - sum(widths)) // len(columns))
    return [
        [
            span
            for line, own in zip(row, widths, strict=True)
            for span in (*line, Span(" " * (own + gap - width_of(line))))
        ][:-1]
        for row in zip_longest(*columns, fillvalue=())
    ]
