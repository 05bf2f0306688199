"""The entries above Home's tables, and which of them to lead with."""

from datetime import date
from itertools import chain
from typing import NamedTuple

from blackjack_tui.log.saved import SavedGame, saved_games
from blackjack_tui.modes import daily
from blackjack_tui.modes.catalogue import unfinished_game
from blackjack_tui.modes.tour.journey import Journey, read_journey
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.progress import OnProgress
from blackjack_tui.settings import Settings
from blackjack_tui.text import counted
from blackjack_tui.ui.home.preview import Entry
from blackjack_tui.words.outcome import net_result


class NextUp(NamedTuple):
    """Home's first entries. `lead` is the id of one's key, or of the first table's."""

    entries: list[Entry]
    lead: str
    unfinished: SavedGame | None


def next_up(settings: Settings, on_progress: OnProgress) -> NextUp:
    games = saved_games(on_progress=on_progress)
    latest = next(games, None)
    unfinished = unfinished_game(chain([latest], games)) if latest else None
    journey, played = read_journey(on_progress), daily.days_played(on_progress)
    entries = [_tour(journey), _daily(played), _MATCH]
    touring = journey.next_stop is not None and (journey.begun or settings.level == "new")
    if unfinished and unfinished == latest:
        lead = "resume"
    elif played.get(daily.today()) is False:
        lead = "daily"
    elif touring:
        lead = "tour"
    else:
        lead = "table-1" if played.get(daily.today()) else "daily"
    return NextUp([_resume(unfinished), *entries] if unfinished else entries, lead, unfinished)


def _resume(game: SavedGame) -> Entry:
    saved = game.summary
    net = net_result(saved.net, betting=saved.betting)
    text = f"{saved.title}, {counted(saved.rounds, 'round')}, {net}"
    return Entry("resume", "Continue", saved.table, text, chips=saved.betting)


def _tour(journey: Journey) -> Entry:
    stop, stars = journey.next_stop, sum(journey.stars.values())
    if stop is None:
        return Entry(
            "tour",
            "The Tour",
            all_stops()[-1].place,
            "Every star is yours",
            f"{stars} ★",
            host=True,
        )
    text = f"Stop {all_stops().index(stop) + 1}, {stop.place}: {stop.topic.lower()}"
    if not journey.begun:
        text = "Learn the game from your first hand, in short stops"
    return Entry("tour", "The Tour", stop.place, text, f"{stars} ★" if stars else "", host=True)


def _daily(played: dict[date, bool]) -> Entry:
    today = daily.today()
    run, done = daily.streak(played), played.get(today)
    text = "Done. A new shoe comes tomorrow" if done else "Today's ten hands, the same for everyone"
    streak = f"Your streak is {counted(run, 'day')}." if run else ""
    return Entry("daily", daily.TABLE, daily.TABLE, text, "✓ done" if done else "new", facts=streak)


_MATCH = Entry("match", "Match", "european", "Ten or twenty hands against friends or bots")

_READING = "Reading your games…"
WHILE_READING = NextUp(
    [
        Entry("tour", "The Tour", "kitchen-table", _READING, "…", host=True),
        Entry("daily", daily.TABLE, daily.TABLE, _READING, "…"),
        _MATCH,
    ],
    "tour",
    None,
)
