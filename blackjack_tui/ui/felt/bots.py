"""The bots' faces, which take the place of their chips: a bot always bets the minimum."""

from textual.geometry import Offset

from blackjack_tui.ui.felt.art.faces import FACE_HEIGHT, FACE_WIDTH, paint_face
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.layout import CIRCLES, Layout
from blackjack_tui.ui.felt.places import SpotPlace, places_in, spot_places
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas


def _scale(layout: Layout) -> int:
    return max(1, 2 * CIRCLES[layout.cards].rows // FACE_HEIGHT)


def face_at(layout: Layout, scene: Scene, spot: SpotPlace) -> Offset | None:
    """Where a bot's face goes, in pixels. None for a person, or if the cards leave no room."""
    places = places_in(layout, scene, spot) if scene.view.seats[spot.seat].bot else None
    if not places or not places[0].circle:
        return None
    width, height = _scale(layout) * FACE_WIDTH, _scale(layout) * FACE_HEIGHT
    circle = places[0].circle
    room = circle if places[0].beside else spot.area
    if room.width < width:
        return None
    name_row = layout.plates.start if scene.standings else layout.height - 1
    y = min(2 * circle.y + max(0, circle.height - height // 2), 2 * name_row - height)
    return Offset(room.x + (room.width - width + 1) // 2, y)


def paint_bots(canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
    for spot in spot_places(layout, scene.view):
        if at := face_at(layout, scene, spot):
            paint_face(canvas, *at, scene.view.seats[spot.seat].name, True, _scale(layout), look)
