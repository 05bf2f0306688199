"""A review's second page: where the mistakes fell, their list, and the chosen one's cards."""

from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region
from textual.widgets.option_list import Option

from blackjack_tui.modes.scorecard import Figures
from blackjack_tui.odds.chart_shape import FIRST_PAGE
from blackjack_tui.review.report import Mistake, Review
from blackjack_tui.review.review_words import hand_of, move_played
from blackjack_tui.strategy.counts import signed
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.matchup import paint_matchup
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, muted, width_of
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

    def show(self, figures: Figures) -> None:
        """List any costly tables, which cannot be chosen, and then the moves."""
        review, columns = figures.review, self.app.size.width
        listed = review.departures[:MOST_LISTED]
        hands = max([16, *(len(hand_of(mistake)) for mistake in listed)])
        bar = 0 if columns < 76 else max(0, max(4, columns // 2 - 46) + 16 - hands)
        # Where a line has no room for the page of the chart, that goes below it.
        hands = hands if hands == 16 or hands + 22 <= columns * 54 // 100 else 0
        tables = [Option(Content(f" ✗ {each}"), disabled=True) for each in figures.costly_tables]
        moves = (_line(review, mistake, listed[0].cost, bar, hands) for mistake in listed)
        self.set_options([*tables, *moves])
        self.highlighted = len(tables) if listed else None


def _line(review: Review, mistake: Mistake, worst: float, width: int, hands: int) -> Content:
    """A mistake, with `width` columns for its bar and `hands` for its hand, or 0 for two lines."""
    cost = amount(mistake.cost, betting=review.betting, signed=False) if mistake.cost else "✓ none"
    bar, _ = meter(mistake.cost / worst if worst else 0, width, "text-error")
    hand = hand_of(mistake) if hands else situation(mistake.cell._replace(page=FIRST_PAGE))
    page = hand_of(mistake).removeprefix(hand)
    return Content.assemble(
        (f"{cost:>7} ", "bold"),
        (bar.text.ljust(width + bool(width)), "$error"),
        hand.ljust(hands or 16),
        (f" {'✗' if mistake.cost else '✓'} {move_played(mistake)}", "bold"),
        page and f"\n{page:>{7 + width + bool(width) + len(page)}}",
    )


class MistakeFelt(Panel[Chosen]):
    """The cards of the chosen mistake, with no word of the right move, which is for a next try."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    MistakeFelt { width: 46%; height: 1fr; }
    .-narrow MistakeFelt { width: 22; }
    """

    def paint_shown(self, canvas: Canvas, chosen: Chosen, look: Look) -> None:
        review, mistake = chosen
        if mistake:
            paint_matchup(canvas, mistake.cards, mistake.dealer, _caption(mistake), look)
        else:
            paint_matchup(canvas, (), "", ["Every move was right." * bool(review.rounds)], look)


def _caption(mistake: Mistake) -> list[str]:
    count = "" if mistake.count is None else f", at a count of {signed(mistake.count)}"
    index = "" if mistake.index is None else f" Its index is {signed(mistake.index)}."
    told = f"Round {mistake.round:,}{count}: you chose to {move_played(mistake)}.{index}"
    return [told, "Can you find the right move?" * bool(mistake.cost)]
