"""The strategy chart's screen, and others that are laid out like it."""

from collections.abc import Sequence
from functools import cache, partial

from textual.app import ComposeResult

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.answer import LETTERS
from blackjack_tui.odds.chart_shape import UP_CARDS
from blackjack_tui.strategy.chart import charlie_chart, chart_letters
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.departures import stretches
from blackjack_tui.strategy.edges import player_edge
from blackjack_tui.strategy.indices import insurance_index
from blackjack_tui.strategy.rows import SECTIONS, Cell, Row, cell_of
from blackjack_tui.strategy.strategies import BASIC, ChartStrategy
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.chart.board import Board
from blackjack_tui.ui.chart.grid import CellMarks, Grid
from blackjack_tui.ui.chart.pictures import paint_hands, paint_how_to_read
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.kit.canvas import Line, Span, muted
from blackjack_tui.words import charlie
from blackjack_tui.words.guide import Example, charlie_example
from blackjack_tui.words.moves import move_name
from blackjack_tui.words.worth import house_edge, situation

_LETTER_OF = {move: letter for letter, move in LETTERS.items()}
_CELLS = [Cell(row, up) for rows in SECTIONS.values() for row in rows for up in UP_CARDS]
# The sign after a double or a surrender whose next best move is not to hit, by that move's letter.
_SIGNS = {"s": "*", "p": "+"}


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
        self.grid = self.new_grid()
        self.grid.marks, self.grid.legend = marks, legend
        self.top_bar.show(title)

    def new_grid(self) -> Grid:
        return Grid()

    def body(self) -> ComposeResult:
        yield self.grid

    def on_resize(self) -> None:
        self.call_after_refresh(self.refresh_bindings)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "section" or self.grid.paged

    def action_section(self, step: int) -> None:
        self.grid.section += step
        self.grid.redraw()


class _CharlieGrid(Grid):
    """The highest totals to hit, by the number of cards in the hand."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._totals = charlie_chart(rules)

    def boards(self) -> list[Board]:
        return [
            Board(
                kind,
                "hit up to this total",
                [
                    (f"{cards} cards", [move_span(Move.HIT, str(total)) for total in kinds[kind]])
                    for cards, kinds in self._totals.items()
                ],
            )
            for kind in ("hard", "soft")
        ]


class CharlieScreen(GridScreen):
    def __init__(self, rules: Rules) -> None:
        legend = [[Span(f"{charlie.HEADING}.")]]
        super().__init__(f"{rules.charlie}-card Charlie", None, legend, rules)
        self.grid.picture = partial(paint_hands, [charlie_example(rules)])

    def new_grid(self) -> Grid:
        return _CharlieGrid(self.table_rules)


class ChartScreen(GridScreen):
    BINDINGS = [*keys.CHART]

    def __init__(
        self, rules: Rules, playing: TableView | None = None, *, by_count: bool = False
    ) -> None:
        super().__init__("Basic strategy", None, (), rules)
        self._playing, self._by_count = playing, by_count
        self.grid.picture = paint_how_to_read
        if playing and playing.hand:
            row, up, _ = cell_of(playing)
            # Two cards below the chart's first rows, when they cannot be split, play like them.
            row = {Row("hard", 4): Row("hard", 5), Row("soft", 12): Row("soft", 13)}.get(row, row)
            self.grid.marked = Cell(row, up)
            self.grid.section = [row in rows for rows in SECTIONS.values()].index(True)
            hands = [
                Example(playing.hand.cards, "You", True),
                Example(playing.dealer.cards, "Dealer"),
            ]
            self.grid.picture = partial(paint_hands, hands)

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
        rules = self.table_rules

        @cache
        def mark(cell: Cell) -> Span:
            letters = chart_letters(rules, cell)
            move = LETTERS[letters[0]]
            sign = "" if move is Move.SPLIT else _SIGNS.get(letters[1:2], "")
            return move_span(move, letters[0] + sign)

        detail = f"house edge {house_edge(edge)}" if rules.betting else ""
        if view := self._playing:
            detail = f"{situation(cell_of(view))}: {BASIC.move(view)}"
        self.top_bar.show("Basic strategy", detail)
        texts = {mark(cell).text for cell in _CELLS}
        self.grid.words = {text: move_name(rules, LETTERS[text[0]]) + text[1:] for text in texts}
        self.grid.shows = "folded"
        moves = [move for letter, move in LETTERS.items() if any(letter in text for text in texts)]
        remarks = []
        if limited := [move for move in moves if move in (Move.DOUBLE, Move.SURRENDER)]:
            signs = "".join(
                f"; at {sign} {LETTERS[letter.upper()]}"
                for letter, sign in _SIGNS.items()
                if any(sign in text for text in texts)
            )
            remarks.append(f"If you may not {' or '.join(limited)}, hit{signs}.")
        if rules.charlie:
            remarks.append("With 3 cards or more, see Charlie.")
        self._show(mark, moves, remarks)

    def _show_indices(self, strategy: ChartStrategy) -> None:
        moves: set[Move] = set()

        @cache
        def mark(cell: Cell) -> Span:
            below, *higher = stretches(self.table_rules, strategy.indices, cell)
            if not higher:
                return muted("·")
            choices, at = higher[0].moves, higher[0].lowest or 0
            # Where surrender comes first, the index is for the hands that cannot.
            first = choices[0] is below.moves[0] is Move.SURRENDER
            moves.add(move := choices[choices[0] is below.moves[0]])
            return move_span(move, "R" * first + signed(at) + "*" * bool(higher[1:]))

        insure = insurance_index(strategy.indices)
        detail = "never insure" if insure is None else f"insure from {signed(insure)}"
        self.top_bar.show(f"{strategy.system.name} indices", detail)
        self.grid.words, self.grid.shows = {}, "colour"
        texts = "".join(mark(cell).text for cell in _CELLS)
        remarks = [
            f"From this {strategy.system.count_name} up, make the colour's move. "
            "Play other hands by the chart.",
            *(["R: surrender first, if you may."] if "R" in texts else []),
            *(["*: it changes again higher up."] if "*" in texts else []),
        ]
        self._show(mark, [move for move in LETTERS.values() if move in moves], remarks)

    def _show(self, marks: CellMarks, moves: Sequence[Move], remarks: Sequence[str]) -> None:
        def button(move: Move) -> Span:
            letter = f"{_LETTER_OF[move]} " if self.grid.words else ""
            return move_span(move, f" {letter}{move_name(self.table_rules, move)} ")

        self.grid.legend = [list(map(button, moves)), *([Span(remark)] for remark in remarks)]
        self.grid.marks = marks
        self.refresh_bindings()
        self.grid.redraw()
