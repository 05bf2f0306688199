"""A simulation as it runs, and its results."""

import time
from contextlib import closing

from msgspec import structs
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.counting.plan import Plan
from blackjack_tui.simulation import run
from blackjack_tui.simulation.report import Report
from blackjack_tui.simulation.trial import Trial
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.kit.canvas import Span, accented, muted
from blackjack_tui.ui.kit.notes import Notes, Working
from blackjack_tui.ui.kit.plot import Plot
from blackjack_tui.words.worth import currency

_FAN_ROUNDS = 20_000
_SECONDS_BETWEEN_DRAWINGS = 0.4


class SimulatorResults(Page):
    DEFAULT_CSS = """
    SimulatorResults #status, SimulatorResults Working { height: 2; }
    SimulatorResults #figures { height: auto; margin-bottom: 1; }
    SimulatorResults.-short #figures { margin: 0; }
    SimulatorResults #counts, SimulatorResults > Horizontal { height: 1fr; }
    """
    BINDINGS = [*keys.SIMULATION]

    def __init__(self, trial: Trial, plan: Plan | None, table: str) -> None:
        """Run the trial by that plan, or without one by basic strategy."""
        super().__init__(trial.rules)
        self.status, self.figures, self.counts = (
            Notes(id=name) for name in ("status", "figures", "counts")
        )
        self.edges, self.fan = (Plot(ascii_only=self.app.ascii_only) for _ in range(2))
        self.plots = Horizontal(self.edges, self.fan)
        self.working = Working("Simulating")
        self.report: Report | None = None
        self.running = True
        self._trial, self._plan, self._bankroll = trial, plan, self.app.settings.bankroll
        self._latest: Report | None = None
        self.top_bar.show(f"Simulator: {table}", plan.system.name if plan else BASIC.name)

    def body(self) -> ComposeResult:
        yield from (self.working, self.status, self.figures, self.plots, self.counts)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "stop" or self.running

    def on_mount(self) -> None:
        self.counts.display = self.plots.visible = False
        self.status.show(muted("Warming up. The first run compiles, which takes some seconds."))
        self.in_background(self._simulate, lambda _: self.action_stop())

    def _simulate(self) -> None:
        if not run.has_kernel():
            self.call_later(self.app.tell, run.SLOW_NOTICE, 15)
        if self._plan:
            strategy = self._plan.at(self.table_rules, stop_if_cancelled)
            self._trial = structs.replace(self._trial, strategy=strategy)
        due = 0.0
        with closing(run.simulate(self._trial)) as reports:
            for self._latest in reports:
                stop_if_cancelled()
                if time.monotonic() >= due:
                    due = time.monotonic() + _SECONDS_BETWEEN_DRAWINGS
                    self.call_later(self._show_while_running)

    def _show_while_running(self) -> None:
        if self.running:
            self._show()

    def _show(self) -> None:
        report = self.report = self._latest
        done = report.rounds if report else 0
        self.working.display, self.status.display = self.running, not self.running
        if self.running:
            self.working.show(done, self._trial.rounds)
        else:
            ending = "Done." if done == self._trial.rounds else "Stopped early."
            self.status.show(
                [
                    accented(ending),
                    muted(" ± is one standard error."),
                ]
            )
        if report:
            figures = [*report.figures(self._bankroll), *report.side_bet_figures()]
            self.figures.show(
                *([muted(f"{name:<20}"), Span(text, bold=True)] for name, text in figures)
            )
            self.counts.show(*([Span(row)] for row in report.count_table()))
            self.plots.visible = True
            self.edges.show(lambda: self._draw_edges(report))
            self.fan.show(lambda: self._draw_fan(report))

    def _draw_edges(self, report: Report) -> None:
        plot, found = self.edges, report.by_count()
        counts = [each.true_count for each in found]
        ends = [edge.value + side * edge.error for _, _, edge in found for side in (-1, 1)]
        plot.plt.title(f"Edge by {self._trial.strategy.system.count_name}")
        plot.line([counts[0], counts[-1]], [0, 0], "faint", dotted=True)
        reach = max(map(abs, ends))
        for count, _, (edge, error) in found:
            # A bar shorter than a row would come out lopsided.
            if error * plot.size.height > reach:
                plot.plt.plot(
                    [count] * 2,
                    [edge - error, edge + error],
                    color=plot.rgb("foreground"),
                    marker="│",
                )
        plot.plt.scatter(
            counts, [each.edge.value for each in found], color=plot.rgb("text-accent"), marker="●"
        )
        plot.ticks(counts, [-reach, reach], lambda edge: f"{edge:+.1%}" if edge else "0", 0)

    def _draw_fan(self, report: Report) -> None:
        plot, unit = self.fan, self._trial.unit
        rounds = range(0, _FAN_ROUNDS + 1, _FAN_ROUNDS // 50)
        plot.plt.title("Bankroll: 5% to 95%")
        reached: list[float] = []
        for quantile in (0.05, 0.25, 0.75, 0.95, 0.5):
            dollars = [
                unit * report.likely_bankroll(self._bankroll / unit, n, quantile) for n in rounds
            ]
            plot.line(
                rounds,
                dollars,
                "text-accent" if quantile == 0.5 else "foreground-muted",
                dotted=quantile != 0.5,
            )
            reached += dollars
        sign = currency(self._trial.rules.betting)
        plot.ticks(rounds, reached, lambda sum_: f"{sign}{sum_:,.0f}", self._bankroll)

    def action_stop(self) -> None:
        if self.running:
            self.running = False
            self.workers.cancel_node(self)
            self._show()
            self.refresh_bindings()

    def action_switch(self) -> None:
        self.counts.display = self.plots.display
        self.plots.display = self.figures.display = not self.counts.display
