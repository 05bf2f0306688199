"""The rest of a scorecard: how the result adds up, its curve, the best hand, what to fix."""

from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.modes.scorecard import Figures
from blackjack_tui.review.review_words import parts
from blackjack_tui.ui.felt.art.cards import SIZES, TINY, fan_step, paint_fan
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, first_fit, muted
from blackjack_tui.ui.kit.charts import paint_heading
from blackjack_tui.ui.kit.colours import ink_for_sign
from blackjack_tui.ui.kit.curve import paint_curve
from blackjack_tui.words.advice import instruction
from blackjack_tui.words.worth import amount

_ROWS_FOR_FIXES, _SUM, _WIDEST = 4, 38, 120


class FiguresPanel(Panel[Figures]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    FiguresPanel { height: 45%; min-height: 11; max-height: 18; }
    .-short FiguresPanel { height: 10; min-height: 10; }
    FiguresPanel.-brief { height: 30%; min-height: 6; }
    .-short FiguresPanel.-brief { height: 6; min-height: 6; }
    """
    paper = "panel"

    def paint_shown(self, canvas: Canvas, card: Figures, look: Look) -> None:
        gap = 1 if canvas.height > 12 else 0
        width = min(canvas.width - 2, _WIDEST)
        whole = Region((canvas.width - width) // 2, gap, width, canvas.height - 2 * gap)
        fixes = _ROWS_FOR_FIXES if canvas.height >= 10 else 0
        upper, lower = whole.split_horizontal(whole.height - fixes)
        upper = upper._replace(height=upper.height - (1 if canvas.height > 10 else 0))
        total, rest = upper.split_vertical(_SUM + (4 if width > 90 else 0))
        rest = rest.shrink((0, 0, 0, 2 if width < 90 else 4))
        _paint_sum(canvas, total, card)
        if fixes:
            _paint_fixes(canvas, lower, card)
        if rest.width > 30:
            rest, best = rest.split_vertical(-(rest.width * 9 // 20))
            _paint_best_hand(canvas, best, card, look, caption_fits=best.bottom < lower.y)
        _paint_bankroll(canvas, rest.shrink((0, 2, 0, 0)), card)


def _paint_sum(canvas: Canvas, area: Region, card: Figures) -> None:
    """Paint the parts, one under the other, over the result that they add up to."""
    result, *rows = (row for row in parts(card.review) if not row[0].startswith(" "))
    side_bets = f"with {amount(card.review.side_expected)} on side bets"
    below = paint_heading(canvas, area, "HOW IT ADDS UP", side_bets * bool(card.review.side_staked))
    pitch = 2 if below.height > 2 * len(rows) else 1
    last = below.y + pitch * len(rows)
    canvas.fill(below.x - 1, last, below.width + 2, 1, "surface")
    for number, (name, figure, meaning) in enumerate([*rows, result]):
        y = below.y + pitch * number
        sign = "=" if y == last else "+" if number else " "
        room = below.width - 11 - len(figure)
        line = [muted(f"{sign} "), Span(f"{name:<8}", bold=True), muted(clip(meaning, room))]
        canvas.write(below.x, y, line)
        canvas.put(below.right - len(figure), y, figure, ink_for_sign(figure), bold=True)


def _paint_bankroll(canvas: Canvas, area: Region, card: Figures) -> None:
    below = paint_heading(canvas, area, "BANKROLL" if card.review.betting else "WINS LESS LOSSES")
    if card.perfect is not None:
        below, caption = below.split_horizontal(-1)
        perfect = f"Perfect play: {money(card.perfect, signed=True)}"
        canvas.put(caption.x, caption.y, clip(perfect, caption.width + 1), "foreground-muted")
    paint_curve(canvas, below, [0, *card.review.actual], 0)


def _paint_best_hand(
    canvas: Canvas, area: Region, card: Figures, look: Look, *, caption_fits: bool
) -> None:
    below = paint_heading(canvas, area, "BEST HAND")
    if card.best_hand is None:
        canvas.put(below.x, below.y, "No error-free win", "foreground-muted")
        return
    cards = card.best_hand.hand.cards
    fitting = (
        s
        for s in SIZES
        if s.rows < below.height + (0 if s.large_rank else 1)
        and s.fan_width(len(cards)) <= below.width
    )
    size = next(fitting, TINY)
    step = max(size.least_step, int(fan_step(len(cards), below.width, size)))
    fan = [(below.x + number * step, each) for number, each in enumerate(cards)]
    # On a patch of felt, since ivory would be lost on a light panel.
    patch = fan[-1][0] + size.width - below.x + 2
    canvas.fill(
        below.x - 1, below.y, patch, size.rows + (1 if size.large_rank else 0), look.felt[-1]
    )
    paint_fan(canvas, fan, 2 * below.y, size, look)
    if caption_fits:
        row = below.y + size.rows + (1 if size.large_rank else 0)
        canvas.put(below.x, row, clip(card.best_hand.told, below.width), "foreground-muted")


def _paint_fixes(canvas: Canvas, area: Region, card: Figures) -> None:
    below, review = paint_heading(canvas, area, "NEXT TIME"), card.review
    tables = [f"An evening cost you {each}" for each in card.costly_tables]
    if len(tables) > below.height:
        tables[below.height - 1 :] = [
            f"Mistakes lists {len(tables) - below.height + 1} more tables."
        ]
    for y, table in enumerate(tables, below.y):
        canvas.put(below.x, y, clip(table, below.width), bold=True)
    below = below.shrink((len(tables), 0, 0, 0))
    if not (card.fixes or tables):
        text = "Just the same: every move was right." if card.verdicts else "No choice came up yet."
        canvas.put(below.x, below.y, text, "text-success" if card.verdicts else "foreground-muted")
    for y, fix in enumerate(card.fixes[: below.height], below.y):
        cost = amount(fix.cost, betting=review.betting, signed=False)
        times = {1: "once", 2: "twice"}.get(fix.times, f"{fix.times} times")
        advice = Span(instruction(review.rules, fix.cell, fix.best), bold=True)
        notes = (
            f"  missed {times}, for {cost} on average",
            f"  missed {times}: {cost}",
            "",
        )
        canvas.write(below.x, y, first_fit(below.width, *([advice, muted(n)] for n in notes)))
