"""The tables to choose from, in groups."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from rich.cells import set_cell_size
from textual.content import Content
from textual.widgets.option_list import Option

from blackjack_tui.engine.rules import Rules
from blackjack_tui.tables.table_file import LATER_TABLES, Table, is_built_in
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.art.look import look_of
from blackjack_tui.ui.kit.canvas import clip
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.live_keys import live_keys
from blackjack_tui.words.rules import decks, limits, twists

_FOR_FUN = "JUST FOR FUN"


def _group(table: Table) -> str:
    if not is_built_in(table):
        return "YOUR OWN"
    if _for_fun(table.rules):
        return _FOR_FUN
    if twists(table.rules):
        return "OTHER GAMES"
    # The later ones stand apart, so that the others keep the number keys that players know.
    return "MORE CASINOS" if table.key in LATER_TABLES else "CASINOS"


def _for_fun(rules: Rules) -> str:
    """What makes a table unlike any casino's, if anything does."""
    if rules.layers:
        return "win a robot's hat"
    return "never runs out" if rules.endless else "" if rules.betting else "no money"


class TableList(Choices):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    TableList, TableList:focus { width: 34; height: 1fr; margin-right: 1; background: $panel; }
    .-narrow TableList { width: 30; margin: 0; }
    .-wide TableList { width: 44; }
    """
    BINDINGS = [*Choices.BINDINGS]
    app: Shell

    tables: Sequence[Table] = ()
    _edges: Mapping[Rules, str] = {}

    @property
    def table(self) -> Table | None:
        option = self.highlighted_option
        return self.tables[int(option.id)] if option and option.id else None

    def show(self, tables: Sequence[Table], edges: Mapping[Rules, str], on: Table | None) -> None:
        """List the tables with the edges that are known, and the cursor `on` one, or the first."""
        self.tables, self._edges, width = tables, edges, max(self.size.width - 1, 29)
        hints = {name: key.labels[0] for name, key in live_keys(self.screen).items()}
        groups = [(n, list(g)) for n, g in groupby(enumerate(tables), lambda e: _group(e[1]))]
        spare = self.size.height - len(tables) - 2 * len(groups)
        options: list[Option] = []
        for name, members in groups:
            edge = "" if name == _FOR_FUN else "house edge"
            heading = Content.assemble(
                # The blank line above the first group is the first to go.
                "\n" if spare >= (-1 if options else 0) else "",
                (f" {name}", "bold $text-accent"),
                (edge.rjust(width - len(name) - 1), "$foreground-muted"),
            )
            options.append(Option(heading, disabled=True))
            for index, table in members:
                hint = hints.get(f"table-{index + 1}", "")
                line = self._line(table, hint, width, roomy=spare >= len(tables))
                options.append(Option(line, str(index)))
        self.set_options(options)
        self.highlighted = self.get_option_index(str(tables.index(on) if on in tables else 0))

    def _show_again(self) -> None:
        if self.tables:
            self.show(self.tables, self._edges, self.table)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._show_again())

    def on_resize(self) -> None:
        self._show_again()

    def _line(self, table: Table, hint: str, width: int, *, roomy: bool) -> Content:
        rules, swatch = table.rules, ("  ", f"on {look_of(self.app, table.name).badge}")
        edge = self._edges.get(rules, "…") if rules.betting else ""
        aside = _for_fun(rules) if _group(table) == _FOR_FUN else edge
        room = max(len(table.name) if is_built_in(table) else 0, width - 6 - len(aside))
        name = set_cell_size(clip(table.name, room), room)
        line = Content.assemble(f" {hint:>1} ", swatch, " ", (name, "bold"), aside)
        brief = f"{decks(rules)}, {limits(rules) if rules.betting else 'no betting'}"
        below = Content.assemble("\n   ", swatch, " ", (clip(brief, width - 6), "not bold dim"))
        return line + below if roomy else line
