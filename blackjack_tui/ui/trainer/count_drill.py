"""The drills that are answered with a number."""

import time
from itertools import groupby
from random import Random

from textual.app import ComposeResult

from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.strategy.counting import SYSTEMS, System, judging_of, signed
from blackjack_tui.study.count_drills import Flash, Grouping, flashes, tray, whole_deck
from blackjack_tui.study.progress import load_progress, save_progress
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui import keys
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.ui.kit.keypad import Keypad
from blackjack_tui.ui.page import Page, only_if
from blackjack_tui.ui.trainer.count_board import CountBoard

_BLANK = Span("")


def _tags(system: System) -> Span:
    by_tag = sorted(VALUES, key=lambda value: -system.tags[value - 1])
    groups = (
        f"{' '.join(map(rank_of, values))} count {signed(tag)}".replace("T", "10 J Q K")
        for tag, values in groupby(by_tag, lambda value: system.tags[value - 1])
    )
    return Span(" · ".join(groups))


class CountDrill(Page):
    """Either the keypad shows and waits for a number, or one button shows and goes on."""

    DEFAULT_CSS = "CountDrill > Keypad { height: 3; }"
    AUTO_FOCUS = ""
    BINDINGS = [*keys.COUNT_DRILL]

    def __init__(self, table: Table) -> None:
        super().__init__(table.rules)
        self.board, self.buttons, self.keypad = CountBoard(table.name), Buttons(), Keypad()
        self.random = Random()
        self.system = SYSTEMS[self.app.settings.system]
        self.due: int | None = None
        self._right = self._answers = 0
        self._may_go_on = False

    def body(self) -> ComposeResult:
        yield from (self.board, self.buttons, self.keypad)

    def offer(self, label: str, *, enabled: bool = True) -> None:
        self.due, self._may_go_on = None, enabled
        self.keypad.display, self.buttons.display = False, True
        self.set_focus(None)
        self.buttons.show([KeyButton(label, "go-on", "gold")], self._answers)

    def expect(self, answer: int) -> None:
        self.due, self._may_go_on = answer, False
        self.keypad.display, self.buttons.display = True, False
        self.set_focus(self.keypad)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return only_if(self._may_go_on) if action == "go_on" else True

    def on_keypad_entered(self, message: Keypad.Entered) -> None:
        answer, due = message.number, self.due
        if due is None:
            return
        self._right += 1 if answer == due else 0
        self._answers += 1
        self.top_bar.show(self.HEADING, f"{self._right} of {self._answers} right")
        self.offer("Next")
        if answer == due:
            self.judged(True, Span(f"✓ Right: {signed(due)}.", "text-success", bold=True))
        else:
            self.judged(
                False,
                Span(f"✗ It is {signed(due)}, not {signed(answer)}.", "text-error", bold=True),
            )

    def judged(self, right: bool, verdict: Span) -> None:
        raise NotImplementedError

    def action_go_on(self) -> None:
        raise NotImplementedError


class RunningCountDrill(CountDrill):
    HEADING = "Running count"
    INTRODUCTION = "Start from 0, and keep the count as the cards flash by."

    def __init__(self, table: Table, grouping: Grouping = "singles", seconds: float = 1) -> None:
        super().__init__(table)
        self._grouping, self._seconds = grouping, seconds
        self.run: list[Flash] = []
        self.shown = 0

    def on_mount(self) -> None:
        title = Span(self.system.name, "text-accent", bold=True)
        self.board.show(
            None, title, _tags(self.system), _BLANK, Span(self.INTRODUCTION, "foreground-muted")
        )
        self.offer("Start")

    def action_go_on(self) -> None:
        self.run, self.shown = flashes(self.table_rules, self._grouping, self.random), 0
        self.offer("Start", enabled=False)
        self._flash()

    def _flash(self) -> None:
        if flash := self.turn_card():
            self.set_timer(self._seconds * len(flash.cards), self._flash)

    def turn_card(self) -> Flash | None:
        if self.shown == len(self.run):
            self.board.show(None, Span("What is the running count?", "text-accent", bold=True))
            self.expect(self.system.count_cards(card for flash in self.run for card in flash.cards))
            return None
        self.shown += 1
        self.board.show(
            self.run[self.shown - 1], Span(f"{self.shown} of {len(self.run)}", "foreground-muted")
        )
        return self.run[self.shown - 1]

    def judged(self, right: bool, verdict: Span) -> None:
        self.board.show(None, verdict, _BLANK, _tags(self.system))


class Countdown(RunningCountDrill):
    HEADING = "Count down a deck"
    INTRODUCTION = (
        "Each press turns a card. Two are held back, so the count is not known in advance. "
        "Only a right count sets a time."
    )

    _started = _took = 0.0

    def lets_repeat(self, key_id: str) -> bool:
        """Against the clock, a card must not wait to see whether its key is being held."""
        return key_id == "go-on" and self.shown > 0

    def action_go_on(self) -> None:
        if self.shown == 0:
            self.run, self._started = whole_deck(self.random), time.monotonic()
            self.offer("Next card")
        if self.turn_card() is None:
            self._took, self.shown = time.monotonic() - self._started, 0

    def judged(self, right: bool, verdict: Span) -> None:
        system = self.app.settings.system
        best = load_progress()[0].best_times.get(system)
        record = f"Your best is {best:.1f} s." if best else ""
        if right and (best is None or self._took < best):
            record = "A new personal best!"
        self.board.show(
            None, verdict, _BLANK, Span(f"{self._took:.1f} seconds. {record}", "text-accent")
        )
        if right:
            save_progress(lambda progress: progress.timed(system, self._took))


class TrueCountDrill(CountDrill):
    HEADING = "True count"

    def on_mount(self) -> None:
        self.action_go_on()

    def action_go_on(self) -> None:
        judging = judging_of(self.app.settings)
        self.tray = tray(self.table_rules, judging, self.random)
        self.board.show(
            self.tray,
            Span("What is the true count?", "text-accent", bold=True),
            _BLANK,
            Span("Divide by the decks that are not yet in the tray."),
            Span(f"Rounding: {judging}.", "foreground-muted"),
        )
        self.expect(self.tray.answer(judging))

    def judged(self, right: bool, verdict: Span) -> None:
        self.board.show(
            self.tray, verdict, _BLANK, Span(self.tray.working(judging_of(self.app.settings)))
        )
