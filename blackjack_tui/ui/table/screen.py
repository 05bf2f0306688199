"""The table of every game but a climb. What differs between them comes from the game's mode."""

from functools import partial

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.commands import Command
from blackjack_tui.engine.view import TableView
from blackjack_tui.game.game import Game
from blackjack_tui.judging.verdict_words import count_told
from blackjack_tui.modes.mode import Aid, Mode, Visit, WayOn
from blackjack_tui.modes.quiz import CountName
from blackjack_tui.strategy.counts import why_no_count
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import SIDE_PANEL, only_if, side_panel_width
from blackjack_tui.ui.felt.action_bar import Offer
from blackjack_tui.ui.felt.finale import Finale
from blackjack_tui.ui.felt.introduction import Introduction, News
from blackjack_tui.ui.felt.scene import Note, Scene
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.keypad import Keypad
from blackjack_tui.ui.table.adviser import Adviser
from blackjack_tui.ui.table.coach_panel import CoachPanel
from blackjack_tui.ui.table.count_quiz import CountQuiz
from blackjack_tui.ui.table.first_visit import is_first_visit, remember_visit
from blackjack_tui.ui.table.play import BEFORE_THE_DEAL, PlayStage
from blackjack_tui.ui.table.side_panel import SidePanel
from blackjack_tui.ui.table.ways_on import go_on
from blackjack_tui.words.outcome import costume_decided

# Seconds for which the last hand stays in sight, before the scorecard comes up.
LAST_LOOK = 2.5
# The aid that a mode must allow, for each action that gives help.
_AIDS: dict[str, Aid] = {
    "undo": "undo",
    "redo": "undo",
    "hint": "hint",
    "coach": "coach",
    "switch_count": "coach",
    "switch_figures": "coach",
    "chart": "chart",
}
_AT_THE_END = Offer(
    [KeyButton("New game", "new-game", "gold")],
    [
        KeyButton("Undo", "undo"),
        KeyButton("Review", "review"),
    ],
)
_TELLS_THE_COUNT = ("replay", "review", "switch_count")


