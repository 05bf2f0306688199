"""Questions that are answered with a move: basic strategy, and the index plays."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import ClassVar, NamedTuple

from msgspec import structs

from blackjack_tui.engine.cards import PACK, VALUES, rank_of, value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.pose import as_insurance_question, pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.view import TableView
from blackjack_tui.odds.chart_shape import FIRST_PAGE, UP_CARDS
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.strategy.counts import signed
from blackjack_tui.strategy.rows import INSURANCE, SECTIONS, Cell, Row, Section, cell_of
from blackjack_tui.strategy.strategies import BASIC, ChartStrategy, Strategy
from blackjack_tui.training.results import Progress, index_key
from blackjack_tui.training.statistics import Miss

BET = 10 * DOLLAR
# Both sides of three indices.
_AT_A_TIME = 6

Held = tuple[int, ...]
_INSURED_HANDS = ((8, 10), (9, 10), (10, 10), (5, 7))


class Topic(NamedTuple):
    """One thing to know, and the hands that can ask it.

    A hand that was missed in a game has that game's `rules`, and the moves that were `barred`.
    """

    key: str
    cell: Cell
    hands: tuple[Held, ...]
    answer: Move
    true_counts: tuple[int, ...] = ()
    rule: str = ""
    strategy: ChartStrategy = BASIC
    rules: Rules | None = None
    barred: tuple[Move, ...] = ()


class AtGivenCount(Strategy, frozen=True):
    """A counter's strategy where the count is told. No cards made it, so no odds can excuse."""

    strategy: ChartStrategy
    count: int

    yields_to_the_odds: ClassVar[bool] = False

    def moves(self, view: TableView) -> tuple[Move, ...]:
        return (self.strategy.move_at(view, self.count),)


class Question(NamedTuple):
    topic: Topic
    view: TableView
    true_count: int | None

    @property
    def standard(self) -> Strategy:
        count = self.true_count
        return BASIC if count is None else AtGivenCount(self.topic.strategy, count)


def _posed(
    rules: Rules, row: Row | None, cards: Sequence[str], up: str, barred: Sequence[Move] = ()
) -> TableView:
    view = pose(rules, cards, up, bet=BET if rules.betting else 0)
    if row == INSURANCE:
        return as_insurance_question(view)
    return structs.replace(
        view, legal=tuple(m for m in view.legal if m not in (Move.INSURE, *barred))
    )


def _example(rules: Rules, cell: Cell, held: Held, barred: Sequence[Move] = ()) -> TableView:
    return _posed(rules, cell.row, [rank_of(card) for card in held], rank_of(cell.up), barred)


def _key(cell: Cell, answer: Move) -> str:
    return f"{cell}: {answer}"


def _hands_by_row(rules: Rules, cards: int) -> dict[Row, tuple[Held, ...]]:
    rows: dict[Row, tuple[Held, ...]] = {}
    for held in combinations_with_replacement(VALUES, cards):
        ranks = [rank_of(card) for card in held]
        if total(ranks).points < 21:
            row = cell_of(_posed(rules, None, ranks, "2")).row
            rows[row] = (*rows.get(row, ()), held)
    return rows


def strategy_topics(
    rules: Rules, sections: Sequence[Section] = tuple(SECTIONS), on_progress: OnProgress = unwatched
) -> list[Topic]:
    basic, hands, topics = BASIC.at(rules, on_progress), _hands_by_row(rules, 2), []
    rows = [row for section in sections for row in SECTIONS[section] if row in hands]
    for cell in (Cell(row, up) for row in rows for up in UP_CARDS):
        answer = basic.move(_example(rules, cell, hands[cell.row][0]))
        topics.append(Topic(_key(cell, answer), cell, hands[cell.row], answer))
    return topics


