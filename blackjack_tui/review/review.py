"""One seat's game, split into what the table, the bets, the play and luck each brought."""

import math
from pathlib import Path

from msgspec import Struct, field

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.settlement import net_of
from blackjack_tui.engine.state import Spot, State
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.errors import InvalidInput
from blackjack_tui.judging.decisions import items_of
from blackjack_tui.judging.judge import Standard
from blackjack_tui.log.header import Header
from blackjack_tui.log.reader import read_header, reading
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.review.luck import Occurrences, dealer_bust_chance, natural_chance
from blackjack_tui.review.removal import shift_in_edge
from blackjack_tui.storage.cache import cached, stamp_of
from blackjack_tui.strategy.chart import basic_move, player_edge
from blackjack_tui.strategy.rows import Cell, cell_at_fault, cell_of
from blackjack_tui.text import clean_name, quoted, suggestion

# Of two spots' results, since they face one dealer.
_CORRELATION = 0.37


class Mistake(Struct, frozen=True):
    """`position` counts the events before the move. `cost` is in dollars."""

    round: int
    position: int
    cell: Cell
    cards: tuple[str, ...]
    played: Move
    best: Move
    cost: float
    helped: bool
    # Under a counting plan: its count then, and the index that decided the move.
    count: int | None = None
    index: int | None = None


class Review(Struct):
    """Amounts are expectations in dollars; without betting, in bets. Only finished rounds count."""

    seat: str
    seat_number: int
    # The seats of the humans, of whom this may be one.
    humans: list[int]
    title: str
    rules: Rules
    opening_balance: float
    # Whether its hands were set beforehand, as on the Tour.
    set_hands: bool = False
    rounds: int = 0
    result: float = 0
    table: float = 0
    variance: float = 0
    # What was staked on side bets, what they should have brought (a part of `table`), and did.
    side_staked: float = 0
    side_expected: float = 0
    side_result: float = 0
    staked: float = 0
    # What varying the bet with the shoe was worth, and what the plan's indices add to the chart.
    from_bets: float = 0
    from_indices: float = 0
    # Under a counting plan.
    bets_off_the_ramp: int = 0
    mistakes: list[Mistake] = field(default_factory=list)
    # Departures from a counting plan that happened to cost nothing.
    harmless: list[Mistake] = field(default_factory=list)
    # After each round: the result so far, and the same without luck.
    actual: list[float] = field(default_factory=list)
    expected: list[float] = field(default_factory=list)
    # The rest leaves out rounds that undo or the coach helped with.
    nets: list[int] = field(default_factory=list)
    verdicts: list[bool] = field(default_factory=list)
    faced: dict[str, int] = field(default_factory=dict)
    naturals: Occurrences = field(default_factory=Occurrences)
    dealer_busts: Occurrences = field(default_factory=Occurrences)
    # And these are of those rounds alone.
    helped_nets: list[int] = field(default_factory=list)
    helped_verdicts: list[bool] = field(default_factory=list)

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
    def departures(self) -> list[Mistake]:
        return [*self.mistakes, *self.harmless]

    @property
    def parts(self) -> dict[str, float]:
        """These add up to the result too, and leave to luck nothing that counting earned."""
        playing = self.skill + self.from_indices
        luck = self.result - self.table - self.from_bets - playing
        return {"table": self.table, "betting": self.from_bets, "playing": playing, "luck": luck}

    @property
    def luck_in_deviations(self) -> float:
        return self.parts["luck"] / math.sqrt(self.variance) if self.variance else 0.0


def find_seat(header: Header, name: str | None) -> int:
    names = [seat.name.casefold() for seat in header.setup.seats]
    if name is None:
        return header.setup.humans[0]
    wanted = clean_name(name).casefold()
    if wanted not in names:
        raise InvalidInput(f"No seat is called {quoted(name)}. {suggestion(wanted, names)}")
    return names.index(wanted)


