"""The Tower as a mode: how a climb starts, and what the Tower rules on its log."""

import re
from functools import partial
from pathlib import Path

from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.judging.standards import Preferences
from blackjack_tui.log.header import Header
from blackjack_tui.log.new_game import NewGame, new_game
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import Occasion
from blackjack_tui.log.stored_climb import Ruling
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.mode import Mode
from blackjack_tui.notation.commands import OfferTaken
from blackjack_tui.strategy.strategies import PERFECT
from blackjack_tui.tower import referee
from blackjack_tui.tower.code import Code, fresh_code
from blackjack_tui.tower.content import content
from blackjack_tui.tower.ending import climb_in
from blackjack_tui.tower.history import rulings_told

TABLE = "The Tower"
LOG_PREFIX = "tower-"


def start_climb(code: Code, name: str, log: Path | None) -> NewGame:
    rules = referee.opening_rules(content().book(code.level, code.sets))
    occasion = Occasion("tower", f"{code.level}-{code.sets}")
    return new_game(TABLE, Setup(rules, (Player(name),), code.seed), occasion, log)


def new_climbs_path() -> Path:
    return new_path(LOG_PREFIX)


def code_in(header: Header) -> Code | None:
    """The code of the climb that a log holds, or None if it holds another game."""
    occasion = header.occasion
    named = _level_and_sets(occasion.name) if occasion and occasion.kind == "tower" else None
    return Code(*named, header.setup.seed) if named else None


def _level_and_sets(name: str) -> tuple[int, int] | None:
    parts = re.fullmatch(r"([1-9])-([1-9])", name)
    return (int(parts[1]), int(parts[2])) if parts else None


def tower_mode(name: str, _preferences: Preferences) -> Mode | None:
    if (named := _level_and_sets(name)) is None:
        return None
    level, sets = min(named[0], len(content().levels)), named[1]
    return Mode(
        heading=f"{TABLE}, level {named[0]}",
        label="climb",
        aids=("bought-hint",),
        standard=PERFECT,
        objection=lambda timeline, command: referee.objection(climb_in(timeline), command),
        ruling_due=partial(_ruling_due, level, sets),
        ruling_on_an_offer=_ruling_on_an_offer,
        ruling_on_a_hint=lambda timeline: referee.ruling_on_a_hint(climb_in(timeline)),
        completed=lambda timeline, command: referee.completed(climb_in(timeline), command),
        next_game=partial(_another_climb, level, sets),
        told_in_replay=rulings_told,
        branch_name="Tower practice",
        screen="climb",
        review_screen="climbs-end",
        may_be_counted=False,
        place="tower",
        continued_from_home=True,
        in_statistics=False,
        lost_with_it="its score, and what it unlocked",
    )


def _ruling_due(level: int, sets: int, timeline: Timeline) -> Ruling | None:
    if climb := timeline.climb:
        return referee.ruling_on_the_last_move(climb, timeline)
    return referee.first_ruling(content().book(level, sets), timeline.header.setup.seed)


def _ruling_on_an_offer(timeline: Timeline, taken: OfferTaken) -> Ruling:
    return referee.ruling_on_an_offer(climb_in(timeline), timeline.header.setup.seed, *taken)


def _another_climb(level: int, sets: int, header: Header) -> NewGame:
    return start_climb(fresh_code(level, sets), header.setup.seats[0].name, new_climbs_path())
