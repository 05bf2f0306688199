"""The rest of a scorecard: the curve, skill against luck, the best hand, and what to fix."""

from textual.geometry import Region

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.modes.scorecard import Figures
from blackjack_tui.ui.felt.art.cards import SIZES, TINY, fan_step, paint_fan
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, muted
from blackjack_tui.ui.kit.colours import ink_for_sign
from blackjack_tui.ui.kit.curve import paint_curve
from blackjack_tui.words.advice import instruction
from blackjack_tui.words.worth import amount

_ROWS_FOR_FIXES, _WIDEST = 4, 110


class FiguresPanel(Panel[Figures]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    FiguresPanel { height: 45%; min-height: 10; max-height: 19; }
    .-short FiguresPanel { height: 9; min-height: 9; }
    """
    paper = "panel"

    def paint_shown(self, canvas: Canvas, card: Figures, look: Look) -> None:
        gap = 1 if canvas.height > 12 else 0
        width = min(canvas.width - 2, _WIDEST)
        whole = Region((canvas.width - width) // 2, gap, width, canvas.height - 2 * gap)
        upper, lower = whole.split_horizontal(-_ROWS_FOR_FIXES)
        upper = upper._replace(height=upper.height - (1 if canvas.height > 9 else 0))
        curve, rest = upper.split_vertical(width * 3 // 10)
        play, best = rest.split_vertical(rest.width - width // 4)
        _paint_bankroll(canvas, curve, card)
        _paint_play(canvas, play.shrink((0, 2, 0, 2)), card)
        _paint_best_hand(canvas, best, card, look, caption_fits=best.bottom < lower.y)
        _paint_fixes(canvas, lower, card)


def _heading(canvas: Canvas, area: Region, text: str) -> Region:
    """Write a heading, and return the area that is left below it."""
    canvas.put(area.x, area.y, text, "text-accent", bold=True)
    return area.split_horizontal(1)[1]


def _paint_bankroll(canvas: Canvas, area: Region, card: Figures) -> None:
    below = _heading(canvas, area, "BANKROLL" if card.review.betting else "WINS LESS LOSSES")
    paint_curve(canvas, below, [0, *card.review.actual], 0)


def _paint_play(canvas: Canvas, area: Region, card: Figures) -> None:
    review, verdicts = card.review, card.verdicts

    def sum_of(dollars: float) -> str:
        return amount(dollars, betting=review.betting)

    right = "Right moves" if review.verdicts or not verdicts else "Right, with help"
    rows = [(right, f"{sum(verdicts):,} of {len(verdicts):,}")]
    if card.perfect is None:
        split = review.parts
        own = (
            "Your bets and play" if review.from_bets or review.beyond_the_chart else "Your mistakes"
        )
        parts = {
            own: split["betting"] + split["playing"],
            "The hands set" if review.set_hands else "House edge": review.table,
            "Luck": split["luck"],
        }
        rows += [(name, sum_of(dollars)) for name, dollars in parts.items()]
    else:
        # What the same cards gave perfect play is the plainest measure of their luck.
        rows.append(("Your mistakes", sum_of(-review.lost_to_mistakes)))
        rows.append(("Perfect play got", money(card.perfect, signed=True)))
    result = (
        money(round(review.result * DOLLAR), signed=True)
        if review.betting
        else sum_of(review.result)
    )
    canvas.put(area.right - len(result), area.y, result, ink_for_sign(result), bold=True)
    below = _heading(canvas, area, "RESULT")
    pitch = 2 if below.height >= 2 * len(rows) else 1
    for y, (name, figure) in zip(
        range(below.y + pitch - 1, below.bottom, pitch), rows, strict=False
    ):
        canvas.put(below.x, y, clip(name, below.width - len(figure) - 1), "foreground-muted")
        canvas.put(below.right - len(figure), y, figure, ink_for_sign(figure), bold=True)


def _paint_best_hand(
    canvas: Canvas, area: Region, card: Figures, look: Look, *, caption_fits: bool
) -> None:
    below = _heading(canvas, area, "BEST HAND")
    if card.best_hand is None:
        canvas.put(below.x, below.y, "No faultless win", "foreground-muted")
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
    below, review = _heading(canvas, area, "NEXT TIME"), card.review
    if not card.fixes:
        text = "Just the same: every move was right." if card.verdicts else "No choice came up yet."
        canvas.put(below.x, below.y, text, "text-success" if card.verdicts else "foreground-muted")
    for y, fix in enumerate(card.fixes, below.y):
        cost = amount(fix.cost, betting=review.betting, signed=False)
        times = {1: "once", 2: "twice"}.get(fix.times, f"{fix.times} times")
        advice = Span(instruction(review.rules, fix.cell, fix.best), bold=True)
        missed = clip(f"  missing it {times} cost {cost}", below.width - len(advice.text))
        canvas.write(below.x, y, [advice, muted(missed)])
