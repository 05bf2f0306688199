"""A climb's whole sheet: each charm in its sentence, the floor's rules and tips, and the deck."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region

from blackjack_tui.log.climb import Climb
from blackjack_tui.text import listed
from blackjack_tui.tower.words import what_takes_a_heart
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tower.rooms import STONE
from blackjack_tui.ui.felt.deck_strip import DECK_ROWS, paint_deck
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, accented, muted
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.ui.tower.figuring import tips_for
from blackjack_tui.ui.tower.panel import tip_lines
from blackjack_tui.ui.tower.pieces import (
    WARE_ROWS,
    centre_lines,
    lines_of,
    own_deck,
    paint_tile,
    paint_wall,
    paint_ware,
    write_lines,
)

_WIDEST = 140


class Build(NamedTuple):
    climb: Climb
    tips: Sequence[str] | None = None


def _is_on_a_floor(climb: Climb) -> bool:
    return climb.door is not None and not (climb.shopping or climb.over)


class Sheet(Panel[Build]):
    DEFAULT_CSS = "Sheet { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, build: Build, look: Look) -> None:
        climb, width = build.climb, min(_WIDEST, canvas.width)
        left, margin = (canvas.width - width) // 2, int(canvas.height > 28)
        deck_width = 39 if width > 110 else 29
        room = width - deck_width - 4 - 4 * margin
        floor, deck = _floor_lines(build, room), _deck_lines(climb, deck_width)
        rows = max(len(floor), len(deck) + DECK_ROWS + 1) + 6 * margin
        paint_wall(canvas, look)
        shelf = Region(left, 0, width, max(0, canvas.height - rows))
        top = _paint_charms(canvas, shelf, climb, look)
        canvas.fill(0, top, canvas.width, canvas.height - top, "panel")
        top += canvas.height - top > max(len(floor), len(deck) + DECK_ROWS + 1)
        write_lines(canvas, left + 1 + 2 * margin, top, floor)
        x = left + width - deck_width - 1 - 2 * margin
        cards = climb.rules.full_shoe if _is_on_a_floor(climb) else own_deck(climb)
        where = "The deck here" if _is_on_a_floor(climb) else "Your deck"
        canvas.write(x, top, [accented(where), muted(f" has {sum(cards)} cards")])
        bars = max(0, min(4, canvas.height - top - len(deck) - DECK_ROWS - 2))
        paint_deck(canvas, Region(x, top + 1, deck_width, DECK_ROWS + bars), cards, look)
        write_lines(canvas, x, top + 1 + DECK_ROWS + bars, deck)
        canvas.clickable(0, 0, canvas.width, canvas.height, press("back"))


def _paint_charms(canvas: Canvas, area: Region, climb: Climb, look: Look) -> int:
    """Paint a card for each charm, with its picture if there is room. Return the row below."""
    inks, charms = look.inks, climb.charms
    if not charms:
        canvas.centre(1, [Span(" You hold no charms. ", inks["ivory"], inks["screen"])])
        return 3
    margin = int(area.height > 20)
    pitch = min(32, area.width // len(charms))
    width = pitch - 1 - margin
    texts = [
        lines_of(
            width - 2 * (width > 18),
            Span(c.name, inks["gold"], bold=True),
            Span(c.says, inks["ivory"]),
        )
        for c in charms
    ]
    rows = max(map(len, texts)) + 2 * margin
    times = max(0, min(2, (area.height - rows - 2 * margin) // WARE_ROWS, width // 12))
    height = rows + times * WARE_ROWS + margin
    top = max(0, area.height - height) // 2
    for number, (charm, lines) in enumerate(zip(charms, texts, strict=True)):
        x = area.x + (area.width - pitch * len(charms) + pitch - width) // 2 + number * pitch
        paint_tile(canvas, Region(x, top, width, height), look)
        if times:
            paint_ware(canvas, x + width // 2, top + margin, charm, times, look)
        centre_lines(canvas, Region(x, top + times * WARE_ROWS + 2 * margin, width, rows), lines)
    return height + 2 * top


def _floor_lines(build: Build, width: int) -> list[Line]:
    climb, lines = build.climb, list[Line]()
    if climb.door and _is_on_a_floor(climb):
        twists = (Span(dealer.says, "text-error", bold=True) for dealer in climb.door.dealers)
        lines += lines_of(width, accented(f"{climb.door.name}'s rule"), *twists)
        lines += tip_lines(build.tips, width)
    return lines or lines_of(width, accented(f"Level {climb.book.number}"), Span(climb.level.says))


def _deck_lines(climb: Climb, width: int) -> list[Line]:
    changes = [ware.name for ware in climb.owned if not ware.is_charm]
    told = Span(f"Changed by {listed(changes)}." if changes else "")
    return lines_of(width, told, muted(what_takes_a_heart(climb)))


class BuildScreen(Page):
    HEADING = "Charms and rules"
    BINDINGS = [*keys.BUILD]

    def __init__(self, climb: Climb) -> None:
        super().__init__(climb.rules)
        self._climb, self.sheet = climb, Sheet(STONE, Build(climb))

    def body(self) -> ComposeResult:
        yield self.sheet

    def on_mount(self) -> None:
        if _is_on_a_floor(climb := self._climb):
            self.in_background(
                partial(tips_for, climb),
                lambda tips: self.sheet.show(Build(climb, [tip.text for tip in tips])),
            )
