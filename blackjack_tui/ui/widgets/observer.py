from textual.reactive import var

from blackjack_tui.ui.art.cards import FACE_DOWN, CardStyle, paint_card
from blackjack_tui.ui.canvas import Canvas
from blackjack_tui.ui.scene import Scene
from blackjack_tui.ui.widgets.drawing import Drawing


class SceneDrawing(Drawing):
    """Redraws whenever it is given a new scene."""

    scene: var[Scene | None] = var(None, init=False)

    def watch_scene(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self.scene:
            self.paint_scene(canvas, self.scene)

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError


class FeltPanel(SceneDrawing):
    """A part of the felt. Each paints its own share of a card that slides across them."""

    paper = "felt"
    card_size = (7, 5)

    @property
    def card_style(self) -> CardStyle:
        return self.app.card_style(*self.card_size)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.scene and self.scene.flying:
            x, y = self.scene.flying
            paint_card(canvas, x - self.region.x, y - self.region.y, FACE_DOWN, self.card_style)
