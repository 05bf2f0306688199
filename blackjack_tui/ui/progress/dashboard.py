"""Four small charts of a player's games: by kind of hand, over time, their luck and their money."""

from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.review.luck import Occurrences
from blackjack_tui.text import counted
from blackjack_tui.training.statistics import TELLING_STRETCH, Statistics
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, first_fit, muted, paragraph
from blackjack_tui.ui.kit.charts import Column, ink_for_share, meter, paint_columns, paint_heading
from blackjack_tui.ui.kit.colours import ink_for_sign

_WIDEST = 120
_KINDS = {"hard": "Hard", "soft": "Soft", "pair": "Pairs", "insurance": "Insurance"}


class Dashboard(Panel[Statistics]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Dashboard { height: 58%; max-height: 26; }
    .-short Dashboard { height: 11; }
    """
    paper = "panel"

    def paint_shown(self, canvas: Canvas, found: Statistics, look: Look) -> None:
        width, gap = min(canvas.width - 2, _WIDEST), 1 if canvas.height > 12 else 0
        whole = Region((canvas.width - width) // 2, gap, width, canvas.height - gap)
        left, right = whole.split_vertical(width // 2)
        left, right = left.shrink((0, 1 + gap, 0, 0)), right.shrink((0, 0, 0, gap))
        kinds, luck = left.split_horizontal(left.height // 2 + (canvas.height > 20))
        trend, purse = right.split_horizontal(kinds.height + (canvas.height <= 20))
        _paint_kinds(canvas, kinds, found)
        _paint_trend(canvas, trend.shrink((0, 0, gap, 0)), found)
        _paint_luck(canvas, luck.shrink((purse.y - luck.y, 0, 0, 0)), found)
        _paint_rows(canvas, paint_heading(canvas, purse, "MONEY"), _money(found))


def _paint_rows(canvas: Canvas, area: Region, rows: list[Line]) -> None:
    pitch = 2 if area.height >= 2 * len(rows) else 1
    for y, row in zip(range(area.y + pitch - 1, area.bottom, pitch), rows, strict=False):
        # The last span is a note, which gives way where room is short.
        canvas.write(area.x, y, first_fit(area.width, row, row[:-1]))


def _paint_note(canvas: Canvas, area: Region, text: str) -> None:
    for y, row in enumerate(paragraph(muted(text), area.width), area.y):
        canvas.write(area.x, y, [row])


def _paint_kinds(canvas: Canvas, area: Region, found: Statistics) -> None:
    rows: list[Line] = []
    for kind, (right, faced) in found.right_by_kind().items():
        share = right / faced if faced else 0
        figure = f"{100 * right // faced:>4}%" if faced else "    -"
        tally = [muted(f" {right:,} of {faced:,}" if faced else "")] if area.width > 44 else []
        bar = meter(share, area.width - (29 if tally else 15), ink_for_share(share))
        rows.append([Span(f"{_KINDS[kind]:<10}"), *bar, Span(figure, bold=True), *tally])
    _paint_rows(canvas, paint_heading(canvas, area, "MOVES RIGHT", "by kind of hand"), rows)


def _paint_trend(canvas: Canvas, area: Region, found: Statistics) -> None:
    below = paint_heading(canvas, area, "MISTAKES", "per 100 moves, over time")
    stretches = found.stretches(area.width // 7)
    if len(stretches) < 2:
        wanted = counted(2 * TELLING_STRETCH - len(found.all_verdicts), "more move")
        _paint_note(canvas, below, f"After {wanted}, this shows whether you are getting better.")
        return
    wrong = [each.count(False) / len(each) for each in stretches]
    names = ["earlier", *[""] * (len(wrong) - 2), "lately"]
    columns = [
        Column(share / max(*wrong, 0.05), ink_for_share(1 - share), f"{100 * share:.0f}", name)
        for share, name in zip(wrong, names, strict=True)
    ]
    paint_columns(canvas, below, columns)


def _paint_luck(canvas: Canvas, area: Region, found: Statistics) -> None:
    below = paint_heading(canvas, area, "LUCK", "at ordinary tables")
    if not found.rounds:
        _paint_note(
            canvas, below, "Play at a table without help, and see how lucky your cards are."
        )
        return
    rows: list[Line] = []
    for name, seen in (("Your blackjacks", found.naturals), ("Dealer's busts", found.dealer_busts)):
        low, high = seen.usual_range
        figure = Span(f"{seen.seen:,}", bold=True)
        rows.append([Span(f"{name} "), figure, muted(f", usually {low:,} to {high:,}")])
        rows.append(_gauge(seen, area.width))
    _paint_rows(canvas, below, rows)


def _gauge(found: Occurrences, width: int) -> Line:
    """A line whose middle half is the usual range, with a mark for what was seen."""
    low, high = found.usual_range
    place = 0.5 + (found.seen - (low + high) / 2) / max(1, 2 * (high - low))
    at = min(max(round(place * (width - 1)), 0), width - 1)
    usual = range(round((width - 1) / 4), round(3 * (width - 1) / 4) + 1)
    return [
        Span("◆", "text-accent", bold=True)
        if x == at and found.trials
        else Span("━", "text-success")
        if x in usual
        else Span("·", "foreground-disabled")
        for x in range(width)
    ]


def _money(found: Statistics) -> list[Line]:
    def row(name: str, figure: str, note: str = "") -> Line:
        ink = ink_for_sign(figure)
        return [Span(f"{name:<12}"), Span(f"{figure:>8}", ink, bold=True), muted(f" {note}")]

    def net(name: str, cents: int, rounds: int) -> list[Line]:
        shown = row(name, money(cents, signed=True), f"in {counted(rounds, 'round')}")
        return [shown] if rounds else []

    rows = net("At tables", found.net, found.rounds)
    for name, apart in (("Tour, daily", found.set_hands), ("With help", found.helped)):
        rows += net(name, apart.net, apart.rounds)
    if found.won:
        best_run = f"(best run: {found.longest_streak:,})"
        rows.append(row("Biggest win", money(found.biggest_win, signed=True)))
        rows.append(row("Rounds won", f"{found.won:,}", best_run))
    return rows or [[muted("None won or lost yet."), Span("")]]
