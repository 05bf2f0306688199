"""The table: it turns keys and clicks into commands, and shows what the log publishes."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.events import RoundSettled
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.errors import BadFile
from blackjack_tui.game import Game, rematch
from blackjack_tui.log.game_log import Frame
from blackjack_tui.log.saved import new_path
from blackjack_tui.ui import keys
from blackjack_tui.ui.felt.moves import move_button, move_buttons, move_state
from blackjack_tui.ui.felt.pacer import Pacer
from blackjack_tui.ui.felt.scene import Scene, seat_in_front
from blackjack_tui.ui.felt.stage import Stage
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.page import only_if
from blackjack_tui.ui.routes import SitDown
from blackjack_tui.ui.table.betting import Bets
from blackjack_tui.ui.table.coach import Coach
from blackjack_tui.words.rules import limits

# Keys that cannot be taken for a move, and so still act when they cut an animation short.
_HARMLESS = ("quit", "light-or-dark", "coach", "back", "help")
_BETTING = ("chip", "step_bet", "clear_bet", "type_bet")


class TableScreen(Stage):
    BINDINGS = [*keys.TABLE]

    def __init__(self, game: Game) -> None:
        super().__init__(Scene(game.view), game.log.timeline.title)
        self.game = game
        self.bets = Bets(game.view)
        self.buttons = Buttons()
        self.coach = Coach(self, game)
        self.pacer = Pacer(self.felt, self.show, self._reached, self._show_latest)
        self._chosen_seat = 0

    def body(self) -> ComposeResult:
        yield Horizontal(self.felt, self.coach.panel)
        yield from self.seats_and_balance()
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

    def show(self, scene: Scene) -> None:
        super().show(scene)
        view = scene.view
        if view.phase == "over":
            again = KeyButton("New game", "new-game", "cursor")
            buttons = [again, KeyButton("Undo", "undo"), KeyButton("Review", "review")]
        elif view.in_round:
            buttons = move_buttons(view)
        else:
            chips = self.bets.buttons() if view.rules.betting else []
            buttons = [*chips, move_button(view, Move.DEAL)]
        self.buttons.buttons, self.buttons.context = buttons, (view.round, view.turn, view.phase)
        self.refresh_bindings()

    def _show_latest(self) -> None:
        view = self.game.view
        self.bets.follow(view)
        seat = seat_in_front(view, None if view.turn else self._chosen_seat)
        self.show(Scene(view, seat, bets=self.bets.amounts))
        self.call_after_refresh(self._after_paint)

    def _after_paint(self) -> None:
        self.coach.think()
        try:
            self.game.log.sync()
        except BadFile as problem:
            self.app.complain(problem)

    def _reached(self, frames: Sequence[Frame]) -> None:
        if self.app.settings.sound:
            from blackjack_tui.ui.sounds import sound_of

            self.app.sound(sound_of(frames))
        if self.app.pace and [frame.kind for frame in frames] == [RoundSettled]:
            seat = frames[0].view.seats[self.scene.seat]
            if seat.outcome:
                self.balance_bar.count_up(seat.net + seat.staked, self.app.pace)

    def interrupt(self, key: str | None) -> bool:
        if not self.pacer.finish():
            return False
        active = self.active_bindings.get(key or "")
        return not (active and (active.binding.id in _HARMLESS or active.binding.priority))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        view, log, ready = self.scene.view, self.game.log, not self.scene.busy
        if action == "move":
            state = move_state(view, Move(str(parameters[0])))
            return state and only_if(ready)
        if action in _BETTING:
            human = not view.seats[self._chosen_seat].bot
            return view.rules.betting and only_if(ready and human and view.phase == "betting")
        match action:
            case "next_seat" | "seat":
                return len(view.seats) > 1 and only_if(not view.in_round)
            case "new_game":
                return view.rules.betting and only_if(ready and view.phase == "over")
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
        if not self.app.guard.admits_key((view.round, view.turn, view.phase)):
            return
        bets = self.bets.amounts if move is Move.DEAL and view.rules.betting else ()

        def play() -> None:
            self.game.play(Command(move, bets))
            self.coach.note_help()

        if not self.coach.ask_first(move, play):
            play()

    def action_undo(self) -> None:
        self.game.undo()

    def action_redo(self) -> None:
        self.game.redo()

    def action_chip(self, index: int) -> None:
        self.bets.add(self._chosen_seat, self.bets.chips[index])
        self._bet_changed()

    def action_step_bet(self, direction: int) -> None:
        self.bets.step(self._chosen_seat, direction)
        self._bet_changed()

    def action_clear_bet(self) -> None:
        self.bets.clear(self._chosen_seat)
        self._bet_changed()

    def action_type_bet(self) -> None:
        from blackjack_tui.ui.kit.dialogs import Prompt

        def bet(cents: int) -> None:
            self.bets.put(seat, cents)
            self._bet_changed()

        view, seat = self.scene.view, self._chosen_seat
        text = f"Whole dollars, {limits(view.rules)}. Balance {money(view.seats[seat].balance)}."
        current = str(self.bets.amounts[seat] // DOLLAR)
        self.ask(Prompt("Your bet", text, current, partial(self.bets.parse, seat)), bet)

    def _bet_changed(self) -> None:
        self.app.sound("chip")
        self._show_latest()

    def action_seat(self, index: int) -> None:
        self._chosen_seat = index
        self._show_latest()

    def action_next_seat(self, step: int) -> None:
        self.action_seat((self._chosen_seat + step) % len(self.scene.view.seats))

    def action_coach(self) -> None:
        self.coach.switch()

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

    def action_new_game(self) -> None:
        self.post_message(SitDown(rematch(self.game.log.timeline.header, new_path())))
