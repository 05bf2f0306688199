"""What the plan earns, what the player earns with their own errors, and what to fix first."""

from textual.app import ComposeResult

from blackjack_tui.counting.players_plan import is_worth_counting
from blackjack_tui.modes.scorecard import Lights, News
from blackjack_tui.text import counted
from blackjack_tui.training.error_prices import (
    NAMES,
    ErrorPrices,
    Price,
    answers_needed,
    evidence_of,
    price_errors,
)
from blackjack_tui.training.results import load_progress
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.fields import StudyTablePicker
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Canvas, Span, muted
from blackjack_tui.ui.kit.notes import Working
from blackjack_tui.ui.review.headline import ADDING_UP, Headline
from blackjack_tui.ui.trainer.starting import start_drill
from blackjack_tui.words.worth import amount

_BAR, _WITHOUT_A_BAR = 18, 52


class PriceList(Panel[ErrorPrices]):
    DEFAULT_CSS = "PriceList { height: 8; }"
    paper = "panel"

    def __init__(self, unit: int) -> None:
        super().__init__()
        self._unit = unit

    def paint_shown(self, canvas: Canvas, prices: ErrorPrices, look: Look) -> None:
        bar = min(_BAR, canvas.width - _WITHOUT_A_BAR - 4)
        x, worst = (
            (canvas.width - _WITHOUT_A_BAR - bar) // 2,
            max(prices.priced.values(), default=0),
        )
        canvas.put(
            x, 1, f"  {'SKILL':<16}{'RIGHT':<20}LOST IN 100 ROUNDS", "text-accent", bold=True
        )
        for y, price in enumerate(prices.skills, 2):
            first = price.skill == prices.to_fix
            canvas.put(x, y, f"{'▶' if first else ' '} {NAMES[price.skill]}", bold=first)
            canvas.write(x + 18, y, self._figures(price))
            if price.cost and worst > 0:
                canvas.put(
                    x + _WITHOUT_A_BAR, y, "■" * round(bar * price.cost / worst), "text-error"
                )

    def _figures(self, price: Price) -> list[Span]:
        asked, right = price.record.asked, price.record.right
        if price.cost is None:
            return [muted(f"needs {counted(answers_needed(price.skill) - asked, 'more answer')}")]
        cost = amount(self._unit * price.cost, signed=False)
        return [Span(f"{f'{right:,} of {asked:,}':<20}"), Span(f"{cost:>12}", bold=True)]


class ErrorsScreen(Page):
    BINDINGS = [*keys.ERRORS]

    def __init__(self) -> None:
        super().__init__()
        self._table = table = StudyTablePicker(self.app, only=is_worth_counting).table
        self.table_rules = table.rules
        self.headline, self.list = Headline(table.name, ADDING_UP), PriceList(table.rules.min_bet)
        self.working, self.buttons = Working("Reading your games"), Buttons()
        self.top_bar.show("Price of errors", f"{self.app.plan.system.name}, {table.name}")

    def body(self) -> ComposeResult:
        yield from (self.headline, self.working, self.list, self.buttons)

    def on_screen_resume(self) -> None:
        rules, plan, player = self.table_rules, self.app.plan_at(self._table.key), self.app.player
        progress = self.reporter(self.working.show)

        def work() -> ErrorPrices:
            evidence = evidence_of(plan, player, load_progress()[0], progress)
            return price_errors(rules, plan.at(rules, progress), evidence, plan.pace.others)

        self.in_background(work, self._show)

    @property
    def _to_drill(self) -> str | None:
        """What costs most; or else what is least known."""
        if (prices := self.list.shown) is None:
            return None
        return prices.to_fix or min(prices.skills, key=lambda price: price.record.asked).skill

    def _show(self, prices: ErrorPrices) -> None:
        self.list.show(prices)
        self.working.finish()
        self.headline.show(self._news(prices))
        name = NAMES[self._to_drill or ""].lower()
        self.buttons.show([KeyButton(f"Drill: {name}", "drill-it", "gold")])

    def _news(self, prices: ErrorPrices) -> News:
        planned, own = (
            amount(self.table_rules.min_bet * won) for won in (prices.planned, prices.own)
        )
        if not prices.priced:
            too_little = "There is too little of your own play to price. Drill, or practise a shoe."
            return News(Lights("?"), [f"The plan earns {planned} in 100 rounds.", too_little])
        lines = [f"In 100 rounds the plan earns {planned}, and you earn {own}."]
        lines.append(
            f"Fix first: {NAMES[prices.to_fix].lower()}." if prices.to_fix else "No errors yet."
        )
        if len(prices.priced) < len(prices.skills):
            lines[-1] += " Some skills are untested."
        faultless = prices.to_fix is None and len(prices.priced) == len(prices.skills)
        return News(Lights(own.replace("$", ""), prices.own > 0), lines, triumph=faultless)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return only_if(self._to_drill) if action == "drill" else True

    def action_drill(self) -> None:
        if drill := self._to_drill:
            start_drill(self, drill, self._table)
