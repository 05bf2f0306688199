"""Home's doors as they stand today, and the one thing to do next."""

from datetime import date
from itertools import chain
from typing import NamedTuple

from blackjack_tui.log.saved import SavedGame, saved_games
from blackjack_tui.modes import daily
from blackjack_tui.modes.catalogue import title_of, unfinished_game
from blackjack_tui.modes.tour.journey import read_journey
from blackjack_tui.modes.tour.stop import Stop, all_stops
from blackjack_tui.progress import OnProgress
from blackjack_tui.settings import Settings
from blackjack_tui.text import counted
from blackjack_tui.ui.felt.art.emblems import EMBLEMS, calendar_leaf
from blackjack_tui.ui.home.doors import Door
from blackjack_tui.words.outcome import net_result

_ABOUT = {
    "tables": "Sit at a table, alone or with friends and bots.",
    "tour": "Learn the game from your first hand, a stop at a time.",
    "daily": "Ten hands a day, the same for everyone.",
    "trainer": "Practise the right moves until you know them by heart.",
    "statistics": "See how well you play, and look back at your games.",
    "workshop": "For card counters: a plan, drills and a simulator.",
}


class NextUp(NamedTuple):
    doors: list[Door]
    lead: Door
    unfinished: SavedGame | None = None


def _doors(stars: str = "", streak: str = "") -> list[Door]:
    return [
        Door(key, name, _ABOUT[key], status, emblem, cloth)
        for key, name, status, emblem, cloth in (
            ("tables", "Play", "", EMBLEMS["cards"], "vegas"),
            ("tour", "The Tour", stars, EMBLEMS["journey"], "tourist"),
            ("daily", daily.TABLE, streak, calendar_leaf(daily.today().day), daily.TABLE),
            ("trainer", "Trainer", "", EMBLEMS["target"], "single-deck"),
            ("statistics", "Progress", "", EMBLEMS["bars"], "european"),
            ("workshop", "Workshop", "", EMBLEMS["toolbox"], "moon-base"),
        )
    ]


def while_reading() -> NextUp:
    return NextUp(_doors("…", "…"), Door("tables", "Play", _ABOUT["tables"], "choose a table"))


def next_up(settings: Settings, on_progress: OnProgress) -> NextUp:
    games = saved_games(on_progress=on_progress)
    latest = next(games, None)
    unfinished = unfinished_game(chain([latest], games)) if latest else None
    journey, played = read_journey(on_progress), daily.days_played(on_progress)
    stop, today = journey.next_stop, played.get(daily.today())
    # Counting is offered only to those who have gone looking for it.
    wanted = stop and (journey.knows(stop) or not stop.counting)
    # Someone who knows the game and has not begun the Tour is offered today's shoe first.
    is_touring = journey.begun or settings.level == "new"
    is_due = today is not False if is_touring else today and settings.level != "counting"
    if unfinished and unfinished == latest:
        lead = _continue(unfinished)
    elif stop and wanted and is_due:
        lead = _tour(stop)
    elif not today:
        lead = Door("daily", daily.TABLE, _ABOUT["daily"], "today's ten hands")
    else:
        lead = while_reading().lead
    stars = sum(journey.stars.values())
    return NextUp(_doors(f"{stars} ★" if stars else "", _streak(played)), lead, unfinished)


def _continue(game: SavedGame) -> Door:
    saved = game.summary
    so_far = f"{counted(saved.rounds, 'round')}, {net_result(saved.net, betting=saved.betting)}"
    return Door("resume", f"Continue {title_of(saved)}", "Your cards are as you left them.", so_far)


def _tour(stop: Stop) -> Door:
    name = f"Stop {all_stops().index(stop) + 1}, {stop.place}"
    return Door("tour", name, "Your next stop on the Tour.", stop.topic.lower())


def _streak(played: dict[date, bool]) -> str:
    run, done = daily.streak(played), played.get(daily.today())
    return f"{'✓ ' if done else ''}streak {run}" if run else "✓ done" if done else "new today"
