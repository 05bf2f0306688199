"""The table: it turns keys and clicks into commands, and shows what the log publishes."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.view import TableView
from blackjack_tui.errors import BadFile
from blackjack_tui.game import Game, rematch
from blackjack_tui.log.game_log import Frame
from blackjack_tui.log.saved import new_path
from blackjack_tui.study.ledger import ledger_of
from blackjack_tui.ui import keys
from blackjack_tui.ui.felt.action_bar import (
    ActionBar,
    Offer,
    move_button,
    move_state,
    moves_on_offer,
)
from blackjack_tui.ui.felt.pacer import Pacer
from blackjack_tui.ui.felt.scene import Note, Scene, seat_in_front
from blackjack_tui.ui.felt.stage import Stage
from blackjack_tui.ui.kit.buttons import KeyButton
from blackjack_tui.ui.kit.canvas import clip
from blackjack_tui.ui.page import SIDE_PANEL, Page, only_if, side_panel_width
from blackjack_tui.ui.routes import GoHome, SitDown
from blackjack_tui.ui.table.betting import Bets
from blackjack_tui.ui.table.coach import Coach
from blackjack_tui.ui.table.side_panel import SidePanel
from blackjack_tui.words.outcome import costume_decided
from blackjack_tui.words.rules import limits

if TYPE_CHECKING:
    from blackjack_tui.strategy.standard import Standard
    from blackjack_tui.ui.table.teacher import Teacher

# These only cut an animation short: nobody has yet seen what they would act on.
_MOVES = ("move", "new_game")
# Seconds for which the last hand stays in sight, before the scorecard comes up.
LAST_LOOK = 2.5
_BETTING = ("chip", "step_bet", "clear_bet", "type_bet")


class TableScreen(Stage):
    DEFAULT_CSS = (
        """
    TableScreen #side { width: 26; display: none; }
    TableScreen.-narrow #side { width: 22; }
    TableScreen #side.-coached { display: block; }
    TableScreen.-wide CoachPanel { height: 20; max-height: 100%; }
    TableScreen { background: $panel; }
    TableScreen.-finale Felt { display: none; }
    TableScreen.-finale Finale { display: block; }
    TableScreen SidePanel { display: none; }
    TableScreen.-wide SidePanel { display: block; }
    """
        + f"TableScreen.-wide #side {{ width: {SIDE_PANEL}; display: block; }}"
    )
    BINDINGS = [*keys.TABLE]
    # Where leaving leads, if not Home.
    PLACE = ""

    def __init__(self, game: Game) -> None:
        timeline = game.log.timeline
        super().__init__(Scene(game.view), timeline.title, timeline.header.table)
        self.game = game
        self.bets = Bets(game.view)
        self.buttons, self.side_panel = ActionBar(game.view.rules), SidePanel()
        self.coach = Coach(self, game)
        self.pacer = Pacer(self, self.show, self._reached, self._show_latest)
        # The seat that a player has picked between rounds, in place of the next to bet.
        self._picked: int | None = None
        self._followed = game.view.sequence
        self._note: Note | None = None
        # The last round that a scorecard has told of, or that was played before this sitting.
        self._reckoned = self._finished_rounds

    @cached_property
    def teacher(self) -> "Teacher":
        from blackjack_tui.ui.table.teacher import Teacher

        return Teacher(self, self.standard, self.say)

    def standard(self) -> "Standard":
        from blackjack_tui.strategy.standard import standard_for

        return standard_for(self.table_rules, self.app.settings)

    @property
    def gives_verdicts(self) -> bool:
        return self.app.settings.verdicts

    def say(self, note: Note | None) -> None:
        self._note = note
        self.felt.banner.scene = self.scene = self.staged(self.scene)

    def staged(self, scene: Scene) -> Scene:
        """With what this screen adds to any scene, moving or still."""
        return structs.replace(scene, note=self._note)

    def body(self) -> ComposeResult:
        side = Vertical(self.coach.panel, self.side_panel, id="side")
        with Horizontal():
            yield self.felt
            if self.table_rules.layers:
                from blackjack_tui.ui.felt.finale import Finale

                yield Finale(self.game.log.timeline.header.table)
            yield side
        yield self.buttons

    def on_mount(self) -> None:
        self.game.log.subscribe(lambda frames: self.pacer.play(self.scene, frames, self.app.pace))
        self._show_latest()
        if self.game.log.notice:
            self.app.tell(self.game.log.notice, timeout=15)
        if self.scene.view.seats[-1].bot:
            self.coach.prepare_bots()

    def on_unmount(self) -> None:
        self.game.close()

    @property
    def _seat(self) -> int:
        """Whose bet the chips go to."""
        return self._picked if self._picked is not None else self.bets.next_to_ask() or 0

    def show(self, scene: Scene) -> None:
        before = self.scene
        super().show(self.staged(scene))
        if scene.busy and before.busy:
            return
        # While cards move, the buttons stay as they were, dimmed.
        if scene.busy:
            self.refresh_bindings()
            return
        self.buttons.show(self.offer(scene.view), self._turn)
        if self.table_rules.layers:
            self.set_class(costume_decided(scene.view), "-finale")

    @property
    def _chooses_bets(self) -> bool:
        rules = self.table_rules
        return rules.betting and not (rules.flat_bets and len(self.game.view.humans) == 1)

    @property
    def _turn(self) -> object:
        """What a move would be made on."""
        view = self.game.view
        return view.round, view.turn, view.phase, self._seat

    def offer(self, view: TableView) -> Offer:
        if view.phase == "over":
            others = [
                KeyButton("Undo", "undo", "slate"),
                KeyButton("Review", "review", "blue"),
                KeyButton("Scorecard", "scorecard", "purple"),
            ]
            return Offer([KeyButton("New game", "new-game", "gold")], others)
        if view.in_round:
            return moves_on_offer(view)
        deal = move_button(view, Move.DEAL)
        if not self._chooses_bets:
            return Offer([deal])
        if (following := self.bets.next_to_ask(self._seat)) is not None:
            deal = deal._replace(label=f"Next: {clip(view.seats[following].name, 8)}")
        return Offer([deal], chips=self.bets.chips)

    def _show_latest(self) -> None:
        view = self.game.view
        if view.sequence != self._followed:
            self._followed, self._picked = view.sequence, None
        self.bets.follow(view)
        seat = seat_in_front(view, None if view.turn else self._seat)
        self.show(Scene(view, seat, payout=1.0, bets=self.bets.amounts, lively=True))
        self._update_ledger()
        self.call_after_refresh(self._after_paint)

    def _after_paint(self) -> None:
        view = self.game.view
        self.coach.think()
        if view.turn and self.gives_verdicts:
            self.teacher.look_ahead(view)
        if view.phase == "over" and not costume_decided(view):
            self.set_timer(LAST_LOOK, self._after_last_look)
        try:
            self.game.log.sync()
        except BadFile as problem:
            self.app.complain(problem)

    @property
    def _finished_rounds(self) -> int:
        view = self.game.view
        return view.round - 1 if view.in_round else view.round

    async def _after_last_look(self) -> None:
        if self.is_active and self.game.view.phase == "over":
            await self.says_goodbye()

    def on_resize(self) -> None:
        self.call_later(self._update_ledger)

    def _update_ledger(self) -> None:
        """Not while cards move: the log already knows how they fall."""
        if side_panel_width(self.app.size.width) and not self.scene.busy:
            self.side_panel.show(ledger_of(self.game.log.timeline, self.scene.seat))

    def _reached(self, frames: Sequence[Frame]) -> None:
        if self.app.settings.sound:
            from blackjack_tui.ui.sounds import sound_of

            self.app.sound(sound_of(frames))

    def interrupt(self, key: str | None) -> bool:
        if not self.pacer.finish():
            return False
        active = self.active_bindings.get(key or "")
        return active is None or active.binding.action.startswith(_MOVES)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view, log, ready = self.scene.view, self.game.log, not self.scene.busy
        if action == "move":
            state = move_state(view, Move(str(parameters[0])))
            return state and only_if(ready)
        if action in _BETTING:
            human = not view.seats[self.scene.seat].bot
            return self._chooses_bets and only_if(ready and human and view.phase == "betting")
        match action:
            case "next_seat" | "seat":
                return len(view.seats) > 1 and only_if(not view.in_round)
            case "new_game":
                return only_if(ready and view.phase == "over")
            case "hint":
                return only_if(self.game.view.turn)
            case "scorecard":
                return only_if(self._finished_rounds > log.timeline.header.start.round)
            case "switch_figures":
                return only_if(self.coach.panel.display)
            case "switch_count":
                return not view.rules.endless and only_if(self.coach.panel.display)
            case "undo":
                return only_if(log.timeline.can_undo)
            case "redo":
                return only_if(log.timeline.can_redo)
            case "replay" | "review":
                return only_if(log.timeline.length and log.path)
        return True

    def action_move(self, name: str) -> None:
        move, view = Move(name), self.game.view
        if not self.app.guard.admits_key(self._turn):
            return
        places_bets = move is Move.DEAL and self._chooses_bets
        if places_bets and self.bets.next_to_ask(self._seat) is not None:
            self.bets.place(self._seat)
            self._picked = None
            self._show_latest()
            return
        bets = self.bets.amounts if places_bets else ()

        def play() -> None:
            self._note = None
            if view.turn and self.gives_verdicts:
                helped = view.round in self.game.log.timeline.helped or self.coach.is_helping
                self.teacher.judge(view, move, helped=helped)
            self.game.play(Command(move, bets))
            self.coach.note_help()

        if not self.coach.ask_first(move, play):
            play()

    def action_hint(self) -> None:
        view = self.game.view

        def give(hint: Note) -> None:
            if self.game.view.sequence == view.sequence:
                self.say(hint)

        self.game.log.note_coached()
        self.say(Note("Hint: thinking…", "hint"))
        self.teacher.hint(view, give)

    def action_undo(self) -> None:
        self._note = None
        self.game.undo()
        self._reckoned = min(self._reckoned, self._finished_rounds)

    def action_redo(self) -> None:
        self._note = None
        self.game.redo()

    def action_chip(self, index: int) -> None:
        self.bets.add_chip(self._seat, self.bets.chips[index])
        self._bet_changed()

    def action_step_bet(self, direction: int) -> None:
        self.bets.step(self._seat, direction)
        self._bet_changed()

    def action_clear_bet(self) -> None:
        self.bets.clear(self._seat)
        self._bet_changed()

    def action_type_bet(self) -> None:
        from blackjack_tui.ui.kit.dialogs import Prompt

        def bet(cents: int) -> None:
            self.bets.put(seat, cents)
            self._bet_changed()

        view, seat = self.scene.view, self._seat
        text = f"Whole dollars, {limits(view.rules)}. Balance {money(view.seats[seat].balance)}."
        current = str(self.bets.amounts[seat] // DOLLAR)
        self.ask(Prompt("Your bet", text, current, partial(self.bets.parse, seat)), bet)

    def _bet_changed(self) -> None:
        self.app.sound("chip")
        self._show_latest()

    def action_seat(self, index: int) -> None:
        self._picked = index
        self._show_latest()

    def action_next_seat(self, step: int) -> None:
        self.action_seat((self._seat + step) % len(self.scene.view.seats))

    def action_coach(self) -> None:
        self.coach.switch()
        self.query_one("#side").set_class(self.coach.panel.display, "-coached")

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

    async def action_replay(self) -> None:
        from blackjack_tui.log.reader import Recording
        from blackjack_tui.ui.replay.screen import ReplayScreen

        log = self.game.log
        if log.path:
            recording = Recording(log.path, log.timeline)
            await self.app.push_screen(ReplayScreen(recording, log.timeline.event_count))

    async def action_review(self) -> None:
        from blackjack_tui.ui.review.screen import ReviewScreen

        if self.game.log.path:
            await self.app.push_screen(ReviewScreen(self.game.log.path))

    def scorecard(self) -> Page:
        from blackjack_tui.ui.scorecard.screen import ScorecardScreen

        seat = self.scene.seat
        return ScorecardScreen(
            self.game, self.standard(), 0 if self.scene.view.seats[seat].bot else seat
        )

    async def action_scorecard(self) -> None:
        self._reckoned = self._finished_rounds
        await self.app.push_screen(self.scorecard())

    async def says_goodbye(self) -> bool:
        if has_news := self._finished_rounds > self._reckoned:
            await self.action_scorecard()
        return has_news

    async def action_back(self) -> None:  # type: ignore[override]
        if not await self.says_goodbye():
            self.post_message(GoHome(place=self.PLACE))

    def action_new_game(self) -> None:
        self.post_message(SitDown(rematch(self.game.log.timeline.header, new_path())))