def review_file(
    path: Path,
    seat: int | None,
    standard: Standard,
    on_progress: OnProgress = unwatched,
    timeline: Timeline | None = None,
) -> Review:
    """Without a seat, the first human's. A game that has not changed since comes from the cache.

    A `timeline` that is at hand spares reading the file.
    """
    index = find_seat(read_header(path), None) if seat is None else seat

    def compute() -> Review:
        if timeline:
            return review(timeline, index, standard, on_progress)
        with reading(path, lambda *_: on_progress(0, 1)) as game:
            return review(game, index, standard, on_progress)

    return cached(Review, (path.absolute(), index, standard), compute, stamp=stamp_of(path))


def review(
    timeline: Timeline,
    seat: int,
    standard: Standard,
    on_progress: OnProgress = unwatched,
    first_round: int = 0,
) -> Review:
    """From the log's round of that index on."""
    first, rules = timeline.checkpoint(first_round), timeline.header.rules
    start, rounds = first.state, timeline.round_count - first_round
    set_hands = start.setup.openings or (start.setup.arranged and timeline.header.occasion)
    edge = None if set_hands else player_edge(rules, lambda: on_progress(0, rounds))
    standard.prepare(rules, lambda *_: on_progress(0, rounds))
    name, humans = start.setup.seats[seat].name, start.setup.humans
    report = Review(
        name, seat, humans, timeline.title, rules, start.money_of(seat) / DOLLAR, edge is None
    )
    choices: list[tuple[int, State, Move]] = []
    position, lost_to_mistakes, opening = first.event, 0.0, start
    # Each round's stake, with the state before it: the log's own, so that no copy is kept.
    bets: list[tuple[float, State]] = []
    for before, step, after in timeline.steps(first_round):
        if not before.in_round:
            opening, choices = (
                timeline.checkpoint(timeline.checkpoint_before(position + 1)).state,
                [],
            )
            on_progress(after.round - start.round - 1, rounds)
        elif before.seat_to_move == seat:
            choices.append((position, before, step.command.move))
        position += len(step.events)
        spots = [spot for spot in after.spots_of(seat) if spot.hands]
        if not (after.in_round or spots) and after.purses[seat].balance >= rules.minimum:
            bets.append((0, opening))
        if after.in_round or not spots:
            continue
        helped = after.round in timeline.helped
        for at, state, move in choices:
            lost_to_mistakes += _grade(report, at, view(state, viewer=seat), move, standard, helped)
        stake = sum(_in_dollars(rules, spot.bet) for spot in spots)
        net = after.purses[seat].net if rules.betting else net_of(rules, spots, after.dealer)
        report.rounds += 1
        report.staked += stake
        bets.append((stake, opening))
        report.result = round(report.result + net / DOLLAR, 2)
        if edge is None:
            dealt = next((state for _, state, _ in choices if state.phase == "playing"), None)
            report.table += _worth_of(dealt, seat) * stake if dealt else net / DOLLAR
        else:
            report.table += edge * stake
        report.variance += _variance(rules, [_in_dollars(rules, spot.bet) for spot in spots])
        _note_side_bets(report, spots)
        report.actual.append(report.result)
        report.expected.append(round(report.table + report.from_indices - lost_to_mistakes, 2))
        if helped:
            report.helped_nets.append(net)
        else:
            report.nets.append(net)
            _note_cards(report, opening, after, spots)
    report.mistakes.sort(key=lambda mistake: -mistake.cost)
    if not set_hands and len({stake for stake, _ in bets}) > 1:
        _note_betting(report, bets)
    if standard.plan and standard.is_counting and rules.has_choice_of_bets:
        items = items_of(timeline, seat, standard.plan.at(rules), first_round, with_moves=False)
        report.bets_off_the_ramp = sum(item.skill == "bets" and bool(item.fault) for item in items)
    return report


