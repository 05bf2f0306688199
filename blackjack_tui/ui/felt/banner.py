"""The middle of the felt: the printed rules, the dealer's remarks, a question, or the result."""

from textual.geometry import Offset

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.festive import paint_headline
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.band import Band
from blackjack_tui.ui.felt.big_wins import big_win
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.messages import MOST_LINES, Rank, chosen_messages
from blackjack_tui.ui.felt.printed import (
    ROWS_FOR_AN_ARC,
    arc_fits,
    own_lines,
    paint_arc,
    printed_lines,
)
from blackjack_tui.ui.felt.scene import MOMENTS, Scene
from blackjack_tui.ui.kit.canvas import Canvas, Line, width_of
from blackjack_tui.words.banter import remark
from blackjack_tui.words.rules import twists

_ROWS_FOR_A_TALL_PLATE = 3
_ROWS_FOR_A_LARGE_AMOUNT = 4


class Banner(Band):
    def rows(self, layout: Layout) -> range:
        return layout.banner

    def paint_band(self, canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
        if scene.motion and scene.motion.what in MOMENTS:
            return
        view, rows, width = scene.view, layout.banner, layout.width - 2 * layout.scale.rail - 2
        messages = chosen_messages(scene, layout, width, look)
        news = [line for message in messages for line in message.lines][: len(rows)]
        talks = self.app.settings.dealer_talks and _may_talk(scene) and len(news) < MOST_LINES
        said = remark(view, look.table, scene.game) if talks else ""
        free = MOST_LINES - len(news)
        if said and len(said) + 2 <= width:
            _paint_remark(canvas, said, layout, look)
            rows, free = rows[1:], free - 1
        has_result = bool(messages) and messages[0].rank is Rank.RESULT
        if has_result and big_win(scene):
            _paint_big_win(canvas, view, rows, news, look)
        elif has_result:
            twist = own_lines(scene.printed[:1], width, look) if scene.printed else []
            _paint_result(canvas, view, rows, [*news, *twist][: len(rows)], look)
        elif scene.printed:
            own = own_lines(scene.printed, width, look)
            _paint_lines(canvas, rows, [*news, *own][: len(rows)])
        elif arc_fits(view.rules, width, len(rows) - len(news)) and not look.flat:
            top = rows.start + (len(rows) - ROWS_FOR_AN_ARC - 1) // 2
            paint_arc(canvas, view.rules, top, width, look)
            _paint_lines(canvas, range(top + ROWS_FOR_AN_ARC, rows.stop), news)
        else:
            # The printed rules give way to news. Ordinary ones leave a row of bare felt too.
            bare = 0 if twists(view.rules) else 1
            room = min(free, max(1, len(rows) - bare) - len(news))
            printed = printed_lines(view.rules, width, room, look) if room > 0 else []
            _paint_lines(canvas, rows, [*news, *printed])


def _may_talk(scene: Scene) -> bool:
    """Whether the robot may speak. It never talks over a lesson, or cheers above a correction."""
    corrected = scene.note is not None and scene.note.tone == "wrong"
    return scene.lively and not (corrected or scene.teaching) and scene.progress_of("sweep") is None


def _paint_lines(canvas: Canvas, rows: range, lines: list[Line]) -> None:
    for y, line in enumerate(lines, rows.start + (len(rows) - len(lines)) // 2):
        canvas.centre(y, line)


def _paint_result(
    canvas: Canvas, view: TableView, rows: range, news: list[Line], look: Look
) -> None:
    """Paint a round's result. With rows to spare, what was won stands over it in lights."""
    won = view.humans[0].net if len(view.humans) == 1 else 0
    if won > 0 and len(rows) >= _ROWS_FOR_A_LARGE_AMOUNT + len(news) and not look.flat:
        top = rows.start + (len(rows) - _ROWS_FOR_A_LARGE_AMOUNT - len(news)) // 2
        # Five pixels are too few for a dollar sign.
        amount, middle = (
            money(won, signed=True).replace("$", ""),
            Offset(canvas.width // 2, 2 * top + 4),
        )
        paint_headline(canvas, middle, amount, ("gold", "orange"), 1, look)
        top += _ROWS_FOR_A_LARGE_AMOUNT
        _paint_lines(canvas, range(top, top + len(news)), news)
    elif view.humans[0].outcome == "win" and len(news) == 1 and len(rows) >= _ROWS_FOR_A_TALL_PLATE:
        _paint_tall_plate(canvas, rows, news[0], look)
    else:
        _paint_lines(canvas, rows, news)


def _paint_big_win(
    canvas: Canvas, view: TableView, rows: range, news: list[Line], look: Look
) -> None:
    """Where there is no room for the amount in lights, its plate has a border of bulbs."""
    news = [_backed(line, look) for line in news]
    if look.flat or not _ROWS_FOR_A_TALL_PLATE <= len(rows) < _ROWS_FOR_A_LARGE_AMOUNT + len(news):
        _paint_result(canvas, view, rows, news, look)
        return
    y, width = rows.start + (len(rows) - 1) // 2, width_of(news[0]) + 2
    left = (canvas.width - width) // 2
    canvas.block(left, 2 * y - 2, width, 6, look.inks["red"])
    for x in range(left, left + width, 2):
        for pixel_row in (2 * y - 2, 2 * y + 3):
            canvas.block(x, pixel_row, 1, 1, look.inks["ivory"])
    canvas.block(left + 1, 2 * y - 1, width - 2, 4, look.inks["gold"])
    _paint_lines(canvas, range(y, y + len(news)), news)


def _backed(line: Line, look: Look) -> Line:
    """The line with a ground of its own, so that it can be read over confetti."""
    ivory = look.inks["ivory"]
    return [span if span.paper else span._replace(ink=ivory, paper=look.tab) for span in line]


def _paint_remark(canvas: Canvas, said: str, layout: Layout, look: Look) -> None:
    """Paint the robot's words under it, with no box, which would crowd the result."""
    mouth = layout.robot.x + layout.scale.robot.width // 2
    last = layout.width - layout.scale.rail - len(said) - 3
    x = max(layout.scale.rail + 2, min(mouth - len(said) // 2, last))
    canvas.put(x, layout.banner.start, f"“{said}”", look.words)


def _paint_tall_plate(canvas: Canvas, rows: range, line: Line, look: Look) -> None:
    y, width = rows.start + (len(rows) - 1) // 2, width_of(line)
    x = (canvas.width - width) // 2
    if not look.flat:
        canvas.block(x + 1, 2 * y - 1, width - 2, 4, line[0].paper or "")
    canvas.write(x, y, line)
