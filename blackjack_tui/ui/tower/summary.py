"""A climb's end as it is drawn: the Tower, the chips, the charms, the best hand, the blunders."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.view import TableView
from blackjack_tui.strategy.rows import Cell
from blackjack_tui.tower.ending import Blunder, Ending
from blackjack_tui.tower.words import NOT_IN_A_CASINO, ending_told, standing_told
from blackjack_tui.ui.felt.art.cards import MEDIUM, SMALL, paint_fan
from blackjack_tui.ui.felt.art.festive import paint_confetti, paint_headline, scale_within
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tower.fittings import paint_tower
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, accented, clip, first_fit, muted
from blackjack_tui.ui.kit.drawing import KeyDrawing
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.ui.tower.pieces import (
    WARE_ROWS,
    centre_lines,
    charm_label,
    lines_of,
    paint_charms_in_a_row,
    paint_hearts,
    paint_wall,
    paint_ware,
    write_lines,
)
from blackjack_tui.words.moves import move_label
from blackjack_tui.words.worth import situation


class Outcome(NamedTuple):
    ending: Ending
    news: Sequence[str] = ()


class SummaryPanel(Panel[Outcome], KeyDrawing):
    DEFAULT_CSS = "SummaryPanel { height: 1fr; }"
    paper = "panel"

    def paint_shown(self, canvas: Canvas, outcome: Outcome, look: Look) -> None:
        ending, climb = outcome.ending, outcome.ending.climb
        roomy, won = canvas.height > 28 and canvas.width > 100, climb.over == "won"
        side = canvas.width * 3 // 10 if canvas.width >= 76 else 0
        honest = lines_of(canvas.width, muted(NOT_IN_A_CASINO))
        page = Region(side, 0, canvas.width - side, canvas.height - len(honest))
        charm_rows, hand_rows = (WARE_ROWS + 2, MEDIUM.rows + 4) if roomy else (2, SMALL.rows + 2)
        head = page._replace(height=page.height - charm_rows - hand_rows)
        paint_wall(canvas, look)
        _paint_headline(canvas, head, outcome, look)
        canvas.fill(0, head.bottom, canvas.width, canvas.height - head.bottom, "panel")
        tower = Region(0, 0, side, page.height - 2)
        paint_tower(canvas, tower, look, floors=climb.floors, reached=climb.cleared, won=won)
        half = page.width * 3 // 7
        if roomy:
            shelf = Region(page.x, head.bottom, page.width, charm_rows)
            top, hearts = shelf.bottom + 1, Offset((side - 17) // 2, tower.bottom)
        else:
            # The charms need the whole width for their words.
            shelf = Region(0, tower.bottom, canvas.width, charm_rows)
            top, hearts = head.bottom, Offset(page.x + half, shelf.y - 2)
        paint_hearts(canvas, *hearts, climb, look)
        _paint_charms(canvas, shelf, ending, look)
        _paint_best_hand(
            canvas, Region(page.x + 1, top, half - 2, hand_rows), ending.best_hand, look
        )
        write_lines(canvas, page.x + half, top, self._blunder_lines(ending, page.width - half - 1))
        centre_lines(canvas, Region(0, page.bottom, canvas.width, len(honest)), honest)

    def _blunder_lines(self, ending: Ending, width: int) -> list[Line]:
        if not ending.blunders:
            return [[accented("BLUNDERS")], [Span("✓ Not one!", "text-success", bold=True)]]
        lines: list[Line] = [[accented("BLUNDERS"), muted("  Try them again")]]
        for number, text in enumerate(blunders_in_brief(ending.blunders, width - 4), 1):
            key_id = f"blunder-{number}"
            key = self.keys[key_id].labels[0] if key_id in self.keys else " "
            told = Span(f" {clip(text, width - 4)}".ljust(min(width - 3, 32)), action=press(key_id))
            lines.append([Span(f" {key} ", "black", "gold", True, press(key_id)), told])
        return lines


def blunders_in_brief(blunders: Sequence[Blunder], width: int) -> list[str]:
    """A line for each. So that all fit, they lose the chart's page, and then the floor."""
    forms = list(zip(*map(_ways_to_tell, blunders), strict=True))
    return list(next((texts for texts in forms if max(map(len, texts)) <= width), forms[-1]))


