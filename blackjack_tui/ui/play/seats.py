"""A table before the game, with a face in each seat that is taken."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.setup import Player
from blackjack_tui.ui.felt.art.chips import ring
from blackjack_tui.ui.felt.art.faces import FACE_HEIGHT, FACE_WIDTH, paint_face
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.prizes import CUP, ROSETTE, paint_prize
from blackjack_tui.ui.felt.art.robot import HUGE_ROBOT, LARGE_ROBOT, SMALL_ROBOT, paint_host
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, paragraph
from blackjack_tui.ui.kit.live_keys import press

_ROBOTS = (HUGE_ROBOT, LARGE_ROBOT, SMALL_ROBOT)


class Gathering(NamedTuple):
    """Who is seated, the seat that the cursor is on, and what is printed on the felt."""

    seats: Sequence[Player]
    chosen: int
    heading: str
    about: str
    has_prizes: bool = False


class Seats(Panel[Gathering]):
    DEFAULT_CSS = "Seats { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, shown: Gathering, look: Look) -> None:
        paint_tabletop(canvas, look)
        places = min(len(shown.seats) + 1, MAX_SEATS)
        pitch = min((canvas.width - 4) // places, canvas.width // 5)
        scale = max(1, min((pitch - 1) // FACE_WIDTH, canvas.height // 15))
        rail = 3 if canvas.width >= 100 else 2
        top = canvas.height - rail - scale * FACE_HEIGHT // 2 - scale
        words = [Span(shown.heading.upper(), look.print, bold=True)]
        words += paragraph(Span(shown.about, look.words), canvas.width - 8)
        above = top - len(words) - scale
        self._paint_dealer(canvas, above, shown.has_prizes, look)
        for y, line in enumerate(words, above):
            canvas.centre(y, [line])
        for seat in range(places):
            x = (canvas.width - pitch * places) // 2 + seat * pitch
            area = Region(x, top, pitch, scale * FACE_HEIGHT // 2 + 1)
            _paint_seat(canvas, area, shown, seat, scale, look)

    def _paint_dealer(self, canvas: Canvas, rows: int, has_prizes: bool, look: Look) -> None:
        robot = next((each for each in _ROBOTS if each.height <= 2 * rows), SMALL_ROBOT)
        top = max(0, (rows - robot.height // 2) // 2)
        paint_host(canvas, (canvas.width - robot.width) // 2, 2 * top, "glad", robot, look)
        scale = max(1, min((rows - 2) * 2, robot.height) // len(CUP))
        prizes = ((1, CUP, "Most money"), (3, ROSETTE, "Best play")) if has_prizes else ()
        for quarter, prize, name in prizes:
            middle, tall = canvas.width * quarter // 4, scale * len(prize) // 2
            y = max(0, (rows - tall - 1) // 2)
            paint_prize(canvas, middle, 2 * y, prize, scale, look)
            canvas.put(middle - len(name) // 2, y + tall, name, look.words, bold=True)


def _paint_seat(
    canvas: Canvas, area: Region, shown: Gathering, seat: int, scale: int, look: Look
) -> None:
    width, height = scale * FACE_WIDTH, scale * FACE_HEIGHT
    x, foot = area.x + (area.width - width) // 2, area.bottom - 1
    if seat == len(shown.seats):
        canvas.blit(x, 2 * area.y + 1, ring(width, height - 2, look.line, look.pad))
        canvas.centre(area.y + height // 4, [Span("+", look.print, bold=True)], x, width)
        canvas.centre(foot, [Span("empty", look.small_print)], area.x, area.width)
        canvas.clickable(*area, press("add-bot"))
        return
    player, chosen = shown.seats[seat], seat == shown.chosen
    paint_face(canvas, x, 2 * area.y, player.name, player.bot, scale, look)
    ink, paper = (
        (look.inks["black"], look.inks["gold"]) if chosen else (look.inks["ivory"], look.tab)
    )
    name = clip("▶" * chosen + player.name, area.width - 1)
    plate = Span(name.center(min(width, area.width - 1)), ink, paper, bold=True)
    canvas.centre(foot, [plate], area.x, area.width)
    canvas.clickable(*area, f"screen.choose({seat})")
