"""A table at which the count, the bets and the plays are all judged by the player's plan."""

from msgspec import structs

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.plan_words import ramp_in_a_line
from blackjack_tui.engine.view import TableView
from blackjack_tui.game.game import Game
from blackjack_tui.judging.decisions import first_round_of_shoe
from blackjack_tui.judging.judge import Standard
from blackjack_tui.strategy.counts import signed
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.scene import Note, Scene
from blackjack_tui.ui.table.count_quiz import Quizzing
from blackjack_tui.ui.table.scored import ScoredTable


class PracticeTable(ScoredTable):
    PLACE = "counting"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.heading = f"{self.heading}: practice"
        self._plan: Plan | None = None

    def on_mount(self) -> None:
        choice, rules = self.app.plan, self.table_rules
        self.in_background(lambda: choice.prepared(rules, stop_if_cancelled), self._ready, "plan")

    def _ready(self, plan: Plan) -> None:
        self._plan, rules = plan, self.table_rules
        if not self.game.view.round:
            start = f"{plan.system.name}, from {signed(plan.system.start(rules.decks))}."
            self.say(Note(f"{start} Your ramp is {ramp_in_a_line(rules, plan.ramp)}", "lesson"))

    def standard(self) -> Standard:
        return self.app.standard("plan")

    def quizzing(self) -> Quizzing | None:
        every = self.app.settings.practice_quiz_every
        return Quizzing(every, self.app.plan) if every else None

    def ramp_to_keep(self) -> Plan | None:
        return self._plan

    def staged(self, scene: Scene) -> Scene:
        settings = self.app.settings
        return structs.replace(
            super().staged(scene),
            unaided=not settings.practice_totals,
            hides_cards_left=not settings.practice_cards_left,
        )

    def leads_on(self, view: TableView) -> bool:
        shoe_ended = view.shoe.shuffle_due and not view.in_round and self.has_news
        return shoe_ended or super().leads_on(view)

    def on_screen_resume(self) -> None:
        self.buttons.show(self.offer(self.game.view))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action == "chart" or super().check_action(action, parameters)

    def scorecard(self) -> Page:
        from blackjack_tui.ui.counting.shoe_scorecard import ShoeScorecard

        return ShoeScorecard(self.game, self.app.plan, first_round_of_shoe(self.game.log.timeline))
