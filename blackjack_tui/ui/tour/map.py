"""The Tour as islands on a sea, along a winding route."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Offset, Region

from blackjack_tui.judging.marks import STARS_AT
from blackjack_tui.modes.tour.journey import Journey
from blackjack_tui.modes.tour.stop import Stop, all_stops
from blackjack_tui.ui.felt.art.chips import ring
from blackjack_tui.ui.felt.art.look import Look, blend, look_of
from blackjack_tui.ui.felt.art.robot import (
    LARGE_ROBOT,
    ROBOTS_HEAD,
    SMALL_ROBOT,
    Mood,
    RobotSize,
    paint_host,
)
from blackjack_tui.ui.felt.art.trophies import stars_in_words
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, first_fit
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.live_keys import press

_COLUMNS, _ROOMY_ROW, _SIGN = 4, 11, 3
# The least columns and rows that a stop needs for each robot.
_ROBOTS = ((30, 15, LARGE_ROBOT), (0, 10, SMALL_ROBOT), (0, 0, ROBOTS_HEAD))


class MapState(NamedTuple):
    journey: Journey
    chosen: int


def place_of(number: int) -> Offset:
    """A stop's column and row on the map, where every other row runs backwards."""
    row, column = divmod(number, _COLUMNS)
    return Offset(_COLUMNS - 1 - column if row % 2 else column, row)


class TourMap(Panel[MapState]):
    DEFAULT_CSS = "TourMap { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, shown: MapState, sea: Look) -> None:
        canvas.lay(_sea(canvas.width, 2 * canvas.height, sea))
        journey, chosen = shown
        rows = place_of(len(all_stops()) - 1).y + 1
        on_show = rows if canvas.height >= rows * _ROOMY_ROW else 2
        across, down = canvas.width // _COLUMNS, canvas.height // on_show
        first_row = max(0, place_of(chosen).y - on_show + 1)
        margin = Offset(
            (canvas.width - across * _COLUMNS) // 2, (canvas.height - down * on_show) // 2
        )
        places = (place_of(number) for number in range(len(all_stops())))
        areas = [
            Region(x * across, (y - first_row) * down, across, down).translate(margin)
            for x, y in places
        ]
        robot = next(size for *least, size in _ROBOTS if across >= least[0] and down >= least[1])
        for (start, end), stop in zip(pairwise(areas), all_stops()[1:], strict=True):
            _paint_route(
                canvas, start, end, sea.inks["gold"] if journey.is_open(stop) else sea.line
            )
        for number, (stop, area) in enumerate(zip(all_stops(), areas, strict=True)):
            _paint_stop(
                canvas, area, stop, journey, robot, look_of(self.app, stop.place), number == chosen
            )
            canvas.clickable(
                *area, press("go-on") if number == chosen else f"screen.choose({number})"
            )
        if first_row:
            _paint_sign(canvas, canvas.width - _SIGN, 0, "▲", _COLUMNS - 1, sea)
        elif on_show < rows:
            _paint_sign(canvas, 0, canvas.height - 1, "▼", on_show * _COLUMNS, sea)


def _paint_sign(canvas: Canvas, x: int, y: int, arrow: str, number: int, look: Look) -> None:
    """Paint an arrow to the stops that are out of sight."""
    canvas.put(x, y, arrow.center(_SIGN), look.inks["black"], look.inks["gold"], bold=True)
    canvas.clickable(x, y, _SIGN, 1, f"screen.choose({number})")


@lru_cache(maxsize=4)
def _sea(width: int, height: int, look: Look) -> list[list[Colour]]:
    water = look.felt[len(look.felt) // 4 if look.dark else -1]
    wave = blend(water, "#ffffff", 0.12 if look.dark else 0.35) if look.depth == "true" else water
    return [
        [wave if y % 7 == 3 and (x + 5 * y) % 23 < 3 else water for x in range(width)]
        for y in range(height)
    ]


def _paint_route(canvas: Canvas, start: Region, end: Region, ink: Colour) -> None:
    """Paint dashes from the middle of one stop to the next, under them both."""
    (x, y), (to_x, to_y) = (
        (area.x + area.width // 2, 2 * area.y + area.height) for area in (start, end)
    )
    for dash in range(min(x, to_x), max(x, to_x), 2):
        canvas.block(dash, y - y % 2, 1, 1, ink)
    for dash in range(y - y % 2, to_y, 2):
        canvas.block(x, dash, 1, 1, ink)


def _paint_stop(
    canvas: Canvas,
    area: Region,
    stop: Stop,
    journey: Journey,
    robot: RobotSize,
    look: Look,
    chosen: bool,
) -> None:
    inks, rows, middle = look.inks, robot.height // 2, area.x + area.width // 2
    top, is_open = area.y + (area.height - rows - 2) // 2, journey.is_open(stop)
    width = min(area.width - 4, robot.width + 8) | 1
    if look.flat:
        canvas.fill(middle - width // 2, top + 1, width, rows - 1, look.badge)
    else:
        shore = inks["gold"] if chosen else look.woodwork[3]
        island = ring(width, robot.height + 2, shore, look.felt[-1 if look.dark else 0])
        canvas.blit(middle - width // 2, 2 * top + 3, island)
    mood: Mood = "glad" if chosen else "calm" if is_open else "blinking"
    paint_host(canvas, middle - robot.width // 2, 2 * top, mood, robot, look)
    ink, paper = (inks["black"], inks["gold"]) if chosen else (inks["ivory"], look.tab)
    number = all_stops().index(stop) + 1
    names = (
        f" {'▶' if chosen else ''}{number} {stop.place} ",
        f"{number} {stop.place}",
        stop.place,
    )
    canvas.centre(
        top + rows,
        first_fit(area.width - 1, *([Span(n, ink, paper, True)] for n in names)),
        area.x,
        area.width,
    )
    stars = " ".join(stars_in_words(journey.stars.get(stop.key, 0), len(STARS_AT)))
    below = (
        Span(f" {stars} ", inks["gold"], look.tab)
        if is_open
        else Span(" locked ", inks["grey"], look.tab)
    )
    canvas.centre(top + rows + 1, [below], area.x, area.width)
