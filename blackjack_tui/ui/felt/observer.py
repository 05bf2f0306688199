from textual.reactive import var

from blackjack_tui.ui.felt.art.cards import FACE_DOWN, CardStyle, card_style, paint_card
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.colours import Colours, colours_of
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.shell import Shell
from blackjack_tui.ui.themes import house_theme


class SceneDrawing(Drawing):
    """Redraws whenever it is given a new scene."""

    app: Shell
    scene: var[Scene | None] = var(None, init=False)

    def watch_scene(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self.scene:
            self.paint_scene(canvas, self.scene)

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError


class OnFelt(Drawing):
    """The felt keeps the house's colours, whatever the theme."""

    app: Shell
    paper = "surface"

    @property
    def colours(self) -> Colours:
        name = house_theme(dark=self.app.current_theme.dark)
        return colours_of(self.app.available_themes[name])


class FeltPanel(SceneDrawing, OnFelt):
    """A part of the felt. Each paints its own share of a card that slides across them."""

    card_size = (7, 5)

    @property
    def card_style(self) -> CardStyle:
        return card_style(self.app, *self.card_size)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.scene and self.scene.flying:
            x, y = self.scene.flying
            paint_card(canvas, x - self.region.x, y - self.region.y, FACE_DOWN, self.card_style)
