"""How a game for the costume ends, as a picture that takes the felt's place."""

from textual.geometry import Offset, Region

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art.chips import paint_stack
from blackjack_tui.ui.felt.art.festive import paint_confetti, paint_headline, scale_within
from blackjack_tui.ui.felt.art.letters import headline
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.felt.art.robot import (
    GIANT_ROBOT,
    HUGE_ROBOT,
    LARGE_ROBOT,
    SMALL_ROBOT,
    paint_robot,
    paint_trophy,
)
from blackjack_tui.ui.felt.art.room import room
from blackjack_tui.ui.felt.band import SceneDrawing
from blackjack_tui.ui.felt.layout import CIRCLES, corner_for, scale_for
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph
from blackjack_tui.words import costume, outcome

# Rows of felt, and the robot that they have room for.
_ROBOTS = ((44, GIANT_ROBOT), (30, HUGE_ROBOT), (19, LARGE_ROBOT), (0, SMALL_ROBOT))
_ROWS_FOR_WORDS = 4
# In cents, chosen for their colours.
_DEALERS_HOARD = (9900, 2000, 49_900, 400)


class Finale(SceneDrawing):
    DEFAULT_CSS = "Finale { width: 1fr; height: 1fr; display: none; }"

    def __init__(self, table: str) -> None:
        super().__init__()
        self._table = table

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, look = scene.view, look_of(self.app, self._table)
        width, height, won = canvas.width, canvas.height, view.winner == "player"
        scale = scale_for(width, height)
        size = next(size for rows, size in _ROBOTS if height >= rows)
        canvas.flat = look.flat
        canvas.lay(room(look, width, 2 * height, corner_for(width, height, 3), scale.rail))
        foot = 2 * min(height - _ROWS_FOR_WORDS, height // 2 + size.height // 4 + 2)
        robot = Region((width - size.width) // 2, foot - size.height, *size)
        if won:
            paint_confetti(canvas, Offset(width // 2, height // 2), width - 10, 0.8, look)
        _paint_title(canvas, robot.y, won, look)
        paint_robot(
            canvas, robot.x, robot.y, costume.worn(view.dealer.layers or 0), "glad", size, look
        )
        shelves = _shelves(robot, scale.rail)
        if won:
            for layer, shelf in zip(
                reversed(costume.worn(view.rules.layers)), shelves, strict=False
            ):
                paint_trophy(canvas, *shelf, layer, size, look)
        else:
            for cents, shelf in zip(_DEALERS_HOARD, shelves, strict=False):
                paint_stack(canvas, *shelf, cents, CIRCLES[scale.cards].chip, look)
        _paint_words(canvas, foot // 2 + 1, view, look)


def _paint_title(canvas: Canvas, above: int, won: bool, look: Look) -> None:
    """Paint the ending's title, as large as the pixels above the robot allow."""
    text, inks = ("YOU WIN!", ("gold", "orange")) if won else ("GAME OVER", ("ivory", "grey"))
    scale = max(n for n in (1, 2, 3) if n == 1 or len(headline(text, n)) < above)
    scale = min(scale, scale_within(text, canvas.width))
    paint_headline(canvas, Offset(canvas.width // 2, above // 2), text, inks, scale, look)


def _shelves(robot: Region, rail: int) -> list[Offset]:
    """The places for the won layers: two at each side, and one at the robot's shoulder."""
    pitch, floor = min(robot.width - 4, (robot.x - rail) // 2), robot.bottom - 1
    left, right = robot.x - pitch // 2 - 1, robot.right + pitch // 2
    columns = (left, right, left - pitch + 1, right + pitch)
    return [*(Offset(x, floor) for x in columns), Offset(right, robot.y + robot.height // 2)]


def _paint_words(canvas: Canvas, top: int, view: TableView, look: Look) -> None:
    last_round = f"{outcome.reason(view, view.seat)}: {money(view.seat.net, signed=True)}."
    notes = [
        Span(outcome.ending(view), look.inks["gold"], look.tab, True),
        Span(last_round, look.inks["ivory"], look.tab),
    ]
    for y, line in enumerate(
        (row for note in notes for row in paragraph(note, canvas.width - 8)), top
    ):
        canvas.centre(y, [line._replace(text=f" {line.text} ")])