def _ways_to_tell(blunder: Blunder) -> tuple[str, str, str]:
    floor, verdict = blunder
    move, cell = move_label(verdict.view, verdict.played), verdict.cell
    whole, brief = (
        situation(each).removeprefix("hard ").replace("pair of ", "")
        for each in (cell, Cell(cell.row, cell.up))
    )
    start, wrong = f"Floor {floor}:", f"✗ {move.lower()}"
    return f"{start} {whole} {wrong}", f"{start} {brief} {wrong}", f"{brief} {wrong}"


def _paint_headline(canvas: Canvas, area: Region, outcome: Outcome, look: Look) -> None:
    """The chips in lights, over how the climb ended and what it earned."""
    climb, inks = outcome.ending.climb, look.inks
    told = ending_told(climb) if climb.over else f"{standing_told(climb)}, so far."
    lines: list[Line] = [
        [span._replace(text=f" {span.text} ")]
        for [span] in lines_of(
            area.width - 2,
            Span(told, inks["ivory"], inks["screen"], True),
            *(Span(text, inks["black"], inks["mint"], True) for text in outcome.news),
        )
    ]
    chips, rows = f"{climb.chips // DOLLAR:,}", area.height - max(2, len(lines))
    scale = min(scale_within(chips, area.width), max(1, (2 * rows - 4) // 5))
    middle = Offset(area.x + area.width // 2, rows)
    if climb.over == "won":
        paint_confetti(canvas, middle, area.width, 0.6, look)
    paint_headline(canvas, middle, chips, ("gold", "orange"), scale, look)
    centre_lines(canvas, area.shrink((rows, 0, 0, 0)), lines)


def _paint_charms(canvas: Canvas, area: Region, ending: Ending, look: Look) -> None:
    charms = ending.climb.charms
    canvas.fill(*area, look.inks["screen"])
    canvas.clickable(*area, press("build"))
    if area.height < WARE_ROWS:
        paint_charms_in_a_row(canvas, area, ending.climb, look)
        return
    pitch = min(20, area.width // max(1, len(charms)))
    labels = [charm_label(charm, pitch - 1) for charm in charms]
    rows = max(map(len, labels), default=1)
    for number, (charm, label) in enumerate(zip(charms, labels, strict=True)):
        x = area.x + (area.width - pitch * len(charms)) // 2 + number * pitch
        paint_ware(canvas, x + pitch // 2, area.bottom - rows - WARE_ROWS, charm, 1, look)
        words = [[Span(row, look.inks["ivory"])] for row in label]
        centre_lines(canvas, Region(x, area.bottom - rows, pitch, rows), words)


def _paint_best_hand(canvas: Canvas, area: Region, view: TableView | None, look: Look) -> None:
    canvas.write(area.x, area.y, [accented("BEST HAND")])
    if view is None:
        canvas.write(area.x, area.y + 1, [muted("None won this time.")])
        return
    hand = max(view.seat.hands, key=lambda each: each.returned - each.bet)
    size = MEDIUM if area.height > MEDIUM.rows + 2 else SMALL
    canvas.fill(area.x, area.y + 1, area.width, size.rows, look.felt[-1])
    step = min(size.width + 1, (area.width - size.width) // (len(hand.cards) - 1))
    left = area.x + (area.width - size.width - step * (len(hand.cards) - 1)) // 2
    fan = [(left + number * step, card) for number, card in enumerate(hand.cards)]
    paint_fan(canvas, fan, 2 * area.y + 2, size, look)
    won = Span(money(view.seat.net, signed=True), "text-success", bold=True)
    times = [accented(f"  ×{hand.bonus.share}")] if hand.bonus else []
    canvas.write(area.x, area.y + 1 + size.rows, first_fit(area.width, [won, *times], [won]))
