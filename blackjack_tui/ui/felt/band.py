"""The base of the felt's widgets. Each is one band of the same picture, and observes the scene."""

from textual.geometry import Size
from textual.reactive import var

from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.felt.art.room import room
from blackjack_tui.ui.felt.backdrop import (
    has_backdrop,
    paint_over_backdrop,
    table_at_place,
    with_a_view,
)
from blackjack_tui.ui.felt.big_wins import big_win, paint_fallen_confetti
from blackjack_tui.ui.felt.flights import paint_flights
from blackjack_tui.ui.felt.layout import Layout, layout_for, seating_of
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.kit.drawing import Drawing


class SceneDrawing(Drawing):
    """A drawing that is drawn again whenever it is given a new scene."""

    app: Shell
    scene: var[Scene | None] = var(None, init=False)

    def watch_scene(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self.scene:
            self.paint_scene(canvas, self.scene)

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError


class Band(SceneDrawing):
    """A strip of the felt. It paints in the felt's own rows, with whatever flies across it."""

    DEFAULT_CSS = "Band { height: auto; }"
    OVER_FLIGHTS = False

    def __init__(self, scene: Scene, table: str) -> None:
        super().__init__()
        self._seating, self._table = scene.view, table
        self._felt_size = Size()

    def use_cloth(self, table: str) -> None:
        self._table = table
        self.redraw()

    def watch_scene(self) -> None:
        view = self.scene.view if self.scene else self._seating
        if view.rules.spots > 1 and seating_of(view) != seating_of(self._seating):
            self._seating, self._canvas = view, None
            self.refresh(layout=True)
        super().watch_scene()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if container != self._felt_size:
            self._felt_size, self._canvas = container, None
        return len(self.rows(layout_for(self._seating, *container)))

    def rows(self, layout: Layout) -> range:
        raise NotImplementedError

    def paint_band(self, canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
        raise NotImplementedError

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        layout = layout_for(scene.view, canvas.width, self._felt_size.height)
        look = look_of(self.app, self._table)
        canvas.top, canvas.flat = self.rows(layout).start, look.flat
        if has_backdrop(scene, look):
            layout = with_a_view(layout, scene)
            canvas.lay(table_at_place(layout, scene.host, look))
            if canvas.top in layout.dealer:
                paint_over_backdrop(canvas, scene, layout, look)
        else:
            canvas.lay(
                room(look, layout.width, 2 * layout.height, layout.corner, layout.scale.rail)
            )
        if big_win(scene) and not scene.busy:
            paint_fallen_confetti(canvas, layout, look)
        if not self.OVER_FLIGHTS:
            self.paint_band(canvas, scene, layout, look)
        if scene.motion:
            paint_flights(canvas, scene, scene.motion, layout, look)
        if self.OVER_FLIGHTS:
            self.paint_band(canvas, scene, layout, look)
