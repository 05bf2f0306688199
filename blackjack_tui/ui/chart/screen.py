"""The strategy chart's screen, and others that are laid out like it."""

from collections.abc import Sequence
from functools import cache, partial

from textual.app import ComposeResult

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.answer import LETTERS
from blackjack_tui.strategy.chart import chart_letters
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.departures import stretches
from blackjack_tui.strategy.edges import player_edge
from blackjack_tui.strategy.indices import insurance_index
from blackjack_tui.strategy.rows import SECTIONS, Cell, Row, cell_of
from blackjack_tui.strategy.strategies import BASIC, ChartStrategy
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.chart.grid import CellMarks, Grid
from blackjack_tui.ui.kit.canvas import Line, Span, accented
from blackjack_tui.ui.kit.colours import Colour
from blackjack_tui.ui.kit.notes import Notes
from blackjack_tui.words import charlie
from blackjack_tui.words.worth import house_edge, situation

_COLOURS: dict[str, tuple[Colour, Colour]] = {
    "H": ("black", "card"),
    "S": ("black", "gold"),
    "D": ("white", "green"),
    "P": ("white", "blue"),
    "R": ("white", "red"),
}
_LETTER_OF = {move: letter for letter, move in LETTERS.items()}


class GridScreen(Page):
    BINDINGS = [*keys.GRID]

    def __init__(
        self,
        title: str,
        marks: CellMarks | None,
        legend: Sequence[Line],
        rules: Rules | None = None,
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
        heading = accented(charlie.HEADING)
        self.notes.show((), heading, (), Span(up_cards, "foreground-muted", bold=True), *lines)


class ChartScreen(GridScreen):
    BINDINGS = [*keys.CHART]

    def __init__(
        self, rules: Rules, playing: TableView | None = None, *, by_count: bool = False
    ) -> None:
        super().__init__("Basic strategy", None, (), rules)
        self._playing, self._by_count = playing, by_count
        if playing:
            row, up = cell_of(playing)
            # Two cards below the chart's first rows, when they cannot be split, play like them.
            row = {Row("hard", 4): Row("hard", 5), Row("soft", 12): Row("soft", 13)}.get(row, row)
            self.grid.marked = Cell(row, up)
            self.grid.section = [row in rows for rows in SECTIONS.values()].index(True)

    def on_mount(self) -> None:
        self._work_out()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "charlie":
            return bool(self.table_rules.charlie) and only_if(self.grid.marks)
        if action == "indices":
            return not self.table_rules.endless
        return super().check_action(action, parameters)

    async def action_charlie(self) -> None:
        await self.app.push_screen(CharlieScreen(self.table_rules))

    def action_indices(self) -> None:
        self._by_count, self.grid.marks = not self._by_count, None
        self.grid.redraw()
        self._work_out()

    def _work_out(self) -> None:
        rules = self.table_rules
        if self._by_count:
            work = partial(self.app.plan.at, rules, stop_if_cancelled)
            self.in_background(work, self._show_indices)
        else:
            self.in_background(lambda: player_edge(rules, stop_if_cancelled), self._show_chart)

    def _show_chart(self, edge: float) -> None:
        def mark(cell: Cell) -> Span:
            letters = chart_letters(self.table_rules, cell)
            return Span(letters, *_COLOURS[letters[0]])

        detail = f"house edge {house_edge(edge)}" if self.table_rules.betting else ""
        if view := self._playing:
            detail = f"{situation(cell_of(view))}: {BASIC.move(view)}"
        self.top_bar.show("Basic strategy", detail)
        if self.table_rules.charlie:
            self._show(mark, "text-accent", "For two cards. With", "more, see Charlie")
        else:
            self._show(mark, "foreground-muted", "h, s: if not allowed,", "hit or stand instead")

    def _show_indices(self, strategy: ChartStrategy) -> None:
        @cache
        def mark(cell: Cell) -> Span:
            below, *higher = stretches(self.table_rules, strategy.indices, cell)
            if not higher:
                return Span(chart_letters(self.table_rules, cell), "foreground-muted", "panel")
            moves, at = higher[0].moves, higher[0].lowest or 0
            # Where surrender comes first, the index is for the hands that cannot.
            first = moves[0] is below.moves[0] is Move.SURRENDER
            move = moves[moves[0] is below.moves[0]]
            text = "R" * first + (str(at) if at > 9 else signed(at)) + "*" * bool(higher[1:])
            return Span(text, *_COLOURS[_LETTER_OF[move]], bold=True)

        insure = insurance_index(strategy.indices)
        detail = "never insure" if insure is None else f"insure from {signed(insure)}"
        self.top_bar.show(f"{strategy.system.name} indices", detail)
        self._show(
            mark,
            "foreground-muted",
            "+3: the colour's move, from +3 up",
            "R: surrender first. *: two indices",
        )

    def _show(self, marks: CellMarks, ink: Colour, *remarks: str) -> None:
        moves = [Span(f" {letter} {move} ", *_COLOURS[letter]) for letter, move in LETTERS.items()]
        self.grid.legend = [moves[:3], moves[3:], *([Span(remark, ink)] for remark in remarks)]
        self.grid.marks = marks
        self.refresh_bindings()
        self.grid.redraw()
