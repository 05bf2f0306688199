"""The bots' faces, which take the place of their chips: a bot always bets the minimum."""

from textual.geometry import Offset

from blackjack_tui.ui.felt.art.faces import FACE_WIDTH, paint_face
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.places import SpotPlace, face_of, spot_places
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas


def face_at(layout: Layout, scene: Scene, spot: SpotPlace) -> Offset | None:
    """Where a bot's face goes, in pixels. None for a person, or if the spot is too narrow."""
    face = face_of(layout, scene, spot)
    return Offset(face.x, 2 * face.y) if face else None


def paint_bots(canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
    for spot in spot_places(layout, scene.view):
        if face := face_of(layout, scene, spot):
            name, scale = scene.view.seats[spot.seat].name, face.width // FACE_WIDTH
            paint_face(canvas, face.x, 2 * face.y, name, True, scale, look)
