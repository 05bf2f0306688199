"""Pictures that are written as shapes, so that they come out crisp at any size.

A shape is an ink's letter, a kind and its numbers, and shapes are parted by `;` or a new line:

    r box x y width height        r oval x y width height
    r poly x y x y x y ...        r line x y x y ...

One that ends in `*3,4,0` is drawn three times, each 4 across and 0 down from the last. The ink `.`
rubs out.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import floor

from blackjack_tui.ui.kit.sprite import Drawn

_Pixels = Iterator[tuple[int, int]]
_Point = tuple[float, float]
# Anything up to this thick keeps one thickness wherever it stands, so that windows match.
_THIN = 2


@lru_cache(maxsize=128)
def drawn(shapes: str, width: int, height: int, scale: float) -> Drawn:
    """The shapes, enlarged by `scale`, as so many rows of so many letters."""
    rows = [["."] * width for _ in range(height)]
    for shape in filter(str.strip, re.split(r"[;\n]", shapes)):
        words, _, repeat = shape.partition("*")
        ink, kind, *figures = words.split()
        numbers = [float(figure) for figure in figures]
        times, across, down = map(float, (repeat or "1,0,0").split(","))
        for number in range(int(times)):
            for x, y in _pixels(kind, numbers, (number * across, number * down), scale):
                if 0 <= x < width and 0 <= y < height:
                    rows[y][x] = ink
    return ["".join(row) for row in rows]


def _pixels(kind: str, numbers: list[float], shift: _Point, scale: float) -> _Pixels:
    if kind in ("box", "oval"):
        x, y, width, height = numbers
        columns, rows = _span(x + shift[0], width, scale), _span(y + shift[1], height, scale)
        return _oval(columns, rows) if kind == "oval" else ((x, y) for x in columns for y in rows)
    pairs = zip(numbers[::2], numbers[1::2], strict=True)
    points = [(x + shift[0], y + shift[1]) for x, y in pairs]
    if kind == "line":
        return _line([((x + 0.5) * scale, (y + 0.5) * scale) for x, y in points])
    return _polygon([(x * scale, y * scale) for x, y in points])


def _span(start: float, length: float, scale: float) -> range:
    first = floor(start * scale + 0.5)
    last = floor((start + length) * scale + 0.5)
    if length <= _THIN:
        last = first + floor(length * scale + 0.5)
    return range(first, max(last, first + 1))


def _oval(columns: range, rows: range) -> _Pixels:
    def off_centre(pixel: int, span: range) -> float:
        return (2 * (pixel - span.start) + 1) / len(span) - 1

    for y in rows:
        yield from (
            (x, y) for x in columns if off_centre(x, columns) ** 2 + off_centre(y, rows) ** 2 <= 1
        )


def _line(points: list[_Point]) -> _Pixels:
    for (x, y), (to_x, to_y) in pairwise(points):
        steps = max(1, abs(floor(to_x) - floor(x)), abs(floor(to_y) - floor(y)))
        for step in range(steps + 1):
            yield floor(x + (to_x - x) * step / steps), floor(y + (to_y - y) * step / steps)


def _polygon(points: list[_Point]) -> _Pixels:
    edges, heights = list(pairwise([*points, points[0]])), [y for _, y in points]
    for row in range(floor(min(heights)), floor(max(heights)) + 1):
        middle = row + 0.5
        crossings = sorted(
            x + (to_x - x) * (middle - y) / (to_y - y)
            for (x, y), (to_x, to_y) in edges
            if (y <= middle) != (to_y <= middle)
        )
        for start, stop in zip(crossings[::2], crossings[1::2], strict=True):
            yield from ((x, row) for x in range(floor(start + 0.49), floor(stop + 0.51)))
