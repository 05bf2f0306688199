from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.game import Game
from blackjack_tui.occasions import tour
from blackjack_tui.occasions.stop import HANDS_IN_AN_EVENING, Stop, stop_after
from blackjack_tui.occasions.taught import taught_at
from blackjack_tui.study.marks import (
    STARS_AT,
    marks_in_words,
    right_for_a_star,
    stars_for,
)
from blackjack_tui.study.scorecard import Scorecard
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.trophies import paint_marks, paint_stars
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.routes import SitDown
from blackjack_tui.ui.scorecard.headline import News
from blackjack_tui.ui.scorecard.screen import DRILL, ScorecardScreen
from blackjack_tui.ui.tour.pocket_card import PocketCardScreen


class StopScorecard(ScorecardScreen):
    PLACE = "tour"

    def __init__(self, game: Game, stop: Stop) -> None:
        super().__init__(game, taught_at(stop))
        self._stop = stop

    def news(self, card: Scorecard) -> News:
        marks = tour.marks_at(self._stop, self.timeline)
        stars, most = stars_for(marks), len(STARS_AT)

        def picture(canvas: Canvas, area: Region, look: Look) -> None:
            middle, row = area.x + area.width // 2, area.y + area.height // 2
            if self.over:
                paint_stars(canvas, area, stars, most, look)
            else:
                paint_marks(canvas, middle, row, marks, area.width, look)

        told = marks_in_words(marks)
        if not self.over:
            return News(picture, [f"{told} so far", "The rest can wait."])
        if stars < most:
            needed = right_for_a_star(len(marks), stars + 1)
            told += f". {needed} earn {'another' if stars else 'a'} star."
        return News(picture, [told, self._outlook(card, stars)], triumph=stars == most)

    def _outlook(self, card: Scorecard, stars: int) -> str:
        if self._stop.is_casino_night:
            perfect, own = map(money, tour.evening_costs(card.review))
            evening = f"An evening of {HANDS_IN_AN_EVENING} hands"
            if perfect == own:
                return f"{evening} costs even you about {perfect}."
            return f"{evening} costs you {own}; perfect play, {perfect}."
        following = stop_after(self._stop)
        if stars and following:
            return f"Next stop, {following.place}: {following.topic.lower()}"
        if stars:
            return "That is the whole Tour. Counting, on Home, goes on from here."
        return "Drill what went wrong, and have another go."

    def offer(self) -> Sequence[KeyButton]:
        to_map = KeyButton("The map", "go", "gold")
        if not self.over:
            return [to_map, KeyButton("Play on", "to-table", "slate")]
        pocket = (
            [KeyButton("Pocket card", "pocket-card", "purple")]
            if self._stop.is_casino_night
            else []
        )
        return [to_map, KeyButton("Again", "again", "green"), DRILL, *pocket]

    def action_again(self) -> None:
        self.post_message(SitDown(tour.start_game(self._stop, self.app.player)))

    async def action_pocket_card(self) -> None:
        await self.app.push_screen(PocketCardScreen(self._stop))
