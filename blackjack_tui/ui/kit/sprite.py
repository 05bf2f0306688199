"""Pixel art, kept as rows of letters. A dot is see-through."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack_tui.ui.kit.colours import Colour

_SOLID = re.compile(r"[^.]+")

Drawn = Sequence[str]
# A stretch of pixels with no gap: its column, its row and its colours.
Run = tuple[int, int, list[Colour]]


class Sprite(NamedTuple):
    width: int
    height: int
    runs: tuple[Run, ...]


def sprite(rows: Drawn, inks: Mapping[str, Colour]) -> Sprite:
    runs = tuple(
        (run.start(), y, [inks[letter] for letter in run[0]])
        for y, row in enumerate(rows)
        for run in _SOLID.finditer(row)
    )
    return Sprite(max(map(len, rows)), len(rows), runs)


def enlarged(picture: Sprite, times: int) -> Sprite:
    runs = tuple(
        (times * x, times * y + down, [colour for colour in colours for _ in range(times)])
        for x, y, colours in picture.runs
        for down in range(times)
    )
    return Sprite(times * picture.width, times * picture.height, runs)


def mirrored(half: str) -> Drawn:
    """A whole picture from the left halves of its rows, each with the middle column."""
    return [row + row[-2::-1] for row in half.split()]


def overlaid(below: Drawn, above: Drawn, x: int = 0, y: int = 0) -> Drawn:
    """What falls outside `below` is left out."""
    rows = list(below)
    for down, drawn in enumerate(above, y):
        for run in _SOLID.finditer(drawn) if 0 <= down < len(rows) else ():
            row = rows[down]
            start, stop = max(0, x + run.start()), min(len(row), x + run.end())
            if start < stop:
                rows[down] = row[:start] + drawn[start - x : stop - x] + row[stop:]
    return rows


def stretched(rows: Drawn, width: int, height: int) -> Drawn:
    """The picture at another size, to the nearest pixel and as symmetrical as it was."""

    def picks(wanted: int, have: int) -> list[int]:
        return [(2 * n + 1) * have // (2 * wanted) for n in range(wanted)]

    columns = picks(width, len(rows[0]))
    return ["".join(rows[y][x] for x in columns) for y in picks(height, len(rows))]


def trimmed(rows: Drawn) -> Drawn:
    """The picture without the empty rows and columns around it."""
    filled = [y for y, row in enumerate(rows) if row.strip(".")]
    left = min(len(rows[y]) - len(rows[y].lstrip(".")) for y in filled)
    right = max(len(rows[y].rstrip(".")) for y in filled)
    return [row[left:right] for row in rows[filled[0] : filled[-1] + 1]]
