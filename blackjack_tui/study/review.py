"""One seat's game, split into what the table, the player's skill and luck each brought."""

import math
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct, field, structs

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.settlement import net_per_dollar
from blackjack_tui.engine.state import State
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.errors import InvalidInput
from blackjack_tui.log.reader import read_log
from blackjack_tui.log.records import Header
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.odds.strategy import basic_move, player_edge, row_of
from blackjack_tui.settings import Settings, Standard
from blackjack_tui.storage.cache import cached, stamp_of
from blackjack_tui.study.counting import count_at
from blackjack_tui.study.index_plays import hi_lo_move
from blackjack_tui.study.luck import Occurrences, dealer_bust_chance, natural_chance
from blackjack_tui.text import clean_name, quoted, suggestion

# Told the rounds done and the rounds in all. It may raise to stop the work.
Progress = Callable[[int, int], None]

STANDARDS: dict[Standard, str] = {
    "basic": "basic strategy",
    "hi-lo": "Hi-Lo index plays",
    "perfect": "perfect play",
}


class Mistake(Struct, frozen=True):
    """`position` counts the events before the move. `cost` is in dollars."""

    round: int
    position: int
    row: str
    up: int
    cards: tuple[str, ...]
    played: Move
    best: Move
    cost: float
    helped: bool


class Review(Struct):
    """Amounts are expectations in dollars; without betting, in bets. Only finished rounds count."""

    seat: str
    seats: int
    title: str
    rules: Rules
    opening_balance: float
    rounds: int = 0
    result: float = 0
    table: float = 0
    variance: float = 0
    mistakes: list[Mistake] = field(default_factory=list)
    # After each round: the result so far, and the same without luck.
    actual: list[float] = field(default_factory=list)
    expected: list[float] = field(default_factory=list)
    # The rest leaves out rounds that undo or the coach helped with.
    nets: list[int] = field(default_factory=list)
    verdicts: list[bool] = field(default_factory=list)
    faced: dict[str, int] = field(default_factory=dict)
    naturals: Occurrences = field(default_factory=Occurrences)
    dealer_busts: Occurrences = field(default_factory=Occurrences)

    @property
    def betting(self) -> bool:
        return self.rules.betting

    @property
    def skill(self) -> float:
        return 0.0 - sum(mistake.cost for mistake in self.mistakes)

    @property
    def luck(self) -> float:
        return self.result - self.table - self.skill

    @property
    def luck_in_deviations(self) -> float:
        return self.luck / math.sqrt(self.variance) if self.variance else 0.0


def cell_of(row: str, up: int) -> str:
    return f"{row} v {up}"


def find_seat(header: Header, name: str | None) -> int:
    names = [seat.name.casefold() for seat in header.seats]
    if name is None:
        return 0
    wanted = clean_name(name).casefold()
    if wanted not in names:
        raise InvalidInput(f"No seat is called {quoted(name)}. {suggestion(wanted, names)}")
    return names.index(wanted)


def review_file(
    path: Path,
    seat: int,
    settings: Settings,
    progress: Progress = lambda done, total: None,
) -> Review:
    """Against `settings.standard`. A game that has not changed since comes from the cache."""
    counting = (settings.rounding, settings.deck_estimate) if settings.standard == "hi-lo" else ()
    return cached(
        Review,
        (path.absolute(), seat, settings.standard, counting),
        lambda: review(read_log(path).whole(), seat, settings, progress),
        stamp=stamp_of(path),
    )


