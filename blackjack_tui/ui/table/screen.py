"""The table, with all that stands around the game: the coach, the teacher and the scorecard."""

from functools import cached_property
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.commands import Command
from blackjack_tui.game.game import Game
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import SIDE_PANEL, Page, only_if, side_panel_width
from blackjack_tui.ui.base.routes import GoHome
from blackjack_tui.ui.felt.scene import Note, Scene
from blackjack_tui.ui.table.play import BEFORE_THE_DEAL, PlayStage
from blackjack_tui.words.outcome import costume_decided

if TYPE_CHECKING:
    from blackjack_tui.counting.plan import Plan
    from blackjack_tui.judging.judge import Standard
    from blackjack_tui.ui.table.coach import Coach
    from blackjack_tui.ui.table.count_quiz import CountQuiz, Quizzing
    from blackjack_tui.ui.table.side_panel import SidePanel
    from blackjack_tui.ui.table.teacher import Teacher

# Seconds for which the last hand stays in sight, before the scorecard comes up.
LAST_LOOK = 2.5


class TableScreen(PlayStage):
    DEFAULT_CSS = (
        """
    TableScreen #side { width: 26; display: none; }
    TableScreen.-narrow #side { width: 22; }
    TableScreen.-coached #side { display: block; }
    TableScreen.-wide CoachPanel { height: 20; max-height: 100%; }
    TableScreen { background: $panel; }
    TableScreen.-finale Felt { display: none; }
    TableScreen.-finale Finale { display: block; }
    TableScreen SidePanel { display: none; }
    TableScreen.-wide SidePanel { display: block; }
    """
        + f"TableScreen.-wide #side {{ width: {SIDE_PANEL}; display: block; }}"
        + f"TableScreen.-wide #room.-awaiting-side {{ padding-right: {SIDE_PANEL}; }}"
    )
    AUTO_FOCUS = ""
    BINDINGS = [*keys.TABLE]
    # Where leaving leads, if not Home.
    PLACE = ""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # Beside the felt. Both this and the quiz are made when first wanted, for a quicker start.
        self._side_panel: SidePanel | None = None
        self._quiz: CountQuiz | None = None
        # The last round that a scorecard has told of, or that was played before this sitting.
        self._reckoned = self._finished_rounds

    @cached_property
    def coach(self) -> "Coach":
        from blackjack_tui.ui.table.coach import Coach

        return Coach(self, self.game)

    @cached_property
    def teacher(self) -> "Teacher":
        from blackjack_tui.ui.table.teacher import Teacher

        return Teacher(self, self.standard, self.say)

    def standard(self) -> "Standard":
        return self.app.standard()

    def quizzing(self) -> "Quizzing | None":
        if self.game.occasion or not self.app.settings.quiz_every:
            return None
        from blackjack_tui.ui.table.count_quiz import Quizzing

        return Quizzing(self.app.settings.quiz_every, self.app.plan)

    @property
    def is_quizzing(self) -> bool:
        return self._quiz is not None and self._quiz.asking is not None

    def ramp_to_keep(self) -> "Plan | None":
        """The plan that bets are judged by, at a table where they are."""
        return None

    @property
    def gives_verdicts(self) -> bool:
        return self.app.settings.verdicts

    def body(self) -> ComposeResult:
        with Horizontal(id="room", classes="-awaiting-side"):
            yield self.felt
            if self.table_rules.layers:
                from blackjack_tui.ui.felt.finale import Finale

                yield Finale(self.game.log.timeline.header.table)
        yield self.buttons

    async def _open_side(self) -> None:
        if self._side_panel is None:
            from blackjack_tui.ui.table.side_panel import SidePanel

            self._side_panel, room = SidePanel(), self.query_one("#room")
            with self.app.batch_update():
                await room.mount(Vertical(self.coach.panel, self._side_panel, id="side"))
                room.remove_class("-awaiting-side")
            self.find_drawings()
            self.show(self.scene)

    def on_mount(self) -> None:
        if any(seat.bot for seat in self.scene.view.seats):
            self.coach.prepare_bots()

    def on_screen_resume(self) -> None:
        if self.is_quizzing or (self._quiz is None and self.quizzing()):
            # The quiz may have been switched off or on meanwhile.
            self._show_latest()

    def show(self, scene: Scene) -> None:
        self._follow_quiz(None if scene.busy else self.quizzing())
        super().show(scene)
        self._update_ledger()
        if self.table_rules.layers and not scene.busy:
            self.set_class(costume_decided(scene.view), "-finale")

    def _follow_quiz(self, quizzing: "Quizzing | None") -> None:
        if quizzing and self._quiz is None:
            from blackjack_tui.ui.table.count_quiz import CountQuiz

            self._quiz = CountQuiz(self.game, self._quiz_answered)
            self.mount(self._quiz, after=self.buttons)
        if self._quiz is None:
            return
        self._quiz.follow(quizzing)
        if self.is_quizzing != self.coach.panel.quizzing:
            self.coach.panel.quizzing = self._quiz.display = self.is_quizzing
            self.buttons.display = not self.is_quizzing
            self.set_focus(self._quiz if self.is_quizzing else None)

    def _quiz_answered(self, verdict: Note) -> None:
        self.app.sound("chip" if verdict.tone == "right" else "loss")
        self.note = verdict
        self._show_latest()

    def make(self, command: Command) -> None:
        view = self.game.view

        def play() -> None:
            self.note = None
            if view.turn and self.gives_verdicts:
                helped = view.round in self.game.log.timeline.helped or self.coach.is_helping
                self.note = self.teacher.judge(view, command.move, helped=helped)
            elif command.bets and self.gives_verdicts and (plan := self.ramp_to_keep()):
                self.note = self.teacher.judge_bet(plan, view, command.bets[0])
            self.game.play(command)
            self.coach.note_help()

        if not self.coach.ask_first(command.move, play):
            play()

    def after_paint(self) -> None:
        view = self.game.view
        self.coach.think()
        if view.turn and self.gives_verdicts:
            self.teacher.look_ahead(view)
        if view.phase == "over" and not costume_decided(view):
            self.set_timer(LAST_LOOK, self._after_last_look)
        self._reckoned = min(self._reckoned, self._finished_rounds)
        super().after_paint()

    @property
    def _finished_rounds(self) -> int:
        view = self.game.view
        return view.round - 1 if view.in_round else view.round

    async def _after_last_look(self) -> None:
        if self.is_active and self.game.view.phase == "over":
            await self.says_goodbye()

    def on_resize(self) -> None:
        if side_panel_width(self.app.size.width):
            self.once_shown(self._open_side)
        self.call_later(self._update_ledger)

    def _update_ledger(self) -> None:
        """Not while cards move: the log already knows how they fall."""
        if self._side_panel and side_panel_width(self.app.size.width) and not self.scene.busy:
            from blackjack_tui.game.ledger import ledger_of

            self._side_panel.show(ledger_of(self.game.log.timeline, self.scene.seat))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view, log = self.scene.view, self.game.log
        if self.is_quizzing and action in BEFORE_THE_DEAL:
            return False
        match action:
            case "hint" | "redo" if view.rules.spots > 1 or view.rules.side_bets:
                # The key bar has no room for keys that do nothing just now.
                return bool(self.game.view.turn) if action == "hint" else log.timeline.can_redo
            case "hint":
                return only_if(self.game.view.turn)
            case "pay_table":
                return bool(view.rules.side_bets)
            case "scorecard":
                return only_if(self._finished_rounds > log.timeline.header.start.round)
            case "switch_figures":
                return only_if(self.has_class("-coached"))
            case "switch_count":
                return not view.rules.endless and only_if(self.has_class("-coached"))
            case "replay" | "review":
                return only_if(log.timeline.length and log.path)
        return super().check_action(action, parameters)

    def action_hint(self) -> None:
        view = self.game.view

        def give(hint: Note) -> None:
            if self.game.view.sequence == view.sequence:
                self.say(hint)

        self.game.log.note_coached()
        self.say(Note("Thinking…", "hint"))
        self.teacher.hint(view, give)

    async def action_coach(self) -> None:
        await self._open_side()
        self.coach.switch()
        self.set_class(self.coach.panel.display, "-coached")

    def action_hush(self) -> None:
        talks = not self.app.settings.dealer_talks
        self.app.change_settings(dealer_talks=talks)
        self.app.tell("The dealer may talk again." if talks else "The dealer keeps quiet.", 2)

    def action_switch_figures(self) -> None:
        self.app.change_settings(show_figures=not self.app.settings.show_figures)

    def action_switch_count(self) -> None:
        self.app.change_settings(show_count=not self.app.settings.show_count)

    async def action_chart(self) -> None:
        from blackjack_tui.ui.chart.screen import ChartScreen

        view = self.game.view
        if view.phase == "playing":
            self.game.log.note_coached()
        await self.app.push_screen(
            ChartScreen(view.rules, view if view.phase == "playing" else None)
        )

    async def action_pay_table(self) -> None:
        from blackjack_tui.ui.table.pay_table import PayTableScreen

        table = self.game.log.timeline.header.table
        await self.app.push_screen(PayTableScreen(self.table_rules, table))

    async def action_replay(self) -> None:
        from blackjack_tui.log.reader import Recording
        from blackjack_tui.ui.replay.screen import ReplayScreen

        log = self.game.log
        if log.path:
            recording = Recording(log.path, log.timeline)
            await self.app.push_screen(ReplayScreen(recording, log.timeline.event_count))

    async def action_review(self) -> None:
        from blackjack_tui.ui.review.screen import ReviewScreen

        if path := self.game.log.path:
            await self.app.push_screen(ReviewScreen(path, timeline=self.game.log.timeline))

    def scorecard(self) -> Page:
        from blackjack_tui.ui.scorecard.screen import ScorecardScreen

        seat, humans = self.scene.seat, self.game.log.timeline.header.setup.humans
        return ScorecardScreen(self.game, self.standard(), seat if seat in humans else humans[0])

    async def action_scorecard(self) -> None:
        self._reckoned = self._finished_rounds
        await self.app.push_screen(self.scorecard())

    @property
    def has_news(self) -> bool:
        return self._finished_rounds > self._reckoned

    async def says_goodbye(self) -> bool:
        if has_news := self.has_news:
            await self.action_scorecard()
        return has_news

    async def action_back(self) -> None:  # type: ignore[override]
        if not await self.says_goodbye():
            self.post_message(GoHome(place=self.PLACE))
