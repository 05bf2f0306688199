from blackjack_tui.engine.view import TableView
from blackjack_tui.ui.felt.art import cards as art
from blackjack_tui.ui.felt.art import robot
from blackjack_tui.ui.felt.observer import FeltPanel
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.canvas import Canvas, Span, width_of
from blackjack_tui.words.cards import dealer_label
from blackjack_tui.words.costume import worn


def _laid_out(view: TableView, hole: str = art.FACE_DOWN) -> tuple[list[str], int]:
    """The cards from left to right, and which of them is the second that was dealt."""
    cards = [*view.dealer.cards, *[hole] * view.dealer.face_down]
    if view.rules.layers and view.rules.hole_card != "none" and len(cards) > 1:
        return [cards[1], cards[0], *cards[2:]], 0
    return cards, 1


class DealerPanel(FeltPanel):
    def _fan(self, view: TableView, cards: int) -> tuple[int, int, int]:
        """The left edge of the cards, their top, and the room that they take."""
        style, width = self.card_style, self.size.width
        margin = robot.WIDTH + 3 if view.rules.layers else 1
        step = art.widest_step(max(cards, 2), width - margin - 1, style)
        room = min(art.fan_width(max(cards, 2), max(step, 2), style), width - margin - 1)
        return max(margin, (width - room) // 2), self.size.height - style.height, room

    def landing(self, view: TableView) -> tuple[int, int]:
        """Where the dealer's latest card lies."""
        cards, second = _laid_out(view)
        x, y, room = self._fan(view, len(cards))
        index = second if len(cards) == 2 else len(cards) - 1
        return x + index * art.widest_step(max(len(cards), 2), room, self.card_style), y

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, style = scene.view, self.card_style
        hole = scene.secrets.hole if scene.secrets else None
        cards, second = _laid_out(view, hole or art.FACE_DOWN)
        x, y, room = self._fan(view, len(cards))
        label = [Span("DEALER ", "foreground-muted", bold=True)]
        if view.dealer.cards:
            text = dealer_label(view.rules, view.dealer.cards)
            text = (
                text
                if len(view.dealer.cards) > 1
                else f"shows {'ace' if view.dealer.total == 11 else view.dealer.total}"
            )
            label.append(Span(f" {text} ", "foreground", "panel", bold=True))
            art.paint_fan(canvas, x, y, cards, room, style)
        else:
            for index in range(2):
                art.paint_outline(canvas, x + index * (room - style.width), y, style)
        canvas.write(min(x, canvas.width - width_of(label)), y - 1, label)

        hole_x = x + second * (room - style.width)
        if hole:
            canvas.centre(
                y + style.height // 2, [Span("hole", "black", "gold")], hole_x, style.width
            )
        if scene.turning is not None:
            narrow = max(2, round(style.width * scene.turning))
            canvas.fill(hole_x, y, style.width, style.height, "surface")
            left = hole_x + (style.width - narrow) // 2
            art.paint_card(canvas, left, y, art.FACE_DOWN, style._replace(width=narrow))
        if view.dealer.layers is not None:
            left = max(1, min(x, canvas.width // 2 - 2 * style.width) - robot.WIDTH - 3)
            top = max(canvas.height - robot.HEIGHT, -1)
            robot.paint_robot(canvas, left, top, worn(view.dealer.layers), _mood(view))


def _mood(view: TableView) -> robot.Mood:
    if view.dealer.layers_sold > 0:
        return "startled"
    return "glad" if view.seats[0].outcome == "lose" else "calm"
