"""The screen for all of a player's games together."""

from functools import partial

from textual.app import ComposeResult

from blackjack_tui.engine.money import money
from blackjack_tui.review.luck import Occurrences
from blackjack_tui.strategy.rows import Cell
from blackjack_tui.text import counted
from blackjack_tui.training.statistics import RoundsKeptApart, Statistics, gather
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page, only_if
from blackjack_tui.ui.chart.screen import GridScreen
from blackjack_tui.ui.kit.canvas import Line, Span, accented, muted
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.notes import Notes, Working
from blackjack_tui.ui.kit.plot import Plot

_CLEAN = Span("✓", "white", "green")
_SOME = Span("n", "black", "gold")
_MOSTLY = Span("n", "white", "red", bold=True)


def _row(name: str, figure: str, note: str = "") -> Line:
    return [
        muted(f"{name:<14}"),
        Span(figure, bold=True),
        muted(f"  {note}"),
    ]


def _apart(name: str, found: RoundsKeptApart) -> list[Line]:
    right = f"{sum(found.verdicts) / len(found.verdicts):.1%} right, " if found.verdicts else ""
    row = _row(name, counted(found.rounds, "round"), right + money(found.net, signed=True))
    return [row] if found.rounds else []


def _against_chance(name: str, found: Occurrences) -> Line:
    low, high = found.usual_range
    verdict = "" if low <= found.seen <= high else ": unusual"
    return _row(name, f"{found.seen:,} in {found.trials:,}", f"expect {low:,} to {high:,}{verdict}")


class StatisticsScreen(Page):
    HEADING = "Statistics"
    DEFAULT_CSS = "StatisticsScreen Notes { height: auto; min-height: 11; }"
    BINDINGS = [*keys.STATISTICS]

    def __init__(self) -> None:
        super().__init__()
        self.notes, self.plot = Notes(), Plot(ascii_only=self.app.ascii_only)
        self.working = Working("Reading games")
        self.statistics: Statistics | None = None

    def body(self) -> ComposeResult:
        yield from (self.working, self.notes, self.plot)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "next_seat":
            return self.statistics is not None and len(self.statistics.players) > 1
        return only_if(self.statistics) if action == "heat_map" else True

    def on_mount(self) -> None:
        self._gather(self.app.player)

    def _gather(self, player: str) -> None:
        self.plot.visible, self.statistics, self._player = False, None, player
        self.top_bar.show(self.HEADING, player)
        self.notes.show()
        progress = self.reporter(self.working.show)
        self.in_background(partial(gather, self.app.preferences, progress, player), self._show)

    def action_next_seat(self) -> None:
        if self.statistics:
            self._gather(cycled(self.statistics.players, self._player, 1))

    def _show(self, found: Statistics) -> None:
        if found.players and self._player not in found.players:
            self._gather(found.players[0])
            return
        self.statistics = found
        self.working.finish()
        self.refresh_bindings()
        apart = [
            *_apart("With help", found.helped),
            *_apart("Tour, daily", found.set_hands),
        ]
        if found.games_left_out:
            left_out = counted(found.games_left_out, "game")
            apart.append(_row("Not counted", left_out, "such as lessons and branches"))
        if not found.rounds:
            played = found.helped.rounds or found.set_hands.rounds
            first = (
                "No round on your own at an ordinary table yet."
                if played
                else "Play a few rounds first."
            )
            self.notes.show((), *apart, *([()] if apart else []), Span(first))
            return
        decisions, streak = len(found.verdicts), counted(found.longest_streak, "win")
        accuracy = f"{sum(found.verdicts) / decisions:.1%}" if decisions else "none yet"
        self.notes.show(
            (),
            _row("Played", f"{counted(found.rounds, 'round')} in {counted(found.games, 'game')}"),
            _row(
                "Results",
                money(found.net, signed=True),
                f"{found.won:,} won, {found.lost:,} lost, {found.tied:,} tied",
            ),
            _row("Records", f"{money(found.biggest_win)} in a round, {streak} in a row"),
            _row("Accuracy", accuracy, f"of {counted(decisions, 'decision')}"),
            _against_chance("Blackjacks", found.naturals),
            _against_chance("Dealer busts", found.dealer_busts),
            *apart,
            (),
            accented("ACCURACY OVER TIME, by decisions made" if decisions else ""),
        )
        if decisions:
            self.plot.visible = True
            self.plot.show(partial(self._draw, found))

    def _draw(self, found: Statistics) -> None:
        shares = found.accuracy_over_time(30)
        made = [len(found.verdicts) * n / len(shares) for n in range(len(shares) + 1)]
        self.plot.line(made, [shares[0], *shares], "text-accent", dotted=False)
        self.plot.ticks(made, [min(*shares, 0.9), 1], "{:.0%}".format, 0.9)

    async def action_heat_map(self) -> None:
        found = self.statistics
        if found is None:
            return

        def mark(cell: Cell) -> Span:
            errors, faced = found.errors[str(cell)], found.faced[str(cell)]
            if not errors:
                return _CLEAN if faced else Span("·", "faint")
            return (_MOSTLY if 2 * errors > faced else _SOME)._replace(text=str(min(errors, 99)))

        legend = [
            [_CLEAN._replace(text=" ✓ always right ")],
            [_SOME._replace(text=" n errors, some right ")],
            [_MOSTLY._replace(text=" n errors, mostly wrong ")],
        ]
        await self.app.push_screen(GridScreen("Errors by hand and up card", mark, legend))
