"""The price of a player's own errors. docs/counting.md gives the method."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import NamedTuple

from blackjack_tui.counting.outlook import Counts, outlook
from blackjack_tui.counting.plan import Plan, PlanChoice
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import BadFile
from blackjack_tui.judging.decisions import Item, items_of
from blackjack_tui.judging.judge import Standard
from blackjack_tui.log.reader import read_log
from blackjack_tui.log.records import Answer
from blackjack_tui.log.saved import SavedGame, saved_games
from blackjack_tui.log.stored import PRACTICE
from blackjack_tui.progress import OnProgress
from blackjack_tui.review.review import Mistake, review_file
from blackjack_tui.strategy.chart import chart_move
from blackjack_tui.training.results import Day, Progress, one_answer

# So that old habits drop out.
LATEST_GAMES, LATEST_DAYS = 20, 14
# Each skill by the drill that mends it, with the drills that tell of it.
_DRILLS = {
    "running": ("running", "deck", "shoe"),
    "true": ("true", "tray"),
    "bet": ("bet",),
    "indices": ("indices",),
    "strategy": (),
}
NAMES = {
    "running": "Running count",
    "true": "True count",
    "bet": "Bets",
    "indices": "Index plays",
    "strategy": "Basic strategy",
}


class Price(NamedTuple):
    """`cost` is in minimum bets per 100 rounds; None with too few answers."""

    skill: str
    record: Day
    cost: float | None


def answers_needed(skill: str) -> int:
    """To price it. Slips off the chart are rare and dear, so one of a few would swamp the rest."""
    return 200 if skill == "strategy" else 20


class Bill(NamedTuple):
    planned: float
    prices: list[Price]

    @property
    def priced(self) -> dict[str, float]:
        return {price.skill: price.cost for price in self.prices if price.cost is not None}

    @property
    def own(self) -> float:
        return self.planned - sum(self.priced.values())

    @property
    def to_fix(self) -> str | None:
        worst = max(self.priced, key=self.priced.__getitem__, default=None)
        return worst if worst and self.priced[worst] > 0 else None


class Evidence:
    def __init__(self, progress: Progress) -> None:
        def latest(drill: str) -> list[Day]:
            days = progress.days.get(drill, {})
            return [days[day] for day in sorted(days)[-LATEST_DAYS:]]

        self.records = {
            skill: reduce(Day.plus, (day for each in drills for day in latest(each)), Day())
            for skill, drills in _DRILLS.items()
        }
        # In games: what moves off the chart cost, by skill, and the opening bets of those games.
        self.lost: defaultdict[str, float] = defaultdict(float)
        self.staked = 0.0
        # Errors whose own cost is known: index plays made too soon, and bets at a practice table.
        self.too_soon = 0
        self.wrong_bets: list[Item] = []

    def add(self, skill: str, more: Day) -> None:
        self.records[skill] = self.records[skill].plus(more)

    def add_answer(self, skill: str, answer: Answer) -> None:
        self.add(skill, one_answer(answer.is_right, 0, abs(answer.given - answer.due)))


def evidence_of(
    choice: PlanChoice, player: str, progress: Progress, on_progress: OnProgress
) -> Evidence:
    evidence = Evidence(progress)
    own = (game for game in saved_games() if player in game.summary.seats)
    fair = (game for game in own if game.summary.occasion in (None, PRACTICE))
    games = list(islice(fair, LATEST_GAMES))
    for number, game in enumerate(games):

        def report(_done: int, _total: int, number: int = number) -> None:
            on_progress(number, len(games))

        report(0, 0)
        with suppress(BadFile):
            _add_game(evidence, game, game.summary.seats[player], choice, report)
    return evidence


def _add_game(
    evidence: Evidence, game: SavedGame, seat: int, choice: PlanChoice, on_progress: OnProgress
) -> None:
    practice = game.summary.occasion == PRACTICE
    timeline = read_log(game.path, on_progress=on_progress).whole() if practice else None
    review = review_file(game.path, seat, Standard("", choice), on_progress, timeline)
    slips = [m for m in review.mistakes if not m.helped and _chart_knew(review.rules, m)]
    too_soon = [m for m in slips if practice and m.index is not None]
    plain = [m for m in slips if not practice or m.index is None]
    if review.betting and review.verdicts:
        asked = len(review.verdicts)
        evidence.add("strategy", Day(asked, asked - len(plain)))
        evidence.add("indices", Day(len(too_soon)))
        evidence.too_soon += len(too_soon)
        evidence.lost["indices"] += sum(slip.cost for slip in too_soon)
        evidence.lost["strategy"] += sum(slip.cost for slip in plain)
        evidence.staked += review.staked * len(review.nets) / review.rounds
    if timeline is None:
        return
    for quiz in timeline.quizzes.values():
        evidence.add_answer("running", quiz.running)
        if quiz.true:
            evidence.add_answer("true", quiz.true)
    for item in items_of(timeline, seat, choice.at(review.rules)):
        if item.skill == "bets" or item.by_index:
            evidence.add("indices" if item.by_index else "bet", one_answer(not item.fault, 0))
        if item.off:
            evidence.wrong_bets.append(item)


def _chart_knew(rules: Rules, mistake: Mistake) -> bool:
    moves, cards = (mistake.best, mistake.played), len(mistake.cards)
    return mistake.index is None or mistake.best is chart_move(rules, mistake.cell, moves, cards)


def bill_for(rules: Rules, plan: Plan, evidence: Evidence) -> Bill:
    counts = plan.edges(rules)
    units, planned = plan.ramp.units, outlook(counts, plan.ramp.units)
    from_indices = sum(at.frequency * units(n) * at.from_indices for n, at in counts.items())
    bet = sum(at.frequency * units(count) for count, at in counts.items())
    decks_left = 1 if plan.system.per_deck else rules.decks * (1 - rules.penetration / 2)
    prices = []
    for skill, record in evidence.records.items():
        if skill == "true" and plan.system.per_deck:
            continue
        wrong, asked = record.asked - record.right, max(1, record.asked)
        cost = bet * evidence.lost[skill] / evidence.staked if evidence.staked else 0.0
        if skill == "indices":
            cost += from_indices * (wrong - evidence.too_soon) / max(1, asked - evidence.too_soon)
        elif skill == "bet":
            known = sum(item.off * _edge_near(counts, item.at) for item in evidence.wrong_bets)
            in_drills = wrong - len(evidence.wrong_bets)
            cost = (known + in_drills * _lost_by_being_out(counts, units, 1)) / asked
        elif skill != "strategy":
            out = max(1, record.off / max(1, wrong)) / decks_left if skill == "running" else 1
            cost = _lost_by_being_out(counts, units, out) * wrong / asked
        prices.append(
            Price(skill, record, 100 * cost if record.asked >= answers_needed(skill) else None)
        )
    return Bill(100 * planned.win, prices)


def _edge_near(counts: Counts, count: int) -> float:
    """Its size: too much on a good shoe is risk that the plan refused, and earns no credit."""
    return abs(counts[min(counts, key=lambda each: abs(each - count))].edge)


def _lost_by_being_out(counts: Counts, units: Callable[[int], int], out: float) -> float:
    """With the count so far too high or too low, and bets cut back to the plan's own risk."""
    whole, part = int(out), out % 1
    shifts = {whole: (1 - part) / 2, whole + 1: part / 2}
    win = variance = 0.0
    for shift, chance in ((side * n, p) for n, p in shifts.items() for side in (-1, 1)):
        found = outlook(counts, lambda count, shift=shift: units(count + shift))  # type: ignore[misc]
        win, variance = win + chance * found.win, variance + chance * found.variance
    planned = outlook(counts, units)
    return max(0, planned.win - (win * min(1, planned.variance / variance) if win > 0 else win))