class TableScreen(PlayStage):
    DEFAULT_CSS = (
        """
    TableScreen #side { width: 26; display: none; }
    TableScreen.-narrow #side { width: 22; }
    TableScreen.-coached #side, TableScreen.-coached CoachPanel { display: block; }
    TableScreen.-wide CoachPanel { height: 20; max-height: 100%; }
    TableScreen { background: $panel; }
    TableScreen.-finale Felt { display: none; }
    TableScreen.-finale Finale { display: block; }
    TableScreen.-introducing Felt { display: none; }
    TableScreen.-introducing Introduction { display: block; }
    TableScreen SidePanel { display: none; }
    TableScreen.-wide SidePanel { display: block; }
    """
        + f"TableScreen.-wide #side {{ width: {SIDE_PANEL}; display: block; }}"
    )
    AUTO_FOCUS = ""
    BINDINGS = [*keys.TABLE]

    def __init__(self, game: Game) -> None:
        game.follow(self.app.preferences)
        super().__init__(game)
        self.adviser = Adviser(self, game, self.say)
        self.coach_panel, self.side_panel, self.quiz = CoachPanel(), SidePanel(), CountQuiz()
        # The latest verdict, refusal or coach's answer; and the count that the quiz is asking for.
        self.note: Note | None = None
        self.asking: CountName | None = None
        # The rounds that a scorecard has covered, or that were played before this sitting.
        self._rounds_scored = game.rounds_finished
        # A mode that opens with words of its own, as a lesson does, needs no introduction.
        is_new = not (game.view.round or game.remark) and is_first_visit(self.table_rules)
        self._introduction = Introduction(game.table, News(self.table_rules)) if is_new else None
        self.set_class(is_new, "-introducing")

    @property
    def mode(self) -> Mode:
        return self.game.mode

    def body(self) -> ComposeResult:
        with Horizontal():
            yield self.felt
            if self._introduction:
                yield self._introduction
            if self.table_rules.layers:
                yield Finale(self.game.table)
            yield Vertical(self.coach_panel, self.side_panel, id="side")
        yield from (self.buttons, self.quiz)

    def on_mount(self) -> None:
        way_on = self._way_on(self.game.view)
        if way_on and way_on.way == "scorecard":
            self.call_after_refresh(self._go_on)
        if card := self._introduction:
            self.adviser.find_key_plays(lambda plays: card.show(News(self.table_rules, plays)))

    def interrupt(self, key: str | None) -> bool:
        """End the introduction with any key. That key still does its work, unless it is Back."""
        if key and self.has_class("-introducing"):
            self._end_introduction()
            active = self.active_bindings.get(key)
            return active is None or active.binding.id == "back"
        return super().interrupt(key)

    def on_mouse_up(self) -> None:
        if self.has_class("-introducing"):
            self.call_later(self._end_introduction)

    def _end_introduction(self) -> None:
        """One that ends before its key plays were shown comes again on the next visit."""
        self.remove_class("-introducing")
        news = self._introduction.shown if self._introduction else None
        if news and news.plays is not None:
            with self.app.refusals_as_notices():
                remember_visit(self.table_rules)

    def on_screen_resume(self) -> None:
        """Take up the settings, which may have changed meanwhile."""
        self.game.follow(self.app.preferences)
        self.adviser.solve(then=lambda: self.say(self.note))
        if not self.scene.busy:
            self.show(self.scene)

    def on_resize(self) -> None:
        self.call_later(self._update_ledger)

    def show(self, scene: Scene) -> None:
        self._follow_quiz(None if scene.busy else self.game.count_due)
        super().show(self._in_this_mode(scene))
        self._update_ledger()
        if self.table_rules.layers and not scene.busy:
            self.set_class(costume_decided(scene.view), "-finale")

    def say(self, note: Note | None) -> None:
        self.note = note
        self.felt.banner.scene = self.scene = self._in_this_mode(self.scene)

    def _in_this_mode(self, scene: Scene) -> Scene:
        return structs.replace(
            scene,
            note=None if self.asking == "true" else self.note,
            prompt=self._prompt(scene),
            lively=scene.lively and self.mode.banter,
            game=self.file_name,
            unaided=self.mode.hides_totals,
            hides_cards_left=self.mode.hides_cards_left,
            standings=self.mode.standings,
            signal=self.game.signal,
        )

    def _prompt(self, scene: Scene) -> Note | None:
        """What the mode has to say, once the cards lie still."""
        remark = None if scene.busy or self.asking else self.game.remark
        return Note(remark.text, "coach" if remark.aside else "lesson") if remark else None

    def _update_ledger(self) -> None:
        """Update the side panel, but not while cards move: the log knows how they fall."""
        if side_panel_width(self.app.size.width) and not self.scene.busy:
            self.side_panel.show(self.game.ledger(self.scene.seat))

    def _follow_quiz(self, count: CountName | None) -> None:
        if count == self.asking:
            return
        self.asking = count
        self.coach_panel.quizzing = self.quiz.display = count is not None
        self.buttons.display = count is None
        self.set_focus(self.quiz if count else None)
        if count and self.mode.quiz:
            self.quiz.pose(self.mode.quiz, count, self.note)

    def on_keypad_entered(self, message: Keypad.Entered) -> None:
        with self.app.refusals_as_notices():
            verdict = self.game.give_count(message.number)
            self.app.sound("chip" if verdict.right else "loss")
            self.note = Note(count_told(verdict), "right" if verdict.right else "wrong")
            self.show(self.scene)

    def _way_on(self, view: TableView) -> WayOn | None:
        """What the key that deals leads to instead: a choice of tables, or the end of play."""
        if self.game.choice_due:
            return WayOn("Choose a table", Visit("scored-choices", self.game))
        shoe_ended = self.mode.ends_with_each_shoe and view.between_shoes and self._has_news
        return self.mode.way_on if shoe_ended or view.phase == "over" else None

    def offer(self, view: TableView) -> Offer:
        if way_on := self._way_on(view):
            return Offer([KeyButton(way_on.label, "deal", "gold")])
        if view.phase == "over":
            return _AT_THE_END
        offer, labels = super().offer(view), self.mode.labels(view)
        safe, others = (
            [button._replace(label=labels.get(button.key, button.label)) for button in row]
            for row in (offer.safe, offer.others)
        )
        return offer._replace(safe=safe, others=others)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view, game, mode = self.scene.view, self.game, self.mode
        over = view.phase == "over" and not self.scene.busy
        if action in _AIDS and _AIDS[action] not in mode.aids:
            return False
        if self.asking and action in (*BEFORE_THE_DEAL, *_TELLS_THE_COUNT):
            return False
        match action:
            case "move" if over and mode.way_on and parameters == ("deal",):
                return True
            case "hint":
                # With spots or side bets, the key bar has no room for a key that is dimmed.
                crowded = view.rules.spots > 1 or view.rules.side_bets or view.rules.bonus_lines
                return bool(game.view.turn) if crowded else only_if(game.view.turn)
            case "redo":
                return game.can_redo
            case "undo":
                return only_if(game.can_undo)
            case "new_game":
                return mode.way_on is None and only_if(over)
            case "skip":
                return mode.skippable and not (
                    over and mode.way_on and mode.way_on.way == "next-game"
                )
            case "pay_table":
                return bool(view.rules.side_bets or view.rules.bonus_lines)
            case "scorecard":
                return self._tells_its_score and only_if(game.rounds_finished)
            case "switch_figures":
                return only_if(self.has_class("-coached"))
            case "switch_count":
                return not why_no_count(view.rules) and only_if(self.has_class("-coached"))
            case "replay" | "review":
                allowed = "replay" in mode.aids or (over and mode.scoring is not None)
                return allowed and only_if(game.can_undo and game.path)
        return super().check_action(action, parameters)

    def action_move(self, name: str) -> None:
        if self._way_on(self.game.view) is None:
            super().action_move(name)
        elif self.app.guard.admits_key("over"):
            self.call_later(self._go_on)

    @property
    def _warns_above(self) -> int | None:
        """The cents that a move may cost before the coach warns, or None if it never does."""
        return self.app.settings.tutor if "hint" in self.mode.aids else None

    def make(self, command: Command) -> None:
        if objection := self.game.objection(command):
            self.say(Note(objection, "wrong"))
        elif self._warns_above is not None and self.game.view.turn:
            self.adviser.warn(command.move, self._warns_above, partial(self._play, command))
        else:
            self._play(command)

    def _play(self, command: Command) -> None:
        view, standard, self.note = self.game.view, self.game.standard, None
        self.game.play(command)
        # Every round under the coach's eye is helped, not only those that went wrong.
        if self.has_class("-coached") or self._warns_above is not None:
            self.game.note_help()
        if self.mode.verdicts and self.app.settings.verdicts:
            self.adviser.judge(view, standard, command)

    def after_paint(self) -> None:
        view = self.game.view
        if self.has_class("-coached"):
            self.adviser.counsel(self.coach_panel.advise)
        if view.phase == "over" and not costume_decided(view):
            self.set_timer(LAST_LOOK, self._after_last_look)
        self._rounds_scored = min(self._rounds_scored, self.game.rounds_finished)
        super().after_paint()

    async def _after_last_look(self) -> None:
        if self.is_active and self.game.view.phase == "over":
            await self.delays_leaving()

    def action_undo(self) -> None:
        self.note = None
        self.game.undo()

    def action_redo(self) -> None:
        self.note = None
        self.game.redo()

    def action_hint(self) -> None:
        self.adviser.answer()

    def action_coach(self) -> None:
        if not self.has_class("-coached"):
            if self.game.view.in_round:
                self.game.note_help()
            self.adviser.counsel(self.coach_panel.advise)
        self.toggle_class("-coached")
        self.refresh_bindings()

    def action_hush(self) -> None:
        talks = not self.app.settings.dealer_talks
        self.app.change_settings(dealer_talks=talks)
        self.app.tell("The dealer may talk again." if talks else "The dealer keeps quiet.", 2)

    def action_switch_figures(self) -> None:
        self.app.change_settings(show_figures=not self.app.settings.show_figures)

    def action_switch_count(self) -> None:
        self.app.change_settings(show_count=not self.app.settings.show_count)

    async def action_chart(self) -> None:
        view = self.game.view
        if view.phase == "playing":
            self.game.note_help()
        plan = self.app.preferences.at_table(self.game.table).plan
        await self.app.open("chart", view.rules, view if view.phase == "playing" else None, plan)

    async def action_pay_table(self) -> None:
        await self.app.open("pay-table", self.table_rules, self.game.table)

    async def action_replay(self) -> None:
        await self.app.open("replay", self.game.history(), None)

    async def action_review(self, leaving: bool = False) -> None:
        self._rounds_scored = self.game.rounds_finished
        await self.app.open("review", self.game, self.scene.seat, None, leaving)

    action_scorecard = action_review

    async def action_new_game(self) -> None:
        await go_on(self, self.game, "next-game")

    action_skip = action_new_game

    async def _go_on(self) -> None:
        if self.is_active and (choice := self._way_on(self.game.view)):
            with self.app.refusals_as_notices():
                if choice.way == "scorecard":
                    await self.action_review(leaving=self.game.view.phase == "over")
                else:
                    await go_on(self, self.game, choice.way)

    @property
    def _tells_its_score(self) -> bool:
        """Whether there is a scorecard to show. A game without verdicts has one only at its end."""
        is_due = self.mode.verdicts or self.game.view.phase == "over"
        return self.mode.scoring is not None and is_due

    @property
    def _has_news(self) -> bool:
        """Whether rounds have been played that no scorecard has covered."""
        return self._tells_its_score and self.game.rounds_finished > self._rounds_scored

    async def delays_leaving(self) -> bool:
        if has_news := self._has_news:
            await self.action_review(leaving=True)
        return has_news

    async def action_back(self) -> None:  # type: ignore[override]
        if not await self.delays_leaving():
            await go_on(self, self.game, "back")
