"""The replay screen."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.timer import Timer

from blackjack_tui.errors import InvalidInput
from blackjack_tui.game.game import Game
from blackjack_tui.game.history import History
from blackjack_tui.strategy.counts import why_no_count
from blackjack_tui.text import counted, parse_number
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import only_if, side_panel_width
from blackjack_tui.ui.base.routes import SitDown
from blackjack_tui.ui.felt.scene import Scene, seat_in_front
from blackjack_tui.ui.felt.stage import Stage
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.dialogs import Confirm, Prompt
from blackjack_tui.ui.replay.count_line import CountLine
from blackjack_tui.ui.replay.hand_history import HandHistory
from blackjack_tui.ui.replay.timeline_bar import TimelineBar

_SPEEDS = (0.5, 1, 2, 4, 16)
_SECONDS_AN_EVENT = 0.6


class ReplayScreen(Stage):
    DEFAULT_CSS = """
    ReplayScreen > Buttons { height: 1; }
    ReplayScreen.-wide.-tall > Buttons { height: 3; }
    """
    BINDINGS = [*keys.REPLAY]

    def __init__(self, history: History, position: int | None = 0, counting: bool = False) -> None:
        """Open at that position, or with None at the end; if `counting`, with the count shown."""
        self.replay = history.replay()
        super().__init__(
            Scene(self.replay.frame(0).view), f"Replay: {history.title}", history.table
        )
        self.position = self.replay.end if position is None else position
        self.hands = HandHistory(self.replay, history.told_in_replay())
        self.timeline_bar = TimelineBar(self.replay)
        self.buttons = Buttons()
        self._history = history
        self._revealing = False
        self._counting = counting and history.may_be_studied
        self.count_line = CountLine()
        self._speed = 1
        self._timer: Timer | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(self.felt, self.hands)
        yield from (self.count_line, self.timeline_bar, self.buttons)

    def on_mount(self) -> None:
        self._show_position(self.position)
        history = self._history
        if history.damage:
            rounds = counted(len(self.replay.rounds), "round")
            text = f"{history.damage}. Replay the {rounds} before the damage?"
            offer = Confirm("This game is damaged", text, "Replay")
            self.app.call_later(self.ask, offer, lambda _: None, self.action_back)
        elif history.torn_line:
            self.app.tell(f"Line {history.torn_line}, the last, is torn, and is left out.")

    def on_screen_suspend(self) -> None:
        self._pause()

    def _show_position(self, position: int, seat: int | None = None) -> None:
        self.position = position = max(0, min(position, self.replay.end))
        frame = self.replay.frame(position)
        self.table_rules = frame.view.rules
        secrets = self.replay.secrets(position) if self._revealing else None
        self.show(Scene(frame.view, seat_in_front(frame.view, seat, frame.seat), secrets=secrets))
        self.count_line.display = self._counting
        if self._counting:
            before = self.replay.frame(max(0, position - 1)).view
            self.count_line.show(self._history.counted_by or self.app.plan, before, frame.view)
        for follower in (self.hands, self.timeline_bar):
            follower.position = position
            follower.redraw()
        self._show_buttons()

    def on_resize(self) -> None:
        self._show_buttons()

    def _show_buttons(self) -> None:
        def button(sign: str, worded: str, key: str) -> KeyButton:
            wide = side_panel_width(self.app.size.width)
            return KeyButton(worded if wide else sign, key, small=True)

        speed = f"{_SPEEDS[self._speed]}x"
        self.buttons.show(
            [
                button("|◀", "|◀ Start", "to-start"),
                button("◀◀", "◀◀ Round", "round-back"),
                button("◀", "◀ Step", "step-back"),
                KeyButton("Pause" if self._timer else "Play ", "play", "cursor"),
                button("▶", "Step ▶", "step-on"),
                button("▶▶", "Round ▶▶", "round-on"),
                button("▶|", "End ▶|", "to-end"),
                button(speed, f"Speed {speed}", "next-speed"),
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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("step", "round", "to_end"):
            return only_if(self.position < self.replay.end if parameters == (1,) else self.position)
        if action == "count":
            countable = self._history.mode.may_be_counted and not why_no_count(self.table_rules)
            return self._history.may_be_studied and countable
        return only_if(self.replay.rounds) if action == "go_to" else True

    def on_timeline_bar_sought(self, message: TimelineBar.Sought) -> None:
        self.action_seek(message.position)

    def action_seek(self, position: int) -> None:
        self._pause()
        self._show_position(position)

    def action_step(self, step: int) -> None:
        self.action_seek(self.position + step)

    def action_round(self, step: int) -> None:
        self.action_seek(
            (self.replay.next_round if step > 0 else self.replay.previous_round)(self.position)
        )

    def action_to_end(self, direction: int) -> None:
        self.action_seek(self.replay.end if direction > 0 else 0)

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

    def action_count(self) -> None:
        self._counting = not self._counting
        self._show_position(self.position)

    def action_reveal(self) -> None:
        self._revealing = not self._revealing
        self._show_position(self.position)
        if self._revealing and not self.scene.secrets:
            self.app.tell(
                "This shoe is still in play, so it stays hidden. Finished shoes will show."
            )

    def action_go_to(self) -> None:
        rounds = self.replay.rounds
        text = f"A round from {rounds[0]:,} to {rounds[-1]:,}."

        def start_of(typed: str) -> int:
            if (number := parse_number(typed)) not in rounds:
                raise InvalidInput(f"There is no such round. {text}")
            return self.replay.round_start(number)

        current = str(max(rounds[0], self.scene.view.round))
        self.ask(Prompt("Go to round", text, current, start_of), self.action_seek)

    def action_branch(self) -> None:
        game = Game.start(self._history.branch(self.position))
        notice = "This is a branch, with the unseen cards reshuffled. The original is kept."
        self.post_message(SitDown(game, notice))
