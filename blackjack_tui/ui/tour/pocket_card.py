"""The pocket card on the screen, from which it can be saved as a page."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from blackjack_tui.modes.tour.pocket_card import (
    HOW_TO_READ,
    NO_INSURANCE,
    PocketCard,
    Step,
    pocket_card,
)
from blackjack_tui.modes.tour.stop import Stop
from blackjack_tui.reports.pocket_page import pocket_page
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.card_saving import ask_to_save_card
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.felt.art.hand_signals import SIGNAL_ROWS, SIGNAL_WIDTH, paint_signal
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.matchup import Interlude
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, first_fit, wrap

# The columns that a step's words need, and the most that the card takes.
_WORDS, _WIDEST = 24, 92
_ABOUT = "One page for a phone, or to print and fold into a wallet."


class CardOnTheTable(Panel[PocketCard]):
    """The card: splitting and doubling on the left, and standing and hitting on the right."""

    DEFAULT_CSS = "CardOnTheTable { height: 1fr; }"

    def paint_shown(self, canvas: Canvas, card: PocketCard, look: Look) -> None:
        paint_tabletop(canvas, look)
        inks, width = look.inks, min(canvas.width, _WIDEST)
        # A low window has the evening under the last step, for want of rows at the foot.
        gap, half = int(canvas.height >= 21), width // 2 - 2
        foot = [row for line in card.evening.told for row in wrap(line, width - 2)] if gap else []
        rows = 2 + gap + sum(1 + len(step.lines) + gap for step in card.steps[:2]) + len(foot)
        x, y = (canvas.width - width) // 2, max(0, (canvas.height - rows) // 2)
        canvas.fill(x, y, width, rows, inks["ivory"])
        canvas.fill(x, y, width, 1, inks["dark-red"])
        canvas.centre(y, [Span(card.table_told, inks["ivory"], bold=True)], x, width)
        guides = (f"{HOW_TO_READ} The dealer's card is in red.", HOW_TO_READ)
        guide = first_fit(width, *([Span(text, inks["charcoal"])] for text in guides))
        canvas.centre(y + 1, guide, x, width)
        for number, step in enumerate(card.steps):
            left = x + 1 + number // 2 * (half + 2)
            top = y + 2 + gap + number % 2 * (1 + len(card.steps[0].lines) + gap)
            _paint_step(
                canvas, Region(left, top, half, 1 + len(step.lines)), number + 1, step, look
            )
        canvas.fill(x, y + rows - len(foot), width, len(foot), inks["dark-red"])
        for row, text in enumerate(foot, y + rows - len(foot)):
            canvas.centre(row, [Span(text, inks["ivory"])], x, width)
        # Both follow the last step, which is the shortest.
        if gap:
            canvas.put(left, y + rows - len(foot) - 3, NO_INSURANCE, inks["black"], bold=True)
        else:
            for row, text in enumerate(
                [NO_INSURANCE, "", *wrap(card.evening.in_brief, half)], top + 2
            ):
                canvas.put(left, row, text, inks["black"], bold=True)


def _paint_step(canvas: Canvas, area: Region, number: int, step: Step, look: Look) -> None:
    """Paint a step's heading and lines, and its hand signal where there is room."""
    inks, x = look.inks, area.x
    canvas.fill(x, area.y, area.width, 1, inks["screen"])
    heading = move_span(step.move, f" {number} {step.move.upper()} ")
    canvas.write(x, area.y, [heading, Span(f" {step.signal}", inks["ivory"])])
    if area.width >= _WORDS + SIGNAL_WIDTH:
        paint_signal(canvas, Region(x, area.y + 1, SIGNAL_WIDTH, SIGNAL_ROWS), step.move, look)
        x += SIGNAL_WIDTH + 1
    for y, (hands, ups) in enumerate(step.lines, area.y + 1):
        canvas.put(x, y, hands, inks["black"])
        canvas.put(area.right - len(ups), y, ups, inks["dark-red"], bold=True)


class PocketCardScreen(Page):
    HEADING = "Pocket card"
    BINDINGS = [*keys.POCKET_CARD]

    def __init__(self, stop: Stop) -> None:
        """Show the card on the cloth of this stop."""
        super().__init__(stop.table_rules)
        self.card = CardOnTheTable(stop.place)
        self.interlude, self.card.display = Interlude(stop.place, "Writing your card…"), False

    def body(self) -> ComposeResult:
        yield from (self.interlude, self.card)

    def on_mount(self) -> None:
        work = partial(pocket_card, stop_if_cancelled)
        self.in_background(work, self._show, failed=self.action_back, if_slow=lambda: None)

    def _show(self, card: PocketCard) -> None:
        self.table_rules = card.rules
        self.interlude.display, self.card.display = False, True
        self.card.show(card)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return only_if(self.card.shown) if action == "save" else True

    def action_save(self) -> None:
        if card := self.card.shown:
            ask_to_save_card(self, _ABOUT, "pocket", lambda: pocket_page(card))
