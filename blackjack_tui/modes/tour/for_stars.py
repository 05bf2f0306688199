"""A stop's game for stars."""

from functools import partial

from blackjack_tui.engine.cards import PACK
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.engine.shoe import shuffled
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.judging.marks import (
    STARS_AT,
    marks_in_words,
    marks_of,
    right_for_a_star,
    stars_for,
)
from blackjack_tui.judging.standards import Preferences
from blackjack_tui.log.new_game import NewGame, fresh_seed, new_game
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import Occasion
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.mode import DRILL, PLAY_ON, RECOUNT, Mode, Remark, Scoring, Visit, WayOn
from blackjack_tui.modes.openings import openings
from blackjack_tui.modes.quiz import Quiz
from blackjack_tui.modes.scorecard import (
    Figures,
    Marks,
    News,
    Scorecard,
    Stars,
    figures_of,
    skills_of,
)
from blackjack_tui.modes.tour.stop import HANDS_IN_AN_EVENING, Stop, find_stop, stop_after
from blackjack_tui.modes.tour.taught import Taught, taught_at
from blackjack_tui.progress import OnProgress
from blackjack_tui.review.report import Review

LOG_PREFIX = "tour-"
# How a move is shown by hand, where the game is played as in a casino.
SIGNALS = {"hit": "Tap", "stand": "Wave", "double": "1 finger", "split": "2 fingers"}
_UNTAUGHT = "This hand comes later in the Tour, so do as you like: it does not count."


def start_game(stop: Stop, name: str, seed: int | None = None) -> NewGame:
    rules, seed = stop.table_rules, fresh_seed() if seed is None else seed
    bots = (Player(bot, bot=True) for bot in stop.bots if bot.casefold() != name.casefold())
    shoes = stop.counting.shoes if stop.counting else ()
    shoe = shuffled(PACK * rules.decks, shoes[seed % len(shoes)], 0) if shoes else ()
    tops = openings(rules, list(stop.leaning), seed)
    setup = Setup(rules, (Player(name), *bots), seed, tuple(shoe), tops)
    return new_game(stop.place, setup, Occasion("stop", stop.key), new_path(LOG_PREFIX))


def stop_mode(key: str, _preferences: Preferences) -> Mode | None:
    if (stop := find_stop(key)) is None:
        return None
    taught, quiz = taught_at(stop), None
    if stop.counting and (count := taught.counting):
        quiz = Quiz(
            stop.counting.quiz_every,
            count.system,
            count.judging,
            asks_true_count=bool(count.ramp.steps),
            reminder=stop.counting.reminder,
        )
    return Mode(
        standard=taught,
        quiz=quiz,
        remark=partial(_remark, stop, taught),
        labels=_signals if stop.unaided else lambda _: {},
        verdicts=not stop.unaided,
        marks_bets=True,
        hides_totals=stop.unaided,
        hides_cards_left=stop.unaided and quiz is not None,
        scoring=Scoring(partial(_scorecard, stop), partial(_choices, stop), quiz is not None),
        way_on=WayOn("My stars", "scorecard"),
        next_game=lambda header: start_game(stop, header.setup.seats[0].name),
        place="tour",
        lost_with_it="its stars",
    )


def _remark(stop: Stop, taught: Taught, timeline: Timeline) -> Remark | None:
    table = view(timeline.state)
    if not table.round:
        return Remark(stop.game)
    return Remark(_UNTAUGHT, aside=True) if table.hand and not taught.moves(table) else None


def _signals(table: TableView) -> dict[str, str]:
    buy_in = f"Buy in for {money(table.rules.bankroll * DOLLAR)}"
    return SIGNALS if table.round else SIGNALS | {"deal": buy_in}


def _scorecard(stop: Stop, timeline: Timeline, seat: int, on_progress: OnProgress) -> Scorecard:
    taught = taught_at(stop)
    sum_up = skills_of if stop.counting else figures_of
    details = sum_up(timeline, seat, taught, on_progress)
    marks = marks_of(timeline, seat, taught)
    stars, told = stars_for(marks), marks_in_words(marks)
    if timeline.state.phase != "over":
        return Scorecard(News(Marks(marks), [f"{told} so far", "The rest can wait."]), details)
    if stars < len(STARS_AT):
        needed = right_for_a_star(len(marks), stars + 1)
        told += f". {needed} earn {'another' if stars else 'a'} star."
    then = _what_next(stop, stars)
    if stop.unaided and isinstance(details, Figures):
        then = _an_evening(details.review)
    return Scorecard(News(Stars(stars), [told, then], triumph=stars == len(STARS_AT)), details)


def _what_next(stop: Stop, stars: int) -> str:
    if not stars:
        return f"{'Replay' if stop.counting else 'Drill'} what went wrong, and have another go."
    if following := stop_after(stop):
        return f"Next stop, {following.place}: {following.topic.lower()}"
    return "That is the whole Tour. Counting, on Home, goes on from here."


def evening_costs(review: Review) -> tuple[int, int]:
    """What an evening costs basic strategy, and play like this game's: whole dollars, in cents."""
    scale = HANDS_IN_AN_EVENING / max(1, review.rounds)
    perfect, own = -review.table * scale, -(review.table - review.lost_to_mistakes) * scale
    return round(perfect) * DOLLAR, round(own) * DOLLAR


def _an_evening(report: Review) -> str:
    perfect, own = map(money, evening_costs(report))
    evening = f"An evening of {HANDS_IN_AN_EVENING} hands"
    if perfect == own:
        return f"{evening} costs even you about {perfect}."
    return f"{evening} costs you {own}; perfect play, {perfect}."


def _choices(stop: Stop, table: TableView) -> tuple[WayOn, ...]:
    to_map = WayOn("The map", "leave")
    if table.phase != "over":
        return (PLAY_ON, to_map) if stop.counting else (to_map, PLAY_ON)
    if stop.counting:
        return to_map, RECOUNT
    pocket = [WayOn("Pocket card", Visit("pocket-card", stop))] if stop.unaided else []
    return to_map, WayOn("Again", "next-game"), DRILL, *pocket
