"""The two doors to the next floor, beside the Tower that shows how high it is."""

from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Offset, Region

from blackjack_tui.engine.money import purse_money
from blackjack_tui.game.game import Game
from blackjack_tui.log.climb import Climb, Door
from blackjack_tui.notation.commands import OfferTaken
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.felt.art.festive import paint_headline
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.tower.fittings import paint_door, paint_tower
from blackjack_tui.ui.felt.art.tower.rooms import STONE
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, accented, first_fit
from blackjack_tui.ui.kit.drawing import KeyDrawing
from blackjack_tui.ui.kit.live_keys import press
from blackjack_tui.ui.tower.amounts import brief_money
from blackjack_tui.ui.tower.figuring import ready_the_doors_tips
from blackjack_tui.ui.tower.page import Choosing
from blackjack_tui.ui.tower.pieces import (
    centre_lines,
    lines_of,
    paint_hearts,
    paint_tile,
    paint_wall,
)

_BOSSES_WALL = "tower-dragon"
_WIDEST_DOOR, _TALLEST_DOOR = 56, 26


class Choice(NamedTuple):
    climb: Climb
    pointed: int | None


class Hall(Panel[Choice], KeyDrawing):
    DEFAULT_CSS = "Hall { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, choice: Choice, look: Look) -> None:
        climb, doors = choice.climb, choice.climb.doors
        is_boss = any(door.host.boss for door in doors)
        paint_wall(canvas, look._replace(table=_BOSSES_WALL) if is_boss else look)
        side = canvas.width // 4 - 1 if canvas.width >= 76 else 0
        if side:
            _paint_how_high(canvas, Region(0, 0, side, canvas.height), climb, look)
        hall = Region(side, 0, canvas.width - side, canvas.height)
        width = min(_WIDEST_DOOR, hall.width // 2 - 1)
        texts = [_door_lines(door, width - 2 - 2 * (width > 34), look) for door in doors]
        rows = max(map(len, texts), default=0) + 2
        height = min(_TALLEST_DOOR, hall.height - rows - 1)
        top = 1 + (hall.height - 1 - rows - height) // 2
        gap = (hall.width - width * len(doors)) // (len(doors) + 1)
        for index, (door, lines) in enumerate(zip(doors, texts, strict=True)):
            x, key_id = hall.x + max(1, gap) + index * (width + gap), f"offer-{index + 1}"
            paint_door(canvas, Region(x, top, width, height), door.host.key, look, boss=is_boss)
            lit = choice.pointed == index or canvas.hovered == press(key_id)
            sign = Region(x, top + height, width, rows)
            paint_tile(canvas, sign, look, look.inks["gold" if lit else "dark-steel"])
            centre_lines(canvas, sign.shrink((1, 0, 1, 0)), lines)
            key = self.keys[key_id].labels[0] if key_id in self.keys else ""
            canvas.put(x + 1, sign.y, f" {key} ", "black", "gold", True)
            prize = Span(
                f" Prize {brief_money(door.prize, whole_below=10**9)} ", "black", "gold", True
            )
            canvas.centre(sign.bottom - 1, [prize], x, width)
            canvas.clickable(x, top, width, height + rows, press(key_id))
        _paint_title(canvas, hall._replace(height=top), climb, is_boss, look)


def _paint_title(canvas: Canvas, area: Region, climb: Climb, is_boss: bool, look: Look) -> None:
    if is_boss and area.height > 3:
        middle = Offset(area.x + area.width // 2, area.height + 2)
        paint_headline(canvas, middle, "THE BOSS", ("coral", "red"), 1, look)
    canvas.fill(area.x, 0, area.width, 1, "red" if is_boss else "panel")
    boss = Span("The top floor! Which boss will you face?", "white", bold=True)
    plain = accented(f"Choose a door. Play {climb.book.tower.hands} hands there, to win its prize.")
    canvas.centre(0, [boss if is_boss else plain], area.x, area.width)


def _paint_how_high(canvas: Canvas, area: Region, climb: Climb, look: Look) -> None:
    view = area._replace(height=area.height - 3)
    paint_tower(canvas, view, look, floors=climb.floors, reached=climb.cleared)
    canvas.fill(area.x, view.bottom, area.width, 3, "panel")
    paint_hearts(canvas, area.x + (area.width - 17) // 2, view.bottom, climb, look)
    chips = purse_money(climb.chips)
    line = first_fit(area.width, [Span("Chips "), accented(chips)], [accented(chips)])
    canvas.centre(area.bottom - 1, line, area.x, area.width)


def _door_lines(door: Door, width: int, look: Look) -> list[Line]:
    name = Span(door.name, look.inks["gold"], bold=True)
    room = Span(f", {door.host.room.removeprefix('The ')}", look.inks["steel"])
    twists = (
        Span(dealer.says, look.inks["ivory" if dealer is door.host else "coral"])
        for dealer in door.dealers
    )
    return [first_fit(width, [name, room], [name]), *lines_of(width, *twists)]


class DoorsScreen(Choosing):
    BINDINGS = [*keys.TOWER_DOORS]

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.hall = Hall(STONE)

    def body(self) -> ComposeResult:
        yield self.hall

    def on_mount(self) -> None:
        self.in_background(partial(ready_the_doors_tips, self.climb), lambda _: None)

    def show(self) -> None:
        climb = self.climb
        self.top_bar.show(self.game.mode.heading, f"floor {climb.floor} of {climb.floors}")
        self.hall.show(Choice(climb, self.pointed))
        self.refresh_bindings()

    def take(self, index: int) -> None:
        self.game.play(OfferTaken(index + 1))
        self.app.pop_screen()
