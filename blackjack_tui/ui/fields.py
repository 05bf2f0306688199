"""Fields that more than one form has."""

from collections.abc import Callable, Mapping
from typing import Any

from blackjack_tui.strategy.counting import DECK_ESTIMATES, ROUNDINGS, SYSTEMS
from blackjack_tui.tables.catalogue import DEFAULT_TABLE, all_tables, find_table
from blackjack_tui.tables.table_file import Table
from blackjack_tui.ui.kit.form import Field, cycled
from blackjack_tui.ui.shell import Shell
from blackjack_tui.words.rules import summary


def setting(app: Shell, key: str, label: str, names: Mapping[Any, str], explanation: str) -> Field:
    def step(by: int) -> None:
        app.change_settings(**{key: cycled(list(names), getattr(app.settings, key), by)})

    current = getattr(app.settings, key)
    return Field(label, names.get(current, str(current)), explanation, step)


def counting_fields(app: Shell) -> list[Field]:
    systems = {key: system.name for key, system in SYSTEMS.items()}
    return [
        setting(
            app,
            "system",
            "Counting system",
            systems,
            "The count in the coach's panel and the drills.",
        ),
        setting(
            app,
            "rounding",
            "Count rounding",
            ROUNDINGS,
            "A true count of -1.4 is -2 rounded down, and otherwise -1.",
        ),
        setting(
            app,
            "deck_estimate",
            "Judge the shoe in",
            DECK_ESTIMATES,
            "How finely the decks left are judged for the true count.",
        ),
    ]


class TablePicker:
    def __init__(
        self, table: Table | None = None, only: Callable[[Table], bool] = lambda _: True
    ) -> None:
        self.table = table or find_table(DEFAULT_TABLE)
        known = list(filter(only, all_tables()[0]))
        self._tables = known if self.table in known else [self.table, *known]

    def field(self, label: str = "Table", picked: Callable[[], object] = lambda: None) -> Field:
        def step(by: int) -> None:
            self.table = cycled(self._tables, self.table, by)
            picked()

        return Field(label, self.table.name, f"{summary(self.table.rules)}.", step)
