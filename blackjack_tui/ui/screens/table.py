"""The table: it turns keys and clicks into commands, and shows what the log publishes."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.events import RoundSettled
from blackjack_tui.engine.money import DOLLAR, money, parse_dollars
from blackjack_tui.errors import BadFile
from blackjack_tui.game import Game, rematch
from blackjack_tui.log.game_log import Frame
from blackjack_tui.log.saved import new_path
from blackjack_tui.ui.betting import Bets
from blackjack_tui.ui.coach import Coach
from blackjack_tui.ui.keys import HELP, MOVE_KEYS, QUIT, SETTINGS, Key
from blackjack_tui.ui.pacer import Pacer
from blackjack_tui.ui.scene import Scene, seat_in_front
from blackjack_tui.ui.stage import Stage
from blackjack_tui.ui.widgets.buttons import Button, Buttons, move_button, move_buttons
from blackjack_tui.words.rules import limits

# Keys that cannot be taken for a move, and so still act when they cut an animation short.
_ALWAYS = frozenset(("q", "t", "c", "escape", "question_mark", "ctrl+c", "ctrl+q"))


class TableScreen(Stage):
    KEYS = (
        *MOVE_KEYS.values(),
        *(Key(str(n + 1), f"chip({n})") for n in range(5)),
        Key("up,plus,equals_sign", "step_bet(1)"),
        Key("down,minus", "step_bet(-1)"),
        Key("0", "clear_bet"),
        Key("b", "type_bet"),
        Key("left", "next_seat(-1)"),
        Key("right", "next_seat(1)"),
        Key("a", "new_game"),
        Key("k", "chart"),
        Key("x", "switch_count"),
        Key("u,ctrl+z", "undo", "Undo"),
        Key("ctrl+y", "redo", "Redo"),
        Key("c", "coach", "Coach"),
        Key("v", "replay", "Replay"),
        Key("e", "review", "Review"),
        SETTINGS,
    )
    COMMON_KEYS = (HELP, QUIT)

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

    def leave(self) -> None:
        self.game.close()

    def on_unmount(self) -> None:
        self.leave()

    def show(self, scene: Scene) -> None:
        super().show(scene)
        view, ready = scene.view, not scene.busy
        if view.phase == "over":
            again = Button("New game", "a", "new_game", ready, "gold")
            buttons = [
                again,
                Button("Undo", "u", "undo", ready),
                Button("Review", "e", "review", ready),
            ]
        elif view.in_round:
            buttons = move_buttons(view, enabled=ready)
        else:
            deal = move_button(view, Move.DEAL, enabled=ready and not self.bets.refusal)
            buttons = [*(self.bets.buttons(self._betting) if view.rules.betting else ()), deal]
        self.buttons.show(buttons, (view.round, view.turn, view.phase))
        self.key_bar.redraw()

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
        return self.pacer.finish() and (key or "").lower() not in _ALWAYS

    def enabled(self, action: str) -> bool:
        timeline = self.game.log.timeline
        dealt = timeline.length > 0 and self.game.log.path is not None
        states = {
            "undo": timeline.can_undo,
            "redo": timeline.can_redo,
            "replay": dealt,
            "review": dealt,
        }
        return states.get(action, True)

    async def action_move(self, name: str) -> None:
        move, view = Move(name), self.game.view
        if self.pacer.finish() or move not in view.legal:
            return
        if not self.app.guard.admits_key((view.round, view.turn, view.phase)):
            return
        bets = self.bets.amounts if move is Move.DEAL and view.rules.betting else ()

        def play() -> None:
            self.game.play(Command(move, bets))
            self.coach.note_help()

        if not await self.coach.steps_in(move, play):
            play()

    def action_undo(self) -> None:
        if self.enabled("undo"):
            self.game.undo()

    def action_redo(self) -> None:
        if self.enabled("redo"):
            self.game.redo()

    @property
    def _betting(self) -> bool:
        view = self.scene.view
        human = not view.seats[self._chosen_seat].bot
        return view.phase == "betting" and view.rules.betting and human and not self.scene.busy

    def action_chip(self, index: int) -> None:
        if self._betting:
            self.bets.add(self._chosen_seat, self.bets.chips[index])
            self._bet_changed()

    def action_step_bet(self, direction: int) -> None:
        if self._betting:
            self.bets.step(self._chosen_seat, direction)
            self._bet_changed()

    def action_clear_bet(self) -> None:
        if self._betting:
            self.bets.clear(self._chosen_seat)
            self._bet_changed()

    async def action_type_bet(self) -> None:
        from blackjack_tui.ui.dialogs import Prompt

        def accept(text: str) -> None:
            self.bets.set(self._chosen_seat, parse_dollars(text) * DOLLAR)
            self._bet_changed()

        if self._betting:
            view, seat = self.scene.view, self._chosen_seat
            text = (
                f"Whole dollars, {limits(view.rules)}. Balance {money(view.seats[seat].balance)}."
            )
            await self.app.push_screen(
                Prompt("Your bet", text, str(self.bets.amounts[seat] // DOLLAR), accept)
            )

    def _bet_changed(self) -> None:
        self.app.sound("chip")
        self._show_latest()

    def action_seat(self, index: int) -> None:
        if not self.scene.view.in_round:
            self._chosen_seat = index
            self._show_latest()

    def action_next_seat(self, step: int) -> None:
        self.action_seat((self._chosen_seat + step) % len(self.scene.view.seats))

    def action_coach(self) -> None:
        self.coach.switch()

    def action_switch_count(self) -> None:
        if self.coach.panel.display:
            self.app.change_settings(show_count=not self.app.settings.show_count)

    async def action_chart(self) -> None:
        from blackjack_tui.ui.screens.chart import ChartScreen

        view = self.game.view
        if view.phase == "playing":
            self.game.log.note_coached()
        await self.app.push_screen(
            ChartScreen(view.rules, view if view.phase == "playing" else None)
        )

    async def action_replay(self) -> None:
        from blackjack_tui.log.reader import Recording
        from blackjack_tui.ui.screens.replay import ReplayScreen

        log = self.game.log
        if log.path and self.enabled("replay"):
            recording = Recording(log.path, log.timeline)
            await self.app.push_screen(ReplayScreen(recording, log.timeline.event_count))

    async def action_review(self) -> None:
        from blackjack_tui.ui.screens.review import ReviewScreen

        if self.game.log.path and self.enabled("review"):
            await self.app.push_screen(ReviewScreen(self.game.log.path))

    async def action_new_game(self) -> None:
        if self.game.view.phase == "over":
            await self.app.go(TableScreen(rematch(self.game.log.timeline.header, new_path())))
