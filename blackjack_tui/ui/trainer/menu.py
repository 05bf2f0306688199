"""The trainer's menu."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from blackjack_tui.errors import InvalidInput
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.strategy.counting import NO_COUNT, SYSTEMS
from blackjack_tui.strategy.indices import PUBLISHED_FOR_DECKS
from blackjack_tui.strategy.plan import players_plan
from blackjack_tui.strategy.rows import SECTIONS, Section
from blackjack_tui.study.count_drills import Grouping
from blackjack_tui.study.progress import load_progress
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.fields import TablePicker, counting_fields
from blackjack_tui.ui.form_page import FormPage
from blackjack_tui.ui.kit.canvas import Span
from blackjack_tui.ui.kit.form import Field, cycled
from blackjack_tui.ui.page import stop_if_cancelled
from blackjack_tui.ui.trainer.count_drill import Countdown, RunningCountDrill, TrueCountDrill
from blackjack_tui.ui.trainer.hand_drill import index_drill, mastery_chart, strategy_drill

_HANDS: dict[str, tuple[Section, ...]] = {
    "all hands": tuple(SECTIONS),
    "hard": ("hard",),
    "soft": ("soft",),
    "pairs": ("pair",),
}
_SECONDS_A_CARD = (2.0, 1.5, 1.0, 0.7, 0.5, 0.3)


class TrainerMenu(FormPage):
    HEADING = "Trainer"

    def __init__(self, table: Table | None = None) -> None:
        self._picker = TablePicker(table)
        super().__init__(self._picker.table.rules)
        self._hands = "all hands"
        self._grouping: Grouping = "singles"
        self._seconds = 1.0
        self._progress, self._notice = load_progress()

    def on_mount(self) -> None:
        self._table_picked()
        if self._notice:
            self.app.complain(self._notice)

    def on_screen_resume(self) -> None:
        self._progress = load_progress()[0]

    def fields(self) -> Sequence[Field]:
        best = self._progress.best_times.get(self.app.settings.system)
        return [
            Field(
                "Strategy",
                self._hands,
                "One key a hand. What you miss, here or in a game, comes back more often.",
                self._step_hands,
                self._strategy,
            ),
            Field(
                "Running count",
                self._grouping,
                "Cards flash by; you give the count.",
                self._step_grouping,
                self._running_count,
            ),
            Field(
                "Count down a deck",
                f"best {best:.1f} s" if best else "no time yet",
                "Turn the cards as fast as you can count them.",
                enter=self._countdown,
            ),
            Field(
                "True count",
                "start",
                "Judge the decks left from the discard tray, and convert.",
                enter=self._true_count,
            ),
            Field(
                "Index plays",
                "start",
                "When the Hi-Lo count overrules basic strategy.",
                enter=self._index_plays,
            ),
            Field(
                "What I have mastered",
                "show",
                "Three right answers in a row master a hand.",
                enter=self._mastery,
            ),
            self._picker.field(picked=self._table_picked)._replace(apart=True),
            Field(
                "Flash speed",
                f"{self._seconds:g} s a card",
                "How long each card shows in the running count.",
                self._step_speed,
            ),
            *counting_fields(self.app),
        ]

    def status(self) -> Sequence[Span]:
        if self.table_rules.endless:
            return [Span(NO_COUNT, "foreground-muted")]
        if self.table_rules.decks not in PUBLISHED_FOR_DECKS:
            return [Span("The index plays are those published for six decks.", "foreground-muted")]
        return []

    def _table_picked(self) -> None:
        self.table_rules = self._picker.table.rules
        # The drills need this table's chart.
        self.in_background(
            partial(player_edge, self.table_rules, stop_if_cancelled), lambda _: None
        )

    def _step_hands(self, step: int) -> None:
        self._hands = cycled(list(_HANDS), self._hands, step)

    def _step_grouping(self, step: int) -> None:
        self._grouping = cycled(get_args(Grouping), self._grouping, step)

    def _step_speed(self, step: int) -> None:
        self._seconds = cycled(_SECONDS_A_CARD, self._seconds, step)

    def _need_a_count(self) -> None:
        if self.table_rules.endless:
            raise InvalidInput(f"{NO_COUNT} Choose another table.")

    def _strategy(self) -> None:
        self.app.push_screen(strategy_drill(self._picker.table, _HANDS[self._hands]))

    def _mastery(self) -> None:
        self.app.push_screen(mastery_chart(self.table_rules))

    def _index_plays(self) -> None:
        self._need_a_count()
        self.app.push_screen(
            index_drill(self._picker.table, players_plan(self.table_rules, self.app.settings))
        )

    def _running_count(self) -> None:
        self._need_a_count()
        self.app.push_screen(RunningCountDrill(self._picker.table, self._grouping, self._seconds))

    def _countdown(self) -> None:
        self._need_a_count()
        self.app.push_screen(Countdown(self._picker.table))

    def _true_count(self) -> None:
        self._need_a_count()
        system = SYSTEMS[self.app.settings.system]
        if system.per_deck:
            raise InvalidInput(
                f"{system.name} is played by its running count, and has no true count."
            )
        self.app.push_screen(TrueCountDrill(self._picker.table))
