"""The bots' faces, which take the place of their chips: a bot always bets the minimum."""

from blackjack_tui.ui.felt.art.faces import FACE_WIDTH, paint_face
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.layout import Layout
from blackjack_tui.ui.felt.places import face_of, spot_places
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas


def paint_bots(canvas: Canvas, scene: Scene, layout: Layout, look: Look) -> None:
    for spot in spot_places(layout, scene.view):
        if face := face_of(layout, scene, spot):
            name, scale = scene.view.seats[spot.seat].name, face.width // FACE_WIDTH
            paint_face(canvas, face.x, 2 * face.y, name, True, scale, look)
