from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.counting.plan import PlanChoice
from blackjack_tui.engine.money import money
from blackjack_tui.game.game import Game
from blackjack_tui.judging.decisions import Item
from blackjack_tui.judging.marks import (
    STARS_AT,
    marks_in_words,
    right_for_a_star,
    stars_for,
)
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.scorecard import Scorecard
from blackjack_tui.modes.tour import journey as tour
from blackjack_tui.modes.tour.stop import HANDS_IN_AN_EVENING, Stop, stop_after
from blackjack_tui.modes.tour.taught import taught_at
from blackjack_tui.ui.base.routes import SitDown
from blackjack_tui.ui.counting.shoe_scorecard import RECOUNT, ShoeScorecard
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.trophies import paint_marks, paint_stars
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.scorecard.headline import News
from blackjack_tui.ui.scorecard.screen import DRILL, ScorecardScreen
from blackjack_tui.ui.tour.pocket_card import PocketCardScreen


def _stars_news(stop: Stop, timeline: Timeline, outlook: str = "") -> News:
    marks, over = tour.marks_at(stop, timeline), timeline.state.phase == "over"
    stars, most = stars_for(marks), len(STARS_AT)

    def picture(canvas: Canvas, area: Region, look: Look) -> None:
        middle, row = area.x + area.width // 2, area.y + area.height // 2
        if over:
            paint_stars(canvas, area, stars, most, look)
        else:
            paint_marks(canvas, middle, row, marks, area.width, look)

    told = marks_in_words(marks)
    if not over:
        return News(picture, [f"{told} so far", "The rest can wait."])
    if stars < most:
        needed = right_for_a_star(len(marks), stars + 1)
        told += f". {needed} earn {'another' if stars else 'a'} star."
    return News(picture, [told, outlook or _what_next(stop, stars)], triumph=stars == most)


def _what_next(stop: Stop, stars: int) -> str:
    if not stars:
        return f"{'Replay' if stop.counting else 'Drill'} what went wrong, and have another go."
    if following := stop_after(stop):
        return f"Next stop, {following.place}: {following.topic.lower()}"
    return "That is the whole Tour. Counting, on Home, goes on from here."


def _an_evening(card: Scorecard) -> str:
    perfect, own = map(money, tour.evening_costs(card.review))
    evening = f"An evening of {HANDS_IN_AN_EVENING} hands"
    if perfect == own:
        return f"{evening} costs even you about {perfect}."
    return f"{evening} costs you {own}; perfect play, {perfect}."


class CountingStopScorecard(ShoeScorecard):
    PLACE = "tour"

    def __init__(self, game: Game, stop: Stop, choice: PlanChoice) -> None:
        super().__init__(game, choice, 0)
        self._stop, self._over = stop, game.view.phase == "over"

    def news(self, items: list[Item]) -> News:
        return _stars_news(self._stop, self._timeline)

    def offer(self) -> list[KeyButton]:
        if self._over:
            return [KeyButton("The map", "next-shoe", "gold"), RECOUNT]
        return [KeyButton("Play on", "next-shoe", "gold"), KeyButton("The map", "leave", "slate")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "review" or (action == "replay" and not self._over):
            return False
        return super().check_action(action, parameters)

    def action_to_table(self) -> None:
        if self._over:
            self.action_back()
        else:
            super().action_to_table()


class StopScorecard(ScorecardScreen):
    PLACE = "tour"

    def __init__(self, game: Game, stop: Stop) -> None:
        super().__init__(game, taught_at(stop))
        self._stop = stop

    def news(self, card: Scorecard) -> News:
        return _stars_news(
            self._stop, self.timeline, _an_evening(card) if self._stop.unaided else ""
        )

    def offer(self) -> Sequence[KeyButton]:
        to_map = KeyButton("The map", "go", "gold")
        if not self.over:
            return [to_map, KeyButton("Play on", "to-table", "slate")]
        pocket = [KeyButton("Pocket card", "pocket-card", "purple")] if self._stop.unaided else []
        return [to_map, KeyButton("Again", "again", "green"), DRILL, *pocket]

    def action_again(self) -> None:
        self.post_message(SitDown(tour.start_game(self._stop, self.app.player)))

    async def action_pocket_card(self) -> None:
        await self.app.push_screen(PocketCardScreen(self._stop))
