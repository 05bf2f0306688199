from collections.abc import Sequence

from textual.app import ComposeResult

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.strategy.chart import LETTERS, basic_move, chart_letters, player_edge
from blackjack_tui.strategy.rows import SECTIONS, Cell, Row, cell_of
from blackjack_tui.ui import keys
from blackjack_tui.ui.chart.grid import Grid, Marks
from blackjack_tui.ui.kit.canvas import Line, Span
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.notes import Notes
from blackjack_tui.ui.page import Page, only_if, stop_if_cancelled
from blackjack_tui.words import charlie
from blackjack_tui.words.worth import house_edge, situation

_COLOURS: dict[str, tuple[Colour, Colour]] = {
    "H": ("black", "card"),
    "S": ("black", "gold"),
    "D": ("white", "green"),
    "P": ("white", "blue"),
    "R": ("white", "red"),
}


class GridScreen(Page):
    BINDINGS = [*keys.GRID]

    def __init__(
        self, title: str, marks: Marks | None, legend: Sequence[Line], rules: Rules | None = None
    ) -> None:
        super().__init__(rules)
        self.grid = Grid()
        self.grid.marks, self.grid.legend = marks, legend
        self.top_bar.show(title)

    def body(self) -> ComposeResult:
        yield self.grid

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "section" or self.grid.paged

    def action_section(self, step: int) -> None:
        self.grid.section = (self.grid.section + step) % len(SECTIONS)
        self.grid.redraw()


class CharlieScreen(Page):
    DEFAULT_CSS = "CharlieScreen Static { text-align: center; }"

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.top_bar.show(f"{rules.charlie}-card Charlie")
        self.notes = Notes()

    def body(self) -> ComposeResult:
        yield self.notes

    def on_mount(self) -> None:
        up_cards, *rows = charlie.charlie_rows(self.table_rules)
        lines = [Span(row, "foreground" if "hard" in row else "text-success") for row in rows]
        heading = Span(charlie.HEADING, "text-accent", bold=True)
        self.notes.show((), heading, (), Span(up_cards, "foreground-muted", bold=True), *lines)


class ChartScreen(GridScreen):
    BINDINGS = [*keys.CHART]

    def __init__(self, rules: Rules, playing: TableView | None = None) -> None:
        letters = [
            Span(f" {letter} {move} ", *_COLOURS[letter]) for letter, move in LETTERS.items()
        ]
        legend = [
            letters[:3],
            letters[3:],
            [Span("h, s: if not allowed,", "foreground-muted")],
            [Span("hit or stand instead", "foreground-muted")],
        ]
        if rules.charlie:
            legend[-2:] = [
                [Span("For two cards. With", "text-accent")],
                [Span("more, see Charlie", "text-accent")],
            ]
        super().__init__("Basic strategy", None, legend, rules)
        self._playing = playing
        if playing:
            row, up = cell_of(playing)
            # Two cards below the chart's first rows, when they cannot be split, play like them.
            row = {Row("hard", 4): Row("hard", 5), Row("soft", 12): Row("soft", 13)}.get(row, row)
            self.grid.marked = Cell(row, up)
            self.grid.section = [row in rows for rows in SECTIONS.values()].index(True)

    def on_mount(self) -> None:
        self.in_background(lambda: player_edge(self.table_rules, stop_if_cancelled), self._show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "charlie":
            return bool(self.table_rules.charlie) and only_if(self.grid.marks)
        return super().check_action(action, parameters)

    async def action_charlie(self) -> None:
        await self.app.push_screen(CharlieScreen(self.table_rules))

    def _show(self, edge: float) -> None:
        def mark(cell: Cell) -> Span:
            letters = chart_letters(self.table_rules, cell)
            return Span(letters, *_COLOURS[letters[0]])

        detail = f"house edge {house_edge(edge)}"
        if view := self._playing:
            hand = situation(cell_of(view))
            detail = f"{hand}: {basic_move(view)}"
        self.top_bar.show("Basic strategy", detail)
        self.grid.marks = mark
        self.refresh_bindings()
        self.grid.redraw()
