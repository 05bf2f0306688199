"""One card for a game that has ended or is being left. It lies over the table."""

from collections.abc import Sequence

from textual.app import ComposeResult

from blackjack_tui.game.game import Game, rematch
from blackjack_tui.judging.judge import Standard
from blackjack_tui.log.saved import new_path
from blackjack_tui.modes.scorecard import MOST_ROUNDS, Scorecard, scorecard
from blackjack_tui.progress import OnProgress
from blackjack_tui.review.luck import how_unusual
from blackjack_tui.tables.table_file import Table, table_key
from blackjack_tui.text import counted
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.base.routes import GoHome, SitDown
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.scorecard.figures import Figures
from blackjack_tui.ui.scorecard.headline import Headline, News, in_lights
from blackjack_tui.words import outcome

DRILL = KeyButton("Drill these", "drill", "blue")
# The key that each action is for. A card has those that it has buttons for.
_ON_A_BUTTON = {
    "again": "again",
    "to_table": "to-table",
    "pocket_card": "pocket-card",
    "copy": "copy",
}


class ScorecardScreen(Page):
    BINDINGS = [*keys.SCORECARD]
    # Where leaving leads, if not Home.
    PLACE = ""

    def __init__(self, game: Game, standard: Standard, seat: int = 0) -> None:
        super().__init__(game.view.rules)
        self.game, self.standard, self.seat = game, standard, seat
        self.timeline, self.over = game.log.timeline, game.view.phase == "over"
        table = self.timeline.header.table
        self.headline, self.figures, self.buttons = Headline(table), Figures(table), Buttons()
        self.card: Scorecard | None = None

    def body(self) -> ComposeResult:
        yield from (self.headline, self.figures, self.buttons)

    def on_mount(self) -> None:
        self._reckon()

    def _reckon(self) -> None:
        view, seat = self.game.view, self.seat
        who = f": {view.seats[seat].name}" if len(view.humans) > 1 else ""
        latest = (
            f"the last {MOST_ROUNDS} rounds"
            if self.timeline.round_count > MOST_ROUNDS
            else "scorecard"
        )
        self.top_bar.show(self.timeline.title, latest + who)
        self.buttons.show(self.offer())
        progress: OnProgress = self.reporter(lambda done, total: None)

        def work() -> tuple[Scorecard, News]:
            card = scorecard(self.timeline, seat, self.standard, progress)
            return card, self.news(card)

        self.in_background(work, lambda found: self._show(*found))

    def _show(self, card: Scorecard, news: News) -> None:
        self.card = card
        self.figures.show(card)
        self.headline.show(news)
        self.buttons.show(self.offer())

    def news(self, card: Scorecard) -> News:
        """Worked out in the background."""
        view, verdicts, review = self.game.view, card.verdicts, card.review
        share = 100 * sum(verdicts) // len(verdicts) if verdicts else 100
        luck = how_unusual(review.luck_in_deviations)
        if self.over and view.winner == "dealer" and not outcome.ran_its_course(view):
            lines = [outcome.ending(view), f"{share}% of your moves were right. {luck}"]
            return News(in_lights("GAME OVER", ("ivory", "grey")), lines)
        played = f"of your moves were right, over {counted(review.rounds, 'round')}"
        return News(in_lights(f"{share}%"), [played, luck], triumph=share == 100)

    def offer(self) -> Sequence[KeyButton]:
        again = [KeyButton("New game", "again", "green")] if self.over else []
        back = KeyButton("Last hand" if self.over else "Play on", "to-table", "slate")
        return [KeyButton("Home", "go", "gold"), *again, DRILL, back]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in _ON_A_BUTTON:
            return any(button.key == _ON_A_BUTTON[action] for button in self.buttons.buttons)
        match action:
            case "drill":
                return only_if(self.card and self.card.fixes)
            case "next_seat":
                return len(self.game.view.humans) > 1
            case "review":
                return bool(self.game.log.path) and (self.over or not self.game.occasion)
        return True

    def action_go(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        self.post_message(GoHome(place=self.PLACE))

    def action_to_table(self) -> None:
        self.app.pop_screen()

    def action_again(self) -> None:
        self.post_message(SitDown(rematch(self.timeline.header, new_path())))

    def action_next_seat(self) -> None:
        self.seat = cycled(self.timeline.header.setup.humans, self.seat, 1)
        self._reckon()

    def action_drill(self) -> None:
        from blackjack_tui.ui.trainer.starting import start_drill_of

        name, rules = self.timeline.header.table, self.table_rules
        cells = [fix.cell for fix in self.card.fixes] if self.card else []
        start_drill_of(self, Table(table_key(name), name, "", rules), cells, self.standard.plan)

    async def action_review(self) -> None:
        from blackjack_tui.ui.review.screen import ReviewScreen

        if path := self.game.log.path:
            await self.app.push_screen(ReviewScreen(path, self.seat, timeline=self.timeline))
