"""The Tour as a road that winds past its twelve places."""

from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Offset, Region

from blackjack_tui.judging.marks import STARS_AT
from blackjack_tui.modes.tour.journey import Journey
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.ui.felt.art.look import Look, blend, look_of
from blackjack_tui.ui.felt.art.scenery import paint_place
from blackjack_tui.ui.felt.art.trophies import stars_in_words
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, first_fit
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.live_keys import press

_COLUMNS = 4
# From so many rows to a stop, there is a spare one under its road.
_ROOMY = 11
# From so many columns to a picture, its stars are spaced out.
_WIDE = 30


class MapState(NamedTuple):
    journey: Journey
    chosen: int


def place_of(number: int) -> Offset:
    """A stop's column and row on the map, where every other row runs backwards."""
    row, column = divmod(number, _COLUMNS)
    return Offset(_COLUMNS - 1 - column if row % 2 else column, row)


class TourMap(Panel[MapState]):
    DEFAULT_CSS = "TourMap { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, shown: MapState, look: Look) -> None:
        land, stops = _land(look), all_stops()
        canvas.fill(0, 0, canvas.width, canvas.height, land)
        pictures, bend = _pictures(canvas.width, canvas.height)
        for number, (start, end) in enumerate(pairwise(pictures)):
            travelled = shown.journey.is_open(stops[number + 1])
            _paint_road(canvas, start, end, bend, number, _road_inks(look, travelled=travelled))
        for number, (stop, area) in enumerate(zip(stops, pictures, strict=True)):
            paint_place(canvas, area, look_of(self.app, stop.place))
            _paint_frame(canvas, area, land, look, chosen=number == shown.chosen)
            _paint_signs(canvas, area, number, shown, look)
            action = press("go-on") if number == shown.chosen else f"screen.choose({number})"
            canvas.clickable(*area.grow((0, 0, 1, 0)), action)


def _land(look: Look) -> Colour:
    """The colour between the pictures."""
    return blend(look.woodwork[0], look.felt[0], 0.25) if look.depth == "true" else look.woodwork[0]


def _pictures(width: int, height: int) -> tuple[list[Region], int]:
    """Each stop's picture, under which its road runs; and the columns that a bend takes."""
    places = [place_of(number) for number in range(len(all_stops()))]
    rows = places[-1].y + 1
    bend, gap = (2, 1) if width < 100 else (4, 2)
    across, down = (width - 2 * bend) // _COLUMNS, height // rows
    left, top = (width - across * _COLUMNS + gap) // 2, (height - down * rows + 1) // 2
    size = across - gap, max(1, down - (2 if down >= _ROOMY else 1))
    return [Region(left + x * across, top + y * down, *size) for x, y in places], bend


class _RoadInks(NamedTuple):
    road: Colour
    arrows: Colour
    words: Colour


def _road_inks(look: Look, *, travelled: bool) -> _RoadInks:
    inks = look.inks
    if travelled:
        return _RoadInks(inks["paper-shade"], inks["brown"], inks["black"])
    if look.dark:
        return _RoadInks(inks["charcoal"], inks["dark-steel"], inks["ivory"])
    return _RoadInks(inks["dark-steel"], inks["steel"], inks["ivory"])


def _paint_road(
    canvas: Canvas, start: Region, end: Region, bend: int, number: int, inks: _RoadInks
) -> None:
    """Paint the road from under the middle of one picture to under the middle of the next."""

    def stretch(x: int, to_x: int, y: int) -> None:
        canvas.fill(min(x, to_x), y, abs(to_x - x) + 1, 1, inks.road)
        for column in range(min(x, to_x), max(x, to_x)):
            if column % 2:
                canvas.put(column, y, ">" if to_x > x else "<", inks.arrows)

    x, to_x = (area.x + area.width // 2 for area in (start, end))
    if start.y == end.y:
        stretch(x, to_x, start.bottom)
        return
    width, on_the_right = bend // 2, place_of(number).x > 0
    turn = start.right + width if on_the_right else start.x - 2 * width
    stretch(x, turn, start.bottom)
    stretch(turn, to_x, end.bottom)
    canvas.fill(turn, start.bottom, width, end.bottom - start.bottom + 1, inks.road)


def _paint_frame(canvas: Canvas, area: Region, land: Colour, look: Look, *, chosen: bool) -> None:
    """Round a picture's top corners, or give the chosen one gold sides."""
    if chosen:
        for x in (area.x - 1, area.right):
            canvas.fill(x, area.y, 1, area.height + 1, look.inks["gold"])
        canvas.fill(area.x, area.bottom, area.width, 1, look.inks["gold"])
    elif not look.flat:
        for x in (area.x, area.right - 1):
            canvas.block(x, 2 * area.y, 1, 1, land)


def _paint_signs(canvas: Canvas, area: Region, number: int, shown: MapState, look: Look) -> None:
    """Paint a stop's name on the road, and the stars of one that has been played."""
    inks, stop, chosen = look.inks, all_stops()[number], number == shown.chosen
    road = _road_inks(look, travelled=shown.journey.is_open(stop) or shown.journey.knows(stop))
    ink, paper = (inks["black"], inks["gold"]) if chosen else (road.words, road.road)
    pointer = "▶" if chosen else ""
    name = f"{pointer}{number + 1} {stop.place}"
    lines = [[Span(text, ink, paper, True)] for text in (f" {name} ", name, pointer + stop.place)]
    if stop.key in shown.journey.stars:
        won = stars_in_words(shown.journey.stars[stop.key], len(STARS_AT))
        stars = f" {' '.join(won)} " if area.width >= _WIDE else won
        canvas.put(area.right - len(stars), area.y, stars, inks["gold"], look.tab, bold=True)
    canvas.centre(area.bottom, first_fit(area.width, *lines), area.x, area.width)
