"""Starting a stop's lesson and its game, and the stars, which are read from their logs."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from blackjack_tui.engine.cards import PACK
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.engine.shoe import shuffled
from blackjack_tui.errors import BlackjackError
from blackjack_tui.game.game import Game, begin, fresh_seed
from blackjack_tui.judging.decisions import items_of
from blackjack_tui.judging.marks import STARS_AT, marks_by_round, stars_for
from blackjack_tui.log.reader import read_log
from blackjack_tui.log.saved import new_path, saved_games
from blackjack_tui.log.stored import Occasion
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.openings import openings
from blackjack_tui.modes.tour.stop import HANDS_IN_AN_EVENING, Stop, all_stops, find_stop
from blackjack_tui.modes.tour.taught import taught_at
from blackjack_tui.notation.cards import arranged_cards
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.review.review import Review
from blackjack_tui.storage.cache import cached, stamp_of

_PREFIX = "tour-"


def start_lesson(stop: Stop, name: str) -> Game:
    rules = stop.rules_with({**stop.lesson_rules, "rounds": len(stop.lesson)})
    if stop.counting:
        # A count runs on, so the hands follow each other in one shoe.
        cards = arranged_cards(" ".join(hand.cards for hand in stop.lesson), rules)
        setup = Setup(rules, (Player(name),), fresh_seed(), cards)
    else:
        tops = tuple(arranged_cards(hand.cards, rules) for hand in stop.lesson)
        setup = Setup(
            structs.replace(rules, penetration=0), (Player(name),), fresh_seed(), (), tops
        )
    return begin(stop.place, setup, Occasion("lesson", stop.key), new_path(_PREFIX))


def start_game(stop: Stop, name: str, seed: int | None = None) -> Game:
    rules, seed = stop.table_rules, fresh_seed() if seed is None else seed
    bots = (Player(bot, bot=True) for bot in stop.bots if bot.casefold() != name.casefold())
    shoes = stop.counting.shoes if stop.counting else ()
    shoe = shuffled(PACK * rules.decks, shoes[seed % len(shoes)], 0) if shoes else ()
    tops = openings(rules, list(stop.leaning), seed)
    setup = Setup(rules, (Player(name), *bots), seed, tuple(shoe), tops)
    return begin(stop.place, setup, Occasion("stop", stop.key), new_path(_PREFIX))


def marks_at(stop: Stop, timeline: Timeline) -> list[bool]:
    """Where cards are counted, a hand is right only with its bet, and the count given after it."""
    marks = marks_by_round(timeline, 0, taught_at(stop))
    if stop.counting:
        plan, state = stop.counting.plan.at(stop.table_rules), timeline.state
        for item in items_of(timeline, 0, plan, with_moves=False):
            if item.round < state.round or not state.in_round:
                marks[item.round] = marks.get(item.round, True) and not item.fault
    return [marks[number] for number in sorted(marks)]


class Journey(NamedTuple):
    """By each stop's key: its best stars, and its latest log if that is unfinished."""

    stars: dict[str, int]
    unfinished: dict[str, Path]
    lessons_done: set[str]

    @property
    def begun(self) -> bool:
        return bool(self.stars or self.unfinished or self.lessons_done)

    def is_open(self, stop: Stop) -> bool:
        """A star opens the next stop, and all those before, for someone who skipped ahead."""
        number = all_stops().index(stop)
        return number == 0 or any(self.stars.get(each.key) for each in all_stops()[number - 1 :])

    def knows(self, stop: Stop) -> bool:
        return stop.key in self.lessons_done or stop.key in self.stars

    @property
    def furthest(self) -> Stop:
        return [stop for stop in all_stops() if self.is_open(stop)][-1]

    @property
    def stars_told(self) -> str:
        won = sum(self.stars.values())
        return f"{won} of {len(STARS_AT) * len(all_stops())} ★" if won else ""

    @property
    def next_stop(self) -> Stop | None:
        """The one after the furthest with a star; after the last, one that lacks stars."""
        if not self.stars.get(self.furthest.key):
            return self.furthest
        return next((s for s in all_stops() if self.stars.get(s.key, 0) < len(STARS_AT)), None)

    def go_on(self, stop: Stop, name: str) -> Game:
        if stop.key in self.unfinished:
            return Game.open(self.unfinished[stop.key])
        return start_game(stop, name) if self.knows(stop) else start_lesson(stop, name)


def journey(on_progress: OnProgress = unwatched) -> Journey:
    found, met = Journey({}, {}, set()), set()
    for game in saved_games(_PREFIX, on_progress):
        occasion = game.summary.occasion
        if occasion is None or (stop := find_stop(occasion.name)) is None:
            continue
        if not game.summary.over:
            if stop.key not in met:
                found.unfinished[stop.key] = game.path
        elif occasion.kind == "lesson":
            found.lessons_done.add(stop.key)
        else:
            with suppress(BlackjackError):
                stars = _stars_in(game.path, stop)
                found.stars[stop.key] = max(stars, found.stars.get(stop.key, 0))
        met.add(stop.key)
    return found


def _stars_in(path: Path, stop: Stop) -> int:
    def count() -> int:
        return stars_for(marks_at(stop, read_log(path).whole()))

    return cached(int, ("stars", path), count, stamp=stamp_of(path))


def evening_costs(review: Review) -> tuple[int, int]:
    """In whole dollars as cents: for perfect play, and with this game's mistakes at its rate."""
    scale = HANDS_IN_AN_EVENING / max(1, review.rounds)
    perfect, own = -review.table * scale, -(review.table + review.skill) * scale
    return round(perfect) * DOLLAR, round(own) * DOLLAR
