"""The daily shoe in play, and its scorecard."""

from collections.abc import Sequence
from datetime import date

from textual.geometry import Region

from blackjack_tui.game.game import Game
from blackjack_tui.judging.judge import BASIC_STRATEGY, Standard
from blackjack_tui.modes import daily
from blackjack_tui.modes.scorecard import Scorecard
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.daily.screen import copy_score
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.trophies import paint_marks
from blackjack_tui.ui.felt.scene import Note
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.scorecard.headline import News
from blackjack_tui.ui.scorecard.screen import DRILL, ScorecardScreen
from blackjack_tui.ui.table.scored import ScoredTable

_WELCOME = "Ten hands, the same for everyone today. Your moves are scored, and your luck is not."


def daily_table(game: Game) -> ScoredTable:
    day = daily.day_of(game.occasion)
    return DailyTable(game, day) if day else ScoredTable(game)


class DailyTable(ScoredTable):
    PLACE = "daily"

    def __init__(self, game: Game, day: date) -> None:
        super().__init__(game)
        self._day, self.heading = day, f"{daily.TABLE}, {day.day} {day:%B}"

    def on_mount(self) -> None:
        if self.game.view.phase == "over":
            self.call_after_refresh(self.go_on)
        elif not self.game.view.round:
            self.say(Note(_WELCOME, "lesson"))

    def standard(self) -> Standard:
        """The same for everyone, so that scores can be compared."""
        return BASIC_STRATEGY

    def scorecard(self) -> Page:
        return DailyScorecard(self.game, self._day)


class DailyScorecard(ScorecardScreen):
    PLACE = "daily"

    def __init__(self, game: Game, day: date) -> None:
        super().__init__(game, BASIC_STRATEGY)
        self._day, self._streak = day, 0
        self._score: daily.Score | None = None

    def news(self, card: Scorecard) -> News:
        score = self._score = daily.score_of(self.timeline, self._day)

        def picture(canvas: Canvas, area: Region, look: Look) -> None:
            middle = area.x + area.width // 2
            paint_marks(canvas, middle, area.y + area.height // 2, score.marks, area.width, look)

        run = self._streak = daily.streak(daily.days_played())
        told = (
            f"{score.told} so far"
            if not self.over
            else score.told + (f" · {run} days in a row" if run > 1 else "")
        )
        lines = [told, score.beside_perfect]
        return News(picture, lines, triumph=self.over and all(score.marks))

    def offer(self) -> Sequence[KeyButton]:
        if not self.over:
            return [KeyButton("Calendar", "go", "gold"), KeyButton("Play on", "to-table", "slate")]
        return [
            KeyButton("Calendar", "go", "gold"),
            KeyButton("Copy score", "copy", "green"),
            DRILL,
        ]

    def action_copy(self) -> None:
        if self._score:
            copy_score(self.app, self._score, self._streak)
