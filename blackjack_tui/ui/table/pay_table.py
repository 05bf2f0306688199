"""What the side bets pay, how often, and what they cost."""

from textual.app import ComposeResult

from blackjack_tui.engine import side_bets as lines
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import PayLine, SideBet
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.art.cards import card_span
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, clip, first_fit
from blackjack_tui.words.side_bets import NAMES, WON_BY, odds_of, side_edge

_EXAMPLES = {
    lines.PERFECT_PAIR: "8S 8S",
    lines.COLOURED_PAIR: "8H 8D",
    lines.MIXED_PAIR: "8S 8H",
    lines.SUITED_THREE: "7D 7D 7D",
    lines.STRAIGHT_FLUSH: "5C 6C 7C",
    lines.THREE_OF_A_KIND: "7S 7H 7C",
    lines.STRAIGHT: "QS KH AD",
    lines.FLUSH: "2H 9H KH",
    lines.LADIES_AND_NATURAL: "QH QH",
    lines.LADIES: "QH QH",
    lines.MATCHED_20: "KC KC",
    lines.SUITED_20: "JD KD",
    lines.ANY_20: "AS 9H",
}
_WIDEST, _CARDS, _FIGURE = 72, 9, 11


class PayTable(Panel[Rules]):
    DEFAULT_CSS = "PayTable { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, rules: Rules, look: Look) -> None:
        kinds = rules.pay_tables
        paint_tabletop(canvas, look)
        width, rows = min(canvas.width - 6, _WIDEST), sum(len(kinds[k]) + 2 for k in kinds)
        pitch = 2 if canvas.height > 2 * rows else 1
        x, y = (canvas.width - width) // 2, max(0, (canvas.height - pitch * rows) // 2)
        for kind in kinds:
            canvas.write(x, y, self._heading(rules, kind, width, look))
            for line in kinds[kind].values():
                y += pitch
                canvas.write(x, y, self._line(rules, kind, line, width, look))
            y += 2 * pitch if canvas.height > rows else 1

    def _heading(self, rules: Rules, kind: SideBet, width: int, look: Look) -> Line:
        name = Span(f" {NAMES[kind].upper()} ", look.inks["black"], look.inks["gold"], True)
        edge = f" house edge {side_edge(rules, kind)} "
        room = width - len(name.text) - len(edge)
        [how] = first_fit(room, [Span(f" {WON_BY[kind]}")], [Span("")])
        return [
            name,
            Span(how.text.ljust(room), look.inks["ivory"], look.tab),
            Span(edge, look.inks["coral"], look.tab, True),
        ]

    def _line(self, rules: Rules, kind: SideBet, line: PayLine, width: int, look: Look) -> Line:
        cards = _EXAMPLES.get(line.name, "").split()
        chance = side_odds(rules, kind).chances.get(line)
        how_often = f"1 in {1 / chance:,.0f}" if chance else "never"
        rarity = how_often.rjust(_FIGURE + 3) if width > 60 else ""
        room = width - _CARDS - _FIGURE - len(rarity) - 2
        return [
            *(span for card in cards for span in (Span(" "), card_span(card, look))),
            Span(
                " " * (_CARDS + 1 - 3 * len(cards)) + clip(line.name, room).ljust(room), look.words
            ),
            Span(odds_of(line).rjust(_FIGURE), look.print, bold=True),
            Span(rarity, look.small_print),
        ]


class PayTableScreen(Page):
    BINDINGS = [*keys.PAY_TABLE]

    def __init__(self, rules: Rules, table: str) -> None:
        super().__init__(rules)
        self._table = table
        self.top_bar.show("Side bets", "tab or a click picks a circle")

    def body(self) -> ComposeResult:
        yield PayTable(self._table, self.table_rules)
