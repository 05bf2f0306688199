from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.timer import Timer

from blackjack_tui.errors import InvalidInput
from blackjack_tui.game import branch
from blackjack_tui.log.reader import Recording
from blackjack_tui.log.replay import Replay
from blackjack_tui.log.saved import new_path
from blackjack_tui.text import counted
from blackjack_tui.ui.dialogs import Confirm, Prompt
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.scene import Scene, seat_in_front
from blackjack_tui.ui.stage import Stage
from blackjack_tui.ui.widgets.buttons import Button, Buttons
from blackjack_tui.ui.widgets.history import History
from blackjack_tui.ui.widgets.timeline_bar import TimelineBar

_SPEEDS = (0.5, 1, 2, 4, 16)
_SECONDS_AN_EVENT = 0.6


class ReplayScreen(Stage):
    DEFAULT_CSS = "ReplayScreen > Buttons { height: 1; }"
    KEYS = (
        Key("left", "step(-1)"),
        Key("right", "step(1)"),
        Key("pageup,up", "round(-1)"),
        Key("pagedown,down", "round(1)"),
        Key("home", "seek(0)"),
        Key("end", "to_end"),
        Key("space", "play"),
        Key("plus,equals_sign", "speed(1)"),
        Key("minus", "speed(-1)"),
        Key("g", "go_to", "Go to"),
        Key("x", "reveal", "Reveal"),
        Key("f", "branch", "Play from here"),
    )

    def __init__(self, recording: Recording, position: int = 0) -> None:
        self.replay = Replay(recording.timeline)
        super().__init__(Scene(self.replay.frame(0).view), f"Replay: {recording.timeline.title}")
        self.position = position
        self.history = History(self.replay)
        self.timeline_bar = TimelineBar(self.replay, self.action_seek)
        self.buttons = Buttons()
        self._recording = recording
        self._revealing = False
        self._speed = 1
        self._timer: Timer | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(self.felt, self.history)
        yield from self.seats_and_balance()
        yield from (self.timeline_bar, self.buttons)

    def on_mount(self) -> None:
        self._show_position(self.position)
        recording = self._recording
        if recording.damage:
            rounds = counted(len(self.replay.timeline.round_numbers), "round")
            text = f"{recording.damage}. Replay the {rounds} before the damage?"
            offer = Confirm("This game is damaged", text, "Replay", lambda: None, self.action_back)
            self.app.call_later(self.app.push_screen, offer)
        elif recording.torn_line:
            self.app.tell(f"Line {recording.torn_line}, the last, is torn, and is left out.")

    def on_screen_suspend(self) -> None:
        self._pause()

    def _show_position(self, position: int, seat: int | None = None) -> None:
        self.position = position = max(0, min(position, self.replay.end))
        frame = self.replay.frame(position)
        secrets = self.replay.secrets(position) if self._revealing else None
        self.show(Scene(frame.view, seat_in_front(frame.view, seat, frame.seat), secrets=secrets))
        for follower in (self.history, self.timeline_bar):
            follower.position = position
            follower.redraw()
        back, on = position > 0, position < self.replay.end
        self.buttons.show(
            [
                Button("|◀", "home", "seek(0)", back, small=True),
                Button("◀◀", "pgup", "round(-1)", back, small=True),
                Button("◀", "←", "step(-1)", back, small=True),
                Button("Pause" if self._timer else "Play ", "space", "play", colour="gold"),
                Button("▶", "→", "step(1)", on, small=True),
                Button("▶▶", "pgdn", "round(1)", on, small=True),
                Button("▶|", "end", "to_end", on, small=True),
                Button(f"{_SPEEDS[self._speed]}x", "+", "next_speed", small=True),
            ]
        )

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None
            self._show_position(self.position)

    def _start(self) -> None:
        self._pause()
        self._timer = self.set_interval(_SECONDS_AN_EVENT / _SPEEDS[self._speed], self._tick)

    def _tick(self) -> None:
        self._show_position(self.position + 1)
        if self.position == self.replay.end:
            self._pause()

    def action_seek(self, position: int) -> None:
        self._pause()
        self._show_position(position)

    def action_step(self, step: int) -> None:
        self.action_seek(self.position + step)

    def action_round(self, step: int) -> None:
        self.action_seek(
            (self.replay.next_round if step > 0 else self.replay.previous_round)(self.position)
        )

    def action_to_end(self) -> None:
        self.action_seek(self.replay.end)

    def action_seat(self, index: int) -> None:
        self._show_position(self.position, index)

    def action_play(self) -> None:
        if self._timer:
            self._pause()
        else:
            self._start()
            self._show_position(self.position if self.position < self.replay.end else 0)

    def action_speed(self, step: int) -> None:
        self._speed = max(0, min(self._speed + step, len(_SPEEDS) - 1))
        if self._timer:
            self._start()
        self._show_position(self.position)

    def action_next_speed(self) -> None:
        self.action_speed((self._speed + 1) % len(_SPEEDS) - self._speed)

    def action_reveal(self) -> None:
        self._revealing = not self._revealing
        self._show_position(self.position)
        if self._revealing and not self.scene.secrets:
            self.app.tell(
                "This shoe is still in play, so it stays hidden. Finished shoes will show."
            )

    async def action_go_to(self) -> None:
        rounds = self.replay.timeline.round_numbers
        if not rounds:
            return
        text = f"A round from {rounds[0]:,} to {rounds[-1]:,}."

        def accept(typed: str) -> None:
            digits = typed.strip().replace(",", "")
            if not digits.isdecimal() or int(digits) not in rounds:
                raise InvalidInput(f"There is no such round. {text}")
            self.action_seek(self.replay.round_start(int(digits)))

        await self.app.push_screen(
            Prompt("Go to round", text, str(max(rounds[0], self.scene.view.round)), accept)
        )

    async def action_branch(self) -> None:
        from blackjack_tui.ui.screens.table import TableScreen

        position = self.replay.resting_state(self.position)
        if position.phase == "over":
            raise InvalidInput("The game is over here. Step back to play on.")
        game = branch(self.replay.timeline.header, self._recording.path, position, new_path())
        await self.app.go(TableScreen(game))
        self.app.tell("This is a branch, with the unseen cards reshuffled. The original is kept.")
