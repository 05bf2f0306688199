"""The picture in a headline: lights, stars, marks or a podium."""

from textual.geometry import Offset, Region

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.judging.marks import STARS_AT
from blackjack_tui.modes.scorecard import Lights, Marks, Picture, Podium, Stars
from blackjack_tui.ui.felt.art.festive import paint_headline, scale_within
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.trophies import paint_marks, paint_stars
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, first_fit
from blackjack_tui.words.standings import ordinal, places

_WIDEST_STEP = 16


def paint_picture(canvas: Canvas, picture: Picture, area: Region, look: Look) -> None:
    middle = area.x + area.width // 2
    match picture:
        case Lights(text, lit):
            scale = min(scale_within(text, area.width), (2 * area.height - 3) // 5)
            inks = ("gold", "orange") if lit else ("ivory", "grey")
            paint_headline(
                canvas, Offset(middle, 2 * area.y + area.height), text, inks, scale, look
            )
        case Stars(won):
            paint_stars(canvas, area, won, len(STARS_AT), look)
        case Marks(hands):
            paint_marks(canvas, middle, area.y + area.height // 2, hands, area.width, look)
        case Podium(view):
            _paint_podium(view, canvas, area, look)


def _paint_podium(view: TableView, canvas: Canvas, area: Region, look: Look) -> None:
    """The winner in the middle, and the others to its left and right in turn."""
    standing = places(view)
    ranked = sorted(range(len(standing)), key=standing.__getitem__)
    order = [*ranked[1::2][::-1], *ranked[::2]]
    pitch = min(_WIDEST_STEP, area.width // len(order))
    for column, seat in enumerate(order):
        x, ink = (
            area.x + (area.width - pitch * len(order)) // 2 + column * pitch,
            look.inks["black"],
        )
        # Each step has a row for the purse, and one above it for the name.
        drop = min(standing[seat] - 1, 3) * max(1, (area.height - 2) // 3)
        top = min(area.y + 1 + drop, area.bottom - 1)
        canvas.fill(x, top, pitch - 1, area.bottom - top, look.seats_colour(seat))
        name, purse = clip(view.seats[seat].name, pitch - 1), money(view.seats[seat].balance)
        canvas.centre(top - 1, [Span(name, look.words, bold=True)], x, pitch - 1)
        place = ordinal(standing[seat])
        texts = (f"{place} {purse}", purse, purse.replace(",", ""), place)
        canvas.centre(
            top,
            first_fit(pitch - 1, *([Span(text, ink, bold=True)] for text in texts)),
            x,
            pitch - 1,
        )
