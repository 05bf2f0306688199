"""Questions that are answered with a move: basic strategy, and the index plays."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from msgspec import structs

from blackjack_tui.engine.cards import PACK, VALUES, rank_of, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.pose import as_insurance_question, pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.strategy import SECTIONS, UP_CARDS, basic_move, row_of
from blackjack_tui.study.counting import signed
from blackjack_tui.study.index_plays import (
    INDEX_PLAYS,
    INSURANCE_INDEX,
    hi_lo_move,
    indices_apply,
)
from blackjack_tui.study.progress import Progress
from blackjack_tui.study.review import cell_of

BET = 10 * DOLLAR

Held = tuple[int, ...]


class Topic(NamedTuple):
    """One thing to know, and the hands that can ask it."""

    key: str
    row: str
    up: int
    hands: tuple[Held, ...]
    answer: Move
    true_counts: tuple[int, ...] = ()
    rule: str = ""


class Question(NamedTuple):
    topic: Topic
    view: TableView
    true_count: int | None


def _posed(rules: Rules, row: str, cards: Sequence[str], up: str) -> TableView:
    view = pose(rules, cards, up, bet=BET * rules.betting)
    if row == "insurance":
        return as_insurance_question(view)
    return structs.replace(view, legal=tuple(m for m in view.legal if m is not Move.INSURE))


def _example(rules: Rules, row: str, held: Held, up: int) -> TableView:
    return _posed(rules, row, [rank_of(card) for card in held], rank_of(up))


def _hands_by_row(rules: Rules, cards: int) -> dict[str, tuple[Held, ...]]:
    rows: dict[str, tuple[Held, ...]] = {}
    for held in combinations_with_replacement(VALUES, cards):
        if total(map(rank_of, held)).points < 21:
            row = row_of(_example(rules, "", held, 2))
            rows[row] = (*rows.get(row, ()), held)
    return rows


def strategy_topics(rules: Rules, sections: Sequence[str] = tuple(SECTIONS)) -> list[Topic]:
    hands, topics = _hands_by_row(rules, 2), []
    for row in (f"{section} {number}" for section in sections for number in SECTIONS[section]):
        for up in UP_CARDS if row in hands else ():
            answer = basic_move(_example(rules, row, hands[row][0], up))
            topics.append(Topic(f"{cell_of(row, up)}: {answer}", row, up, hands[row], answer))
    return topics


def index_topics(rules: Rules) -> list[Topic]:
    """Both sides of each index that can decide a hand at this table."""
    if not indices_apply(rules):
        return []
    plays = [(play.row, play.up, play.move, play.index) for play in INDEX_PLAYS]
    by_row = [_hands_by_row(rules, 2), _hands_by_row(rules, 3)]
    if rules.insurance:
        plays.append(("insurance", 1, Move.INSURE, INSURANCE_INDEX))
        by_row[0]["insurance"] = ((8, 10), (9, 10), (10, 10), (5, 7))
    topics = []
    for row, up, move, index in plays:
        # Where surrender comes first with two cards, the index is asked with three.
        for hands in (rows[row] for rows in by_row if row in rows):
            view = _example(rules, row, hands[0], up)
            below = hi_lo_move(view, index - 1)
            if hi_lo_move(view, index) is not move or below is move:
                continue
            rule = f"{move.capitalize()} at {signed(index)} or more; below that, {below}."
            for answer, near in ((move, (0, 0, 1, 2)), (below, (-1, -1, -2, -3))):
                counts = [index + n for n in near if hi_lo_move(view, index + n) is answer]
                key = f"index {move} {cell_of(row, up)}: {answer}"
                topics.append(Topic(key, row, up, hands, answer, tuple(counts), rule))
            break
    return topics


def game_errors(topics: Sequence[Topic], errors: Mapping[str, int]) -> dict[str, int]:
    """Errors in real games, by chart cell, as errors by topic."""
    found = {topic.key: errors.get(cell_of(topic.row, topic.up), 0) for topic in topics}
    return {key: count for key, count in found.items() if count}


def ask(
    rules: Rules, topics: Sequence[Topic], progress: Progress, random: Random, last: Topic | None
) -> Question:
    choices = [topic for topic in topics if topic != last] or topics
    [topic] = random.choices(choices, [progress.of(topic.key).weight for topic in choices])
    pack = random.sample(PACK, len(PACK))
    held = random.choice(topic.hands)
    cards: list[str] = []
    for wanted in (topic.up, *random.sample(held, len(held))):
        cards.append(next(card for card in pack if value(card) == wanted and card not in cards))
    true_count = random.choice(topic.true_counts) if topic.true_counts else None
    return Question(topic, _posed(rules, topic.row, cards[1:], cards[0]), true_count)