def _note_betting(report: Review, bets: list[tuple[float, State]]) -> None:
    """Against the same money bet flat, over the rounds that were sat out too."""
    average = report.staked / len(bets)
    played = iter(range(report.rounds))
    for stake, opening in bets:
        report.from_bets += (stake - average) * shift_in_edge(opening)
        if stake:
            number = next(played)
            report.expected[number] = round(report.expected[number] + report.from_bets, 2)


def _worth_of(dealt: State, seat: int) -> float:
    """A hand that was set beforehand is no luck, so what it is worth is the table's doing."""
    from blackjack_tui.odds.advice import advise

    return max(advise(view(dealt, viewer=seat)).values.values())


def _in_dollars(rules: Rules, bet: int) -> float:
    """Without betting, a bet counts as one."""
    return bet / DOLLAR if rules.betting else 1.0


def _variance(rules: Rules, bets: list[float]) -> float:
    """Of one round: near enough for saying how unusual a run of luck was."""
    deviation = 1.15 if rules.double_on != "none" else 0.98
    apart = sum(bet**2 for bet in bets)
    return deviation**2 * (apart + _CORRELATION * (sum(bets) ** 2 - apart))


def _note_side_bets(report: Review, spots: list[Spot]) -> None:
    for side in (side for spot in spots for side in spot.side_bets):
        odds, stake = side_odds(report.rules, side.kind), side.bet / DOLLAR
        report.side_staked += stake
        report.side_result += (side.returned or 0) / DOLLAR - stake
        report.side_expected += stake * odds.expectation
        report.table += stake * odds.expectation
        report.variance += stake**2 * odds.variance


def _note_cards(report: Review, opening: State, after: State, spots: list[Spot]) -> None:
    rules = after.setup.rules
    for spot in spots if rules.naturals and not opening.in_round else ():
        report.naturals.add(natural_chance(view(opening)), rules.is_natural(spot.hands[0]))
    live = any(
        hand.result in ("win", "lose", "push")
        and not (rules.is_natural(hand) or rules.is_charlie(hand))
        for spot in spots
        for hand in spot.hands
    )
    if live and rules.dealer_draws == "to-17" and not rules.dealer_has_natural(after.dealer):
        chance = dealer_bust_chance(rules, value(after.dealer[0]))
        report.dealer_busts.add(chance, total(after.dealer).points > 21)


def _gain_on_the_chart(table: TableView, move: Move) -> float:
    from blackjack_tui.odds.advice import advise

    if move is (usual := basic_move(table)):
        return 0.0
    values = advise(table).values
    return values[move] - values[usual]


def _grade(
    report: Review, position: int, table: TableView, played: Move, standard: Standard, helped: bool
) -> float:
    """Note one decision, and return what it cost."""
    if not standard.counts(table):
        return 0.0
    if played not in table.legal or table.hand is None:
        # The log is older than a change to the rules, or was edited: `verify` tells which.
        return 0.0
    cell, bet = cell_of(table), _in_dollars(table.rules, table.spot.bet)
    slip, accepted = standard.slip(table, played), standard.accepted(table)
    cost = slip.cost * bet if slip else 0.0
    plan = (
        standard.plan.for_playing(table.rules) if standard.plan and standard.is_counting else None
    )
    if slip or (plan and played not in accepted):
        cell, best = cell_at_fault(table, played), slip.best if slip else accepted[0]
        count, play = (plan.count(table), plan.deciding(table, played)) if plan else (None, None)
        index = play.at if play else None
        (report.mistakes if slip else report.harmless).append(
            Mistake(
                table.round,
                position,
                cell,
                table.hand.cards,
                played,
                best,
                cost,
                helped,
                count,
                index,
            )
        )
    if plan:
        # A slip's cost is reckoned from the plan's move, so the gain is that move's.
        report.from_indices += bet * _gain_on_the_chart(table, slip.best if slip else played)
    if helped:
        report.helped_verdicts.append(slip is None)
    else:
        report.verdicts.append(slip is None)
        report.faced[str(cell)] = report.faced.get(str(cell), 0) + 1
    return cost
