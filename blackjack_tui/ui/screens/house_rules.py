import os
import re
from collections.abc import Sequence
from functools import partial

from blackjack_tui.engine.rules import CHOICES, KINDS, RANGES, contradictions
from blackjack_tui.odds.known_rules import as_the_odds_see
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.tables.catalogue import save_table, saved_path
from blackjack_tui.tables.table_file import BUILT_IN
from blackjack_tui.tables.values import as_written, with_changes
from blackjack_tui.ui.canvas import Span
from blackjack_tui.ui.dialogs import Confirm, Prompt
from blackjack_tui.ui.fields import TablePicker
from blackjack_tui.ui.form import Field, FormPage, cycled
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.page import checkpoint
from blackjack_tui.ui.screens.home import HomeScreen
from blackjack_tui.words.rules import EXPLANATIONS
from blackjack_tui.words.worth import house_edge

_ROUND_SUMS = [0, *(size * 10**power for power in range(10) for size in (1, 2, 5))]


class HouseRulesScreen(FormPage):
    HEADING = "House rules"
    KEYS = (*FormPage.KEYS, Key("s", "save", "Save"))

    def __init__(self) -> None:
        super().__init__()
        self._picker = TablePicker()
        self._edges: dict[object, str] = {}

    def fields(self) -> Sequence[Field]:
        faults = " ".join(contradictions(self.table_rules))
        start = self._picker.field("Start from", self._start_over)
        fields = [start._replace(explanation="The table to copy. Changing it drops your edits.")]
        for key, kind in KINDS.items():
            text = as_written(getattr(self.table_rules, key))
            typed = self.asking(key, EXPLANATIONS[key], text, partial(self._set, key))
            shown = {"true": "yes", "false": "no"}.get(text, text)
            enter = typed if kind in (int, float) else None
            named = bool(re.search(rf"\b{key}\b", faults))
            fields.append(
                Field(key, shown, EXPLANATIONS[key], partial(self._step, key), enter, named)
            )
        return [
            *fields,
            Field("Save", "as a table", "It then shows on Home.", enter=self.action_save),
        ]

    def status(self) -> Sequence[Span]:
        if faults := list(contradictions(self.table_rules)):
            return [Span(f"! {fault}", "bad", bold=True) for fault in faults]
        edge = self._edges.get(as_the_odds_see(self.table_rules), "…")
        return [Span(f"House edge: {edge}", "accent", bold=True)]

    def enabled(self, action: str) -> bool:
        return action != "save" or not any(contradictions(self.table_rules))

    def changed(self) -> None:
        super().changed()
        rules = as_the_odds_see(self.table_rules)

        def found(edge: float) -> None:
            self._edges[rules] = house_edge(edge)
            self.form.redraw()

        if self.enabled("save") and rules not in self._edges:
            self.in_background(partial(player_edge, rules, checkpoint), found)

    def _start_over(self) -> None:
        self.table_rules = self._picker.table.rules

    def _set(self, key: str, value: object) -> None:
        self.table_rules = with_changes(self.table_rules, {key: value})

    def _step(self, key: str, step: int) -> None:
        current = getattr(self.table_rules, key)
        if key not in RANGES:
            self._set(key, cycled(CHOICES.get(key, (False, True)), current, step))
            return
        low, high = RANGES[key]
        stops: Sequence[float] = _ROUND_SUMS if high > 8 else range(9)
        if key == "penetration":
            stops = [n / 20 for n in range(19)]
        further = [n for n in stops[::step] if low <= n <= high and (n - current) * step > 0]
        self._set(key, further[0] if further else current)

    async def action_save(self) -> None:
        if not self.enabled("save"):
            self.app.complain("Settle the rules marked ! first.")
            return
        table = self._picker.table
        name = f"My {table.name}" if table.key in BUILT_IN else table.name
        await self.app.push_screen(
            Prompt("Save the table", "What is it called?", name, self._named)
        )

    def _named(self, name: str) -> object:
        if not os.path.lexists(saved_path(name)):
            return self._save(name)
        text = f"You already have a table called {name}."
        return self._ask(Confirm("Replace it?", text, "Replace", partial(self._save, name)))

    async def _ask(self, question: Confirm) -> None:
        await self.app.push_screen(question)

    async def _save(self, name: str) -> None:
        table = save_table(name, self.table_rules)
        await self.app.go(HomeScreen(table))
        self.app.tell(f"{table.name} is saved. It also works with --table {table.key}")
