"""Beside a climb's table: the hearts, the rules in force, the tips, the cards left and a gauge."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine.bonuses import Bonus, bonuses_in
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.view import TableView
from blackjack_tui.log.climb import Climb
from blackjack_tui.log.stored_climb import Ware
from blackjack_tui.text import counted
from blackjack_tui.tower.figures import cards_to_come
from blackjack_tui.ui.base.page import SIDE_PANEL
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.big_wins import multipliers_paid
from blackjack_tui.ui.felt.deck_strip import DECK_ROWS, paint_deck
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import (
    Canvas,
    Line,
    Span,
    accented,
    first_fit,
    muted,
    width_of,
    wrap,
)
from blackjack_tui.ui.kit.drawing import KeyDrawing
from blackjack_tui.ui.kit.live_keys import LiveKey, press
from blackjack_tui.ui.tower.amounts import brief_money
from blackjack_tui.ui.tower.gauges import GAUGE_ROWS, Edges, Stakes, paint_chances, paint_meter
from blackjack_tui.ui.tower.pays import paint_pays, pay_rows
from blackjack_tui.ui.tower.pieces import (
    CHARM_ROWS,
    lines_of,
    paint_charm,
    paint_hearts,
    write_lines,
)

_ROOM_FOR_TWO_CHARMS = 28


class Situation(NamedTuple):
    """A climb, and the table as far as it has been shown. What is None is not yet known."""

    climb: Climb
    view: TableView
    tips: Sequence[str] | None = None
    figures: Stakes | Edges | None = None


class _Block(NamedTuple):
    rows: int
    paint: Callable[[Region], object]


def tip_lines(tips: Sequence[str] | None, width: int, look: Look | None = None) -> list[Line]:
    """With a look, they are in the inks of its felt."""
    star, ink = (look.print, look.words) if look else ("text-accent", "foreground")
    if tips is None:
        return [[Span("Working out the tips…", ink)]]
    return [
        [Span("  " if number else "★ ", star, bold=True), Span(row, ink)]
        for tip in tips
        for number, row in enumerate(wrap(tip, width - 2))
    ]


def _some_tips(tips: Sequence[str], shown: int, width: int, key: str) -> list[Line]:
    """The first tips, and the way to the rest: on their last row, if it has room."""
    lines, rest = tip_lines(tips[:shown], width), len(tips) - shown
    brief = [accented(f"+{counted(rest, 'tip')}: {key}")]
    if lines and (gap := width - width_of(lines[-1]) - width_of(brief)) > 1:
        return [*lines[:-1], [*lines[-1], Span(" " * gap), *brief]]
    return [*lines, first_fit(width, [accented(f"+{counted(rest, 'tip')}: press {key}")], brief)]


class ClimbPanel(Panel[Situation], KeyDrawing):
    SCOPED_CSS = False
    DEFAULT_CSS = f"""
    ClimbPanel {{ width: 30; height: 1fr; }}
    .-narrow ClimbPanel {{ width: 22; }}
    .-wide ClimbPanel {{ width: {SIDE_PANEL}; }}
    """
    paper = "panel"

    def show_keys(self, keys: Mapping[str, LiveKey]) -> None:
        """The keys change with every move, but only one of them is shown here."""
        before, self.keys = self._build_key, keys
        if self._build_key != before:
            self.redraw()

    @property
    def _build_key(self) -> str:
        return self.keys["build"].labels[0] if "build" in self.keys else ""

    def paint_shown(self, canvas: Canvas, situation: Situation, look: Look) -> None:
        painter = _Painter(canvas, situation, look)
        hearts, twists, charms, tips, deck, pays, _ = forms = painter.forms(self._build_key)
        chosen = {id(each): each[0] for each in forms}
        for each in (pays, tips, twists, tips, tips, deck, charms, hearts, twists, deck):
            _grow(chosen, each, canvas.height)
        chosen[id(deck)] = _stacked(chosen[id(deck)], chosen.pop(id(pays)))
        blocks = [block for block in chosen.values() if block.rows]
        spare, y = canvas.height - sum(block.rows for block in blocks), 0
        gaps = [int(spare > number) for number in (3, 2, 4, 1, 0, spare)][-len(blocks) :]
        # The deck and the gauge keep to the foot, whatever comes and goes above them.
        gaps[-min(3, len(gaps))] += max(0, spare - sum(gaps))
        for block, gap in zip(blocks, gaps, strict=True):
            block.paint(Region(1, y, canvas.width - 2, block.rows))
            y += block.rows + gap
        canvas.clickable(0, 0, canvas.width, canvas.height, press("build"))


def _stacked(upper: _Block, lower: _Block) -> _Block:
    def paint(area: Region) -> None:
        upper.paint(area._replace(height=upper.rows))
        if lower.rows:
            lower.paint(area.shrink((upper.rows, 0, 0, 0)))

    return _Block(upper.rows + lower.rows, paint)


def _grow(chosen: dict[int, _Block], forms: list[_Block], rows: int) -> None:
    """Give a part its next larger form, if there is room."""
    now = chosen[id(forms)]
    larger = forms[min(forms.index(now) + 1, len(forms) - 1)]
    if sum(block.rows for block in chosen.values()) - now.rows + larger.rows <= rows:
        chosen[id(forms)] = larger


class _Painter:
    def __init__(self, canvas: Canvas, situation: Situation, look: Look) -> None:
        self.canvas, self.look, self.width = canvas, look, canvas.width - 2
        self.climb, self.view, self.tips, self.figures = situation

    def forms(self, key: str) -> list[list[_Block]]:
        """The parts from the top, each in the forms that it can take, from the smallest.

        `key` opens the sheet that has every tip.
        """
        tips = self.tips or ()
        some_tips = [_some_tips(tips, count, self.width, key) for count in range(len(tips))]
        pays = pay_rows(self.view, self.width + 1)
        tall = self.canvas.height > 26 and self.width >= 30
        return [
            [_Block(2, self._hearts), *[_Block(5, self._large_hearts)] * tall],
            self._twists(),
            self._charms(),
            [self._text(lines) for lines in (*some_tips, tip_lines(self.tips, self.width))],
            [_Block(DECK_ROWS + more, self._deck) for more in ((0, 1, 3) if tall else (0, 1))],
            [_Block(rows, self._pays) for rows in (pays, pays + bool(pays))],
            [_Block(GAUGE_ROWS, self._gauge)],
        ]

    def _text(self, lines: Sequence[Line]) -> _Block:
        return _Block(len(lines), lambda area: write_lines(self.canvas, area.x, area.y, lines))

    def _blunder(self) -> tuple[Line, Line]:
        """What a move must throw away to take a heart, in a hand, as two halves of a sentence."""
        if not isinstance(self.figures, Stakes):
            return [], []
        cents = self.figures.blunder
        amount = money(cents) if cents < 10 * DOLLAR else brief_money(cents, whole_below=1000)
        cost = [muted("costs a "), Span("♥", "text-error")]
        return [Span(amount, bold=True), muted(" error")], cost

    def _write_blunder(self, y: int) -> None:
        start, end = self._blunder()
        forms = [muted("A "), *start, Span(" "), *end], [*start, Span(" "), *end]
        if end:
            line = first_fit(self.width, *forms)
            self.canvas.write(min(1, self.canvas.width - width_of(line)), y, line)

    def _hearts(self, area: Region) -> None:
        if self.width < _ROOM_FOR_TWO_CHARMS:
            hearts = self.climb.hearts
            lost = Span("·" * (self.climb.book.tower.hearts - hearts), "faint")
            self.canvas.write(area.x, area.y, [Span("♥" * hearts, "text-error", bold=True), lost])
            self._write_blunder(area.y + 1)
            return
        paint_hearts(self.canvas, area.x, area.y, self.climb, self.look)
        for y, line in enumerate(self._blunder(), area.y):
            self.canvas.write(self.canvas.width - width_of(line), y, line)

    def _large_hearts(self, area: Region) -> None:
        paint_hearts(self.canvas, area.x, area.y, self.climb, self.look, large=True)
        self._write_blunder(area.y + 4)

    def _twists(self) -> list[_Block]:
        dealers = self.climb.path[-1].dealers if self.climb.path else ()
        brief = Span(" · ".join(dealer.short for dealer in dealers), "text-error", bold=True)
        whole = (brief._replace(text=dealer.says) for dealer in dealers)
        forms = [lines_of(self.width, brief), lines_of(self.width, *whole)]
        # In a hand they may give way to a tip, since the felt has them too.
        least = [] if self.view.in_round else forms[0]
        return [self._text(lines) for lines in (least, *forms[: 1 + (self.canvas.height > 26)])]

    def _charms(self) -> list[_Block]:
        charms = self.climb.charms
        listed = _Block(CHARM_ROWS * len(charms), partial(self._charm_tiles, 1))
        if self.width < _ROOM_FOR_TWO_CHARMS:
            spans = (self._in_words(charm) for charm in charms)
            return [self._text([[span] for span in spans]), listed]
        paired = _Block(CHARM_ROWS * -(-len(charms) // 2), partial(self._charm_tiles, 2))
        return [paired, listed] if len(charms) < 3 or self.canvas.height > 22 else [paired]

    def _in_words(self, charm: Ware) -> Span:
        glow = self._glow(charm)
        return Span(charm.short, "black", self.look.inks[glow]) if glow else Span(charm.short)

    def _charm_tiles(self, columns: int, area: Region) -> None:
        self.canvas.fill(0, area.y, self.canvas.width, area.height, self.look.inks["screen"])
        width = (area.width + 1) // columns
        for number, charm in enumerate(self.climb.charms):
            down, across = divmod(number, columns)
            x, y = area.x + across * (width + 1), area.y + CHARM_ROWS * down
            paint_charm(
                self.canvas, Region(x, y, width, CHARM_ROWS), charm, self.look, self._glow(charm)
            )

    def _glow(self, charm: Ware) -> str:
        """Gold for a charm that has paid, and mint for one that the hand in play has earned."""
        view, hand = self.view, self.view.hand
        own: Sequence[Bonus] = bonuses_in(charm.bonus) if charm.bonus else ()
        if any(b in own for each in view.seat.hands for b in multipliers_paid(view, each)):
            return "gold"
        sure = (bonus for bonus in own if not bonus.dealer_busts)
        return (
            "mint" if hand and any(b.fits(hand.cards, doubled=hand.doubled) for b in sure) else ""
        )

    def _deck(self, area: Region) -> None:
        cards = cards_to_come(self.view)
        if area.height > DECK_ROWS:
            title = "cards, freshly shuffled" if self.view.between_shoes else "cards unseen"
            title = title if self.width > 26 else "cards"
            self.canvas.write(area.x, area.y, [muted(f"{sum(cards)} {title}")])
            area = area.shrink((1, 0, 0, 0))
        paint_deck(self.canvas, area._replace(width=area.width + 1), cards, self.look)

    def _pays(self, area: Region) -> None:
        paint_pays(self.canvas, area._replace(width=area.width + 1), self.view, self.look)

    def _gauge(self, area: Region) -> None:
        figures = self.figures
        if self.view.in_round:
            paint_chances(
                self.canvas, area, figures.busts if isinstance(figures, Stakes) else None, self.look
            )
        elif self.climb.level.meter and not (self.climb.offers or self.climb.over):
            paint_meter(
                self.canvas, area, figures if isinstance(figures, Edges) else None, self.look
            )
