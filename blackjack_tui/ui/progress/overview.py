"""The first page of Progress: all of a player's play, at a glance."""

from functools import partial

from textual.app import ComposeResult

from blackjack_tui.counting.players_plan import players_table
from blackjack_tui.judging.standards import Preferences
from blackjack_tui.modes import daily
from blackjack_tui.modes.scorecard import Lights, News
from blackjack_tui.modes.tour.journey import read_journey
from blackjack_tui.modes.tower.collection import read_collection
from blackjack_tui.progress import OnProgress
from blackjack_tui.puzzles.record import load_record
from blackjack_tui.tables.table_file import is_ordinary
from blackjack_tui.text import counted
from blackjack_tui.training.readiness import readiness
from blackjack_tui.training.repertoire import read_repertoire
from blackjack_tui.training.statistics import Statistics, gather
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.kit.cycling import cycled
from blackjack_tui.ui.kit.notes import Working
from blackjack_tui.ui.progress.dashboard import Dashboard
from blackjack_tui.ui.progress.pages import ProgressPage
from blackjack_tui.ui.review.headline import ADDING_UP, Headline


def _news(found: Statistics, earned: list[str]) -> News:
    verdicts, rounds = found.all_verdicts, counted(found.all_rounds, "round")
    helped = ", with help" if found.helped.verdicts and not verdicts else ""
    if not (verdicts := verdicts or found.helped.verdicts):
        return News(
            Lights("?"),
            ["Play a few rounds at a table, and they will show here.", " · ".join(earned)],
        )
    right = f"{sum(verdicts):,} of {counted(len(verdicts), 'move')} right{helped}, in {rounds}"
    lights = Lights(f"{100 * sum(verdicts) // len(verdicts)}%")
    return News(lights, [right, " · ".join(earned)], triumph=all(verdicts))


def _read(
    preferences: Preferences, player: str, on_progress: OnProgress
) -> tuple[Statistics, News]:
    found, stars = gather(preferences, on_progress, player), read_journey(on_progress).stars_told
    run = daily.streak(daily.days_played(on_progress))
    earned = [stars] if stars else []
    earned += [f"Streak {run}"] * bool(run)
    earned += [f"Puzzles {record.told}"] if (record := load_record()[0]).answers else []
    if climbs := read_collection(on_progress).results.values():
        earned.append(f"{counted(sum(each.cleared for each in climbs), 'floor')} cleared")
    rules = players_table(preferences.settings, is_ordinary).rules
    hands = read_repertoire(rules, preferences, player, on_progress)
    news = _news(found, earned)
    ready = [readiness(hands).told] if hands.memories else []
    return found, news._replace(lines=[*filter(None, news.lines), *ready])


class Overview(ProgressPage):
    BINDINGS = [*keys.OVERVIEW]

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.dashboard = Headline("european", ADDING_UP), Dashboard()
        self.working = Working("Reading games")
        self.statistics: Statistics | None = None

    def body(self) -> ComposeResult:
        yield from (self.headline, self.working, self.dashboard)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "next_seat" or len(self.statistics.players if self.statistics else ()) > 1

    def on_mount(self) -> None:
        self._gather(self.player)

    def _gather(self, player: str) -> None:
        self.statistics, self.player = None, player
        progress = self.reporter(self.working.show)
        self.in_background(partial(_read, self.app.preferences, player, progress), self._show)

    def action_next_seat(self) -> None:
        if self.statistics:
            self._gather(cycled(self.statistics.players, self.player, 1))

    def _show(self, read: tuple[Statistics, News]) -> None:
        found, news = read
        if found.players and self.player not in found.players:
            self._gather(found.players[0])
            return
        self.statistics = found
        self.working.finish()
        self.top_bar.show(self.HEADING, self.player if len(found.players) > 1 else "")
        self.headline.show(news)
        self.dashboard.show(found)
        self.refresh_bindings()
