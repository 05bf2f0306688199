"""A review's second page: where the mistakes fell, their list, and the chosen one's cards."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region

from blackjack_tui.review.report import Mistake, Review
from blackjack_tui.strategy.counts import signed
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.felt.art.cards import SIZES, TINY, fan_step, paint_card, paint_fan
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import SMALL_ROBOT, paint_host
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, muted, paragraph, width_of
from blackjack_tui.ui.kit.charts import meter, paint_heading
from blackjack_tui.ui.kit.colours import ink_for_sign
from blackjack_tui.ui.kit.curve import paint_curve
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.words.worth import amount, situation

MOST_LISTED = 500


class Chosen(NamedTuple):
    """A review, and the mistake in it that the cursor is on."""

    review: Review
    mistake: Mistake | None


class Course(Panel[Chosen]):
    """The bankroll, beside that of average luck, over a mark for each mistake."""

    DEFAULT_CSS = "Course { height: 33%; max-height: 14; }"
    paper = "panel"

    def paint_shown(self, canvas: Canvas, chosen: Chosen, look: Look) -> None:
        review = chosen.review
        whole = Region(1, 0, canvas.width - 2, canvas.height - 1)
        area = paint_heading(canvas, whole, "BANKROLL" if review.betting else "WINS LESS LOSSES")
        legend = [Span("▪▪▪ ", "text-accent"), muted("with average luck  ")]
        legend += [Span("✗ ", "text-error"), muted("a mistake")]
        canvas.write(whole.right - width_of(legend), 0, legend)
        runs = [0, *review.actual], [0, *review.expected]
        ends = (max(*runs[0], *runs[1]), min(*runs[0], *runs[1]))
        labels = [amount(round(end), betting=review.betting)[:-3] for end in ends]
        area = area.shrink((0, 0, 0, max(map(len, labels)) + 1))
        for y, label in zip((area.y, area.bottom - 1), labels, strict=True):
            canvas.put(area.x - 1 - len(label), y, label, ink_for_sign(label))
        paint_curve(canvas, area, runs[0], 0, runs[1])
        for mistake in [*review.mistakes, *filter(None, [chosen.mistake])]:
            x = area.x + (area.width - 1) * mistake.rounds_played // max(1, review.rounds)
            ink, paper = ("black", "gold") if mistake is chosen.mistake else ("text-error", None)
            canvas.put(x, area.bottom, "✗" if mistake.cost else "✓", ink, paper, bold=True)


class MistakeList(Choices):
    DEFAULT_CSS = """
    MistakeList, MistakeList:focus { width: 1fr; height: 1fr; background: $panel; }
    """
    BINDINGS = [*keys.MISTAKES]

    def show(self, review: Review) -> None:
        columns = self.app.size.width
        listed, bar = (
            review.departures[:MOST_LISTED],
            0 if columns < 76 else max(4, columns // 2 - 46),
        )
        self.set_options(_line(review, mistake, listed[0].cost, bar) for mistake in listed)
        self.highlighted = 0 if listed else None


def _line(review: Review, mistake: Mistake, worst: float, width: int) -> Content:
    cost = amount(mistake.cost, betting=review.betting, signed=False) if mistake.cost else "✓ none"
    bar, _ = meter(mistake.cost / worst if worst else 0, width, "text-error")
    return Content.assemble(
        (f"{cost:>7} ", "bold"),
        (bar.text.ljust(width + bool(width)), "$error"),
        f"{situation(mistake.cell):<16}",
        (f" {'✗' if mistake.cost else '✓'} {mistake.played}", "bold"),
    )


class MistakeFelt(Panel[Chosen]):
    """The cards of the chosen mistake, with no word of the right move, which is for a next try."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    MistakeFelt { width: 46%; height: 1fr; }
    .-narrow MistakeFelt { width: 22; }
    """

    def paint_shown(self, canvas: Canvas, chosen: Chosen, look: Look) -> None:
        paint_tabletop(canvas, look)
        review, mistake = chosen
        texts = _caption(mistake) if mistake else ["Every move was right." * bool(review.rounds)]
        width = canvas.width - 6
        lines = [row for t in texts for row in paragraph(Span(t, look.words, bold=True), width)]
        free = canvas.height - len(lines) - 2
        if mistake:
            below = _paint_cards(canvas, mistake.cards, mistake.up_card, free, look)
        else:
            x, top = (canvas.width - SMALL_ROBOT.width) // 2, max(0, free - 7) // 2
            paint_host(canvas, x, 2 * top, "glad", SMALL_ROBOT, look)
            below = top + SMALL_ROBOT.height // 2
        for y, line in enumerate(lines, below):
            canvas.centre(y, [line])


def _caption(mistake: Mistake) -> list[str]:
    count = "" if mistake.count is None else f", at a count of {signed(mistake.count)}"
    index = "" if mistake.index is None else f" Its index is {signed(mistake.index)}."
    return [f"Round {mistake.round:,}{count}", f"You chose to {mistake.played}.{index}"]


def _paint_cards(canvas: Canvas, cards: Sequence[str], up: str, rows: int, look: Look) -> int:
    """Paint the hand, and to its right the dealer's card. Return the first free row below."""
    room = canvas.width - 9
    fitting = (s for s in SIZES if s.rows < rows and s.fan_width(len(cards)) + s.width <= room)
    size = next(fitting, TINY)
    step = max(size.least_step, int(fan_step(len(cards), room - size.width, size)))
    hand = size.width + step * (len(cards) - 1)
    x, top = (canvas.width - hand - size.width - 3) // 2, max(1, (rows - size.rows + 1) // 2)
    paint_fan(canvas, [(x + n * step, card) for n, card in enumerate(cards)], 2 * top, size, look)
    paint_card(canvas, x + hand + 3, 2 * top, up, size, look)
    canvas.centre(top - 1, [Span("you", look.print)], x, hand)
    canvas.centre(top - 1, [Span("dealer", look.print)], x + hand + 1, size.width + 4)
    return top + size.rows + 1