def review(
    timeline: Timeline,
    seat: int,
    settings: Settings,
    progress: Progress = lambda done, total: None,
) -> Review:
    rules, rounds = timeline.header.rules, timeline.round_count
    edge = player_edge(rules, lambda: progress(0, rounds))
    start = timeline.header.start
    seated = start.seats[seat]
    balance = (seated.balance + seated.staked * start.in_round) / DOLLAR
    humans = sum(not each.bot for each in start.seats)
    report = Review(seated.name, humans, timeline.title, rules, balance)
    choices: list[tuple[int, State, Move]] = []
    position, lost_to_mistakes, opening = 0, 0.0, start
    for before, step, after in timeline.steps():
        if not before.in_round:
            opening, choices = before, []
            progress(after.round - start.round - 1, rounds)
        elif before.turn and before.turn[0] == seat:
            choices.append((position, before, step.command.move))
        position += len(step.events)
        played = after.seats[seat]
        if after.in_round or not played.hands:
            continue
        helped = after.round in timeline.helped
        stake = played.bet / DOLLAR if rules.betting else 1.0
        for at, state, move in choices:
            lost_to_mistakes += _grade(report, at, view(state), move, stake, settings, helped)
        net = played.net if rules.betting else net_per_dollar(rules, played, after.dealer)
        report.rounds += 1
        report.result = round(report.result + net / DOLLAR, 2)
        report.table += edge * stake
        report.variance += (_deviation(rules) * stake) ** 2
        report.actual.append(report.result)
        report.expected.append(round(report.table - lost_to_mistakes, 2))
        if not helped:
            report.nets.append(net)
            _note_cards(report, opening, after, seat)
    report.mistakes.sort(key=lambda mistake: -mistake.cost)
    return report


def _deviation(rules: Rules) -> float:
    """Of one round, in bets: near enough for saying how unusual a run of luck was."""
    return 1.15 if rules.double_on != "none" else 0.98


def _note_cards(report: Review, opening: State, after: State, seat: int) -> None:
    rules, hands = after.setup.rules, after.seats[seat].hands
    if rules.naturals and not opening.in_round:
        report.naturals.add(natural_chance(view(opening)), rules.is_natural(hands[0]))
    live = any(
        hand.result in ("win", "lose", "push") and not rules.is_natural(hand) for hand in hands
    )
    if live and rules.dealer_draws == "to-17" and not rules.dealer_has_natural(after.dealer):
        chance = dealer_bust_chance(rules, value(after.dealer[0]))
        report.dealer_busts.add(chance, total(after.dealer).points > 21)


def standard_moves(table: TableView, settings: Settings) -> list[Move]:
    """The moves that the standard accepts, its own first; none means "the best one"."""
    if settings.standard == "perfect":
        return []
    if settings.standard == "basic":
        return [basic_move(table)]
    # Right by the exact count, or by the count as this player rounds it, is right.
    own = structs.replace(settings, system="hi-lo")
    exact = structs.replace(own, rounding="floor", deck_estimate="exact")
    counts = (count_at(table, way) for way in (exact, own))
    return [hi_lo_move(table, (count.true or 0) if count else 0) for count in counts]


def _grade(
    report: Review,
    position: int,
    table: TableView,
    played: Move,
    stake: float,
    settings: Settings,
    helped: bool,
) -> float:
    """Note one decision, and return what it cost."""
    row = "insurance" if table.phase == "insurance" else row_of(table)
    up, cost = value(table.dealer.cards[0]), 0.0
    accepted = standard_moves(table, settings)
    if played not in accepted:
        from blackjack_tui.odds.advice import advise

        advice = advise(table)
        best, values = accepted[0] if accepted else advice.best, dict(advice.values)
        if accepted and table.phase == "playing" and advice.insurance is not None:
            # Insuring leaves the hand to be played, here by the standard, not by best play.
            others = tuple(move for move in table.legal if move is not Move.INSURE)
            uninsured = structs.replace(table, legal=others)
            values[Move.INSURE] = values[standard_moves(uninsured, settings)[0]] + advice.insurance
        if values[best] - values[played] > 1e-9:
            cost = (values[best] - values[played]) * stake
            row = "insurance" if played is Move.INSURE else row
            cards = table.hand.cards if table.hand else ()
            mistake = Mistake(table.round, position, row, up, cards, played, best, cost, helped)
            report.mistakes.append(mistake)
    if not helped:
        report.verdicts.append(not cost)
        report.faced[cell_of(row, up)] = report.faced.get(cell_of(row, up), 0) + 1
    return cost
