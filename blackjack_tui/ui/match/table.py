"""A match in play, and its podium."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs
from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.engine.view import TableView
from blackjack_tui.game.game import Game
from blackjack_tui.judging.judge import BASIC_STRATEGY, Standard
from blackjack_tui.judging.marks import marks_in_words
from blackjack_tui.modes.match import best_players
from blackjack_tui.modes.scorecard import Scorecard
from blackjack_tui.text import listed
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, first_fit
from blackjack_tui.ui.scorecard.headline import News
from blackjack_tui.ui.scorecard.screen import DRILL, ScorecardScreen
from blackjack_tui.ui.table.scored import ScoredTable
from blackjack_tui.words.standings import ordinal, places

_WIDEST_STEP = 16


class MatchTable(ScoredTable):
    WAY_ON = "The podium"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.heading = f"Match at {self.heading}"

    def standard(self) -> Standard:
        """The same for all, whoever's settings these are."""
        return BASIC_STRATEGY

    def staged(self, scene: Scene) -> Scene:
        return structs.replace(super().staged(scene), standings=True)

    def scorecard(self) -> Page:
        return Podium(self.game, self.standard())


class Podium(ScorecardScreen):
    def news(self, card: Scorecard) -> News:
        view = self.game.view
        richest = [
            seat.name for seat, place in zip(view.seats, places(view), strict=True) if place == 1
        ]
        best = best_players(self.timeline, self.standard)
        so_far = "" if self.over else " so far"
        lines = [f"Most money{so_far}: {listed(richest)}"]
        players = (
            f"{listed(list(best))}, {marks_in_words(next(iter(best.values())))}"
            if best
            else "the bots, who play by the book"
        )
        lines.insert(0, f"★ Best play{so_far}: {players}")
        return News(partial(_paint_podium, view), lines, triumph=self.over)

    def offer(self) -> Sequence[KeyButton]:
        if not self.over:
            return super().offer()
        return [KeyButton("Home", "go", "gold"), KeyButton("Rematch", "again", "green"), DRILL]


def _paint_podium(view: TableView, canvas: Canvas, area: Region, look: Look) -> None:
    """The winner in the middle, and the others to its left and right in turn."""
    standing = places(view)
    ranked = sorted(range(len(standing)), key=standing.__getitem__)
    order = [*ranked[1::2][::-1], *ranked[::2]]
    pitch = min(_WIDEST_STEP, area.width // len(order))
    for column, seat in enumerate(order):
        x, ink = (
            area.x + (area.width - pitch * len(order)) // 2 + column * pitch,
            look.inks["black"],
        )
        # Each step has a row for the purse, and one above it for the name.
        drop = min(standing[seat] - 1, 3) * max(1, (area.height - 2) // 3)
        top = min(area.y + 1 + drop, area.bottom - 1)
        canvas.fill(x, top, pitch - 1, area.bottom - top, look.seats_colour(seat))
        name, purse = clip(view.seats[seat].name, pitch - 1), money(view.seats[seat].balance)
        canvas.centre(top - 1, [Span(name, look.words, bold=True)], x, pitch - 1)
        place = ordinal(standing[seat])
        texts = (f"{place} {purse}", purse, purse.replace(",", ""), place)
        canvas.centre(
            top,
            first_fit(pitch - 1, *([Span(text, ink, bold=True)] for text in texts)),
            x,
            pitch - 1,
        )
