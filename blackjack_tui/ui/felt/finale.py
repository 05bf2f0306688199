"""How a game for the costume ends, as a picture that takes the felt's place."""

from textual.geometry import Offset

from blackjack_tui.engine.money import money
from blackjack_tui.ui.felt.art.chips import paint_stack
from blackjack_tui.ui.felt.art.festive import paint_confetti, paint_headline
from blackjack_tui.ui.felt.art.look import look_of
from blackjack_tui.ui.felt.art.robot import RobotSize, paint_robot, paint_trophy
from blackjack_tui.ui.felt.art.room import room
from blackjack_tui.ui.felt.band import SceneDrawing
from blackjack_tui.ui.felt.layout import CIRCLES, corner_for, scale_for
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph
from blackjack_tui.words import costume, outcome

# Rows of felt, and the robot that they have room for.
_ROBOTS = (
    (44, RobotSize(43, 44)),
    (30, RobotSize(29, 30)),
    (19, RobotSize(21, 22)),
    (0, RobotSize(13, 14)),
)


class Finale(SceneDrawing):
    DEFAULT_CSS = "Finale { width: 1fr; height: 1fr; display: none; }"

    def __init__(self, table: str) -> None:
        super().__init__()
        self._table = table

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, look = scene.view, look_of(self.app, self._table)
        width, height, won = canvas.width, canvas.height, view.winner == "player"
        scale, robot = (
            scale_for(width, height),
            next(size for rows, size in _ROBOTS if height >= rows),
        )
        canvas.flat = look.flat
        canvas.lay(room(look, width, 2 * height, corner_for(width, height, 3), scale.rail))
        foot = min(height - 4, height // 2 + robot.height // 4 + 2)
        title = Offset(width // 2, foot - robot.height // 2 + 1)
        if won:
            paint_confetti(canvas, Offset(width // 2, height // 2), width, 0.8, look)
        words = ("YOU WIN!", ("gold", "orange")) if won else ("GAME OVER", ("ivory", "grey"))
        paint_headline(canvas, title, *words, min(width, 7 * (foot - robot.height // 2) + 30), look)
        worn, x = costume.worn(view.dealer.layers or 0), (width - robot.width) // 2
        paint_robot(canvas, x, 2 * foot - robot.height, worn, "glad", robot, look)
        pitch, chip = min(robot.width - 4, (x - scale.rail) // 2), CIRCLES[scale.cards].chip
        sides = [
            x - pitch // 2 - 1,
            x + robot.width + pitch // 2,
            x - pitch * 3 // 2,
            x + robot.width + pitch * 3 // 2,
        ]
        shelves = [
            *((side, 2 * foot - 1) for side in sides),
            (sides[1], 2 * foot - robot.height // 2),
        ]
        for number, (layer, (middle, shelf)) in enumerate(
            zip(reversed(costume.worn(view.rules.layers)), shelves, strict=False)
        ):
            if won:
                paint_trophy(canvas, middle, shelf, layer, robot, look)
            elif number < len(sides):
                paint_stack(canvas, middle, shelf, (9900, 2400, 49_900, 400)[number], chip, look)
        seat = view.seats[0]
        last = f"{outcome.reason(view, seat)}: {money(seat.net, signed=True)}."
        notes = [
            Span(outcome.ending(view), look.print, look.tab, True),
            Span(last, look.inks["ivory"], look.tab),
        ]
        for y, line in enumerate(
            (row for note in notes for row in paragraph(note, width - 8)), foot + 1
        ):
            canvas.centre(y, [line._replace(text=f" {line.text} ")])