def index_topics(rules: Rules, strategy: ChartStrategy) -> list[Topic]:
    """Both sides of each index that can decide a hand at this table."""
    by_row = [_hands_by_row(rules, 2), _hands_by_row(rules, 3)]
    by_row[0][INSURANCE] = _INSURED_HANDS
    topics = []
    for cell, move, index, otherwise, _ in strategy.indices:
        # Where surrender comes first with two cards, the index is asked with three.
        for hands in (rows[cell.row] for rows in by_row if cell.row in rows):
            view = _example(rules, cell, hands[0])
            below = strategy.move_at(view, index - 1)
            if strategy.move_at(view, index) is not move or below is not otherwise:
                continue
            rule = f"{move.capitalize()} at {signed(index)} or more; below that, {below}."
            for answer, near in ((move, (0, 0, 1, 2)), (below, (-1, -1, -2, -3))):
                counts = [index + n for n in near if strategy.move_at(view, index + n) is answer]
                key = index_key(strategy.system, f"{move} {_key(cell, answer)}")
                topics.append(Topic(key, cell, hands, answer, tuple(counts), rule, strategy))
            break
    return topics


def next_to_learn(topics: Sequence[Topic], progress: Progress) -> list[Topic]:
    """The topics that are mastered and the first few that are not, in their order."""
    unknown = [topic for topic in topics if not progress.of(topic.key).mastered]
    return [topic for topic in topics if topic not in unknown[_AT_A_TIME:]]


def topics_around(
    rules: Rules, cells: Collection[Cell], strategy: ChartStrategy | None
) -> list[Topic]:
    """The topics of these cells and their neighbours, so that the answer varies."""

    def near(topic: Topic, cell: Cell) -> bool:
        row, other = topic.cell.row, cell.row
        across = abs(UP_CARDS.index(topic.cell.up) - UP_CARDS.index(cell.up))
        return row.kind == other.kind and across + abs(row.number - other.number) <= 1

    by_count = (
        [topic for topic in index_topics(rules, strategy) if topic.cell in cells]
        if strategy
        else []
    )
    insurance = Cell(INSURANCE, 1)
    basic = [
        *strategy_topics(rules),
        Topic(_key(insurance, Move.DECLINE), insurance, _INSURED_HANDS, Move.DECLINE),
    ]
    return by_count + [topic for topic in basic if any(near(topic, cell) for cell in cells)]


def missed_topics(topics: Sequence[Topic], misses: Sequence[Miss]) -> list[Topic]:
    """The hands of these topics that had another answer where they were missed, as they were."""
    cells, keys = {topic.cell for topic in topics}, {topic.key for topic in topics}
    latest = {_key(miss.mistake.cell, miss.mistake.best): miss for miss in misses}
    others = (miss for key, miss in latest.items() if key not in keys)
    own = (miss for miss in others if miss.mistake.cell._replace(page=FIRST_PAGE) in cells)
    return list(filter(None, map(_as_missed, own)))


def _as_missed(miss: Miss) -> Topic | None:
    """The very hand, without the moves that a split or a short purse had ruled out."""
    cell, best, held = miss.mistake.cell, miss.mistake.best, tuple(map(value, miss.mistake.cards))
    barred = () if cell.row.kind == "pair" else (Move.SPLIT,)
    for more in ((), (Move.SURRENDER,), (Move.DOUBLE,), (Move.SURRENDER, Move.DOUBLE)):
        if BASIC.move(_example(miss.rules, cell, held, barred + more)) is best:
            return Topic(
                _key(cell, best), cell, (held,), best, rules=miss.rules, barred=barred + more
            )
    return None


def game_errors(topics: Sequence[Topic], misses: Sequence[Miss]) -> dict[str, int]:
    """How often each topic was missed in real games. A miss counts where the answer is the same."""
    errors = Counter(_key(miss.mistake.cell, miss.mistake.best) for miss in misses)
    return {topic.key: errors[topic.key] for topic in topics}


def ask(
    rules: Rules, topics: Sequence[Topic], progress: Progress, random: Random, last: Topic | None
) -> Question:
    choices = [topic for topic in topics if topic != last] or topics
    [topic] = random.choices(choices, [progress.of(topic.key).weight for topic in choices])
    pack = random.sample(PACK, len(PACK))
    held = random.choice(topic.hands)
    cards: list[str] = []
    for wanted in (topic.cell.up, *random.sample(held, len(held))):
        cards.append(min((card for card in pack if value(card) == wanted), key=cards.count))
    true_count = random.choice(topic.true_counts) if topic.true_counts else None
    view = _posed(topic.rules or rules, topic.cell.row, cards[1:], cards[0], topic.barred)
    return Question(topic, view, true_count)
