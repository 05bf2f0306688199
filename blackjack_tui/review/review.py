"""One seat's game, split into what the table, the bets, the play and luck each brought."""

from itertools import takewhile
from pathlib import Path

from blackjack_tui.engine.cards import Counts, value
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.payouts import BUST, dealers_end, finish_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.settlement import net_of
from blackjack_tui.engine.state import Spot, State
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.errors import InvalidInput
from blackjack_tui.judging.decisions import JudgedRound, judged_rounds
from blackjack_tui.judging.judge import BetVerdict, MoveVerdict
from blackjack_tui.judging.standards import GameStandard
from blackjack_tui.log.header import Header
from blackjack_tui.log.reader import Recording, read_log
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.odds.advice import advise, dealer_bust_chance
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.progress import OnProgress, unwatched
from blackjack_tui.review.luck import natural_chance
from blackjack_tui.review.report import Mistake, Review
from blackjack_tui.storage.cache import cached, stamp_of
from blackjack_tui.strategy.edges import edge_shifts, gain_on_the_chart, player_edge
from blackjack_tui.strategy.rows import cell_of
from blackjack_tui.strategy.spots import joint_square
from blackjack_tui.text import clean_name, quoted, suggestion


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
    seat: int,
    standard: GameStandard,
    on_progress: OnProgress = unwatched,
    read: Recording | None = None,
) -> Review:
    """The review of a saved game, from the cache if the file has not changed since.

    A log that was `read` already is not read again.
    """

    def compute() -> Review:
        log = read or read_log(path, on_progress=lambda *_: on_progress(0, 1))
        return review(log.whole(), seat, standard, on_progress)

    stamp = read.stamp if read else stamp_of(path)
    return cached(Review, (path.absolute(), seat, standard), compute, stamp=stamp)


def review(
    timeline: Timeline,
    seat: int,
    standard: GameStandard,
    on_progress: OnProgress = unwatched,
    first_round: int = 0,
) -> Review:
    """The review of a seat's finished rounds, from the log's round of that index on."""
    setup = timeline.header.setup
    rules, name = setup.rules, setup.seats[seat].name
    set_hands = bool(setup.openings or (setup.arranged and timeline.header.occasion))
    report = Review(name, seat, timeline.title, rules, set_hands)
    # Each round's stake with the cards that were unseen before it, in the rounds sat out too.
    bets: list[tuple[float, Counts]] = []
    lost_to_mistakes = 0.0
    for each in judged_rounds(timeline, seat, standard, first_round, on_progress):
        spots = [spot for spot in each.latest.spots_of(seat) if spot.hands]
        stake = sum(_in_dollars(rules, spot.bet) for spot in spots)
        if not each.finished or not (spots or each.latest.purses[seat].balance >= rules.minimum):
            continue
        bets.append((stake, _dealt_from(each.opening)))
        lost_to_mistakes += _note_decisions(report, each)
        if not spots:
            continue
        net = _note_result(report, each, spots)
        if not set_hands:
            hands = sum(bool(spot.hands) for spot in each.latest.spots)
            report.table += player_edge(rules, lambda *_: on_progress(0, 1), hands) * stake
        elif dealt := _first_choice(timeline, each, seat):
            # A hand that was set beforehand is no luck, so what it is worth is the table's doing.
            report.table += max(advise(dealt).values.values()) * stake
        else:
            report.table += net / DOLLAR
        report.expected.append(round(report.table + report.beyond_the_chart - lost_to_mistakes, 2))
    report.mistakes.sort(key=lambda mistake: -mistake.cost)
    if not (set_hands or rules.endless) and len({stake for stake, _ in bets}) > 1:
        _note_betting(report, bets)
    return report


def _dealt_from(before_deal: State) -> Counts:
    """The cards that the next round comes from, as far as a player can know."""
    if before_deal.shuffle_due or before_deal.in_round:
        return before_deal.setup.rules.full_shoe
    return view(before_deal).shoe.unseen


def _first_choice(timeline: Timeline, judged: JudgedRound, seat: int) -> TableView | None:
    """The table when the seat first had a hand to play in the round, if it ever had."""
    index = judged.latest.round - timeline.round_numbers.start
    steps = takewhile(lambda each: each[2].round == judged.latest.round, timeline.steps(index))
    choices = (state for state, _, _ in steps if state.seat_to_move == seat)
    return next((view(state, viewer=seat) for state in choices if state.phase == "playing"), None)


def _note_result(report: Review, judged: JudgedRound, spots: list[Spot]) -> int:
    """Add what a round staked and won to the report, and return its net in cents."""
    rules, after = report.rules, judged.latest
    stakes = [_in_dollars(rules, spot.bet) for spot in spots]
    purse = after.purses[report.seat_number]
    net = purse.net if rules.betting else net_of(rules, spots, after.dealer)
    report.rounds += 1
    report.staked += sum(stakes)
    report.result = round(report.result + net / DOLLAR, 2)
    report.actual.append(report.result)
    report.variance += _variance(rules, stakes)
    _note_side_bets(report, spots)
    if judged.helped:
        report.helped_nets.append(net)
    else:
        report.nets.append(net)
        _note_cards(report, judged.opening, after, spots)
    return net


def _note_decisions(report: Review, judged: JudgedRound) -> float:
    """Add a round's verdicts to the report, and return what its mistakes cost in dollars."""
    lost = 0.0
    for _, position, verdict, _ in judged.decisions:
        if isinstance(verdict, BetVerdict):
            report.bets_off_the_ramp += not verdict.right
        elif isinstance(verdict, MoveVerdict):
            lost += _note_move(report, position, verdict, helped=judged.helped)
    return lost


def _note_move(report: Review, position: int, verdict: MoveVerdict, *, helped: bool) -> float:
    table, counts = verdict.view, verdict.standard.counting is not None
    bet = _in_dollars(table.rules, table.spot.bet)
    if table.hand and (not verdict.right or (counts and verdict.departs)):
        (report.harmless if verdict.right else report.mistakes).append(
            Mistake(
                table.round,
                position,
                verdict.cell,
                table.hand.cards,
                verdict.played,
                verdict.best,
                verdict.cost * bet,
                helped,
                verdict.off_chart,
                verdict.count,
                verdict.index_missed,
                table.dealer.cards,
                report.rounds + 1,
            )
        )
    # A mistake's cost is reckoned from the standard's move, so that move's gain is counted too.
    if not report.set_hands and (verdict.right or verdict.off_chart):
        report.beyond_the_chart += bet * (gain_on_the_chart(table, verdict.played) + verdict.cost)
    if helped:
        report.helped_verdicts.append(verdict.right)
    else:
        report.verdicts.append(verdict.right)
        report.faced[str(cell_of(table))] = report.faced.get(str(cell_of(table)), 0) + 1
    return verdict.cost * bet


def _note_betting(report: Review, bets: list[tuple[float, Counts]]) -> None:
    """Add what the bets won over the same money bet flat, in rounds sat out too."""
    average = report.staked / len(bets)
    played = iter(range(report.rounds))
    shifts = edge_shifts(report.rules, [shoe for _, shoe in bets])
    for (stake, _), shift in zip(bets, shifts, strict=True):
        report.from_bets += (stake - average) * shift
        if stake:
            number = next(played)
            report.expected[number] = round(report.expected[number] + report.from_bets, 2)


def _in_dollars(rules: Rules, bet: int) -> float:
    """A bet in dollars. Without betting, it counts as one."""
    return bet / DOLLAR if rules.betting else 1.0


def _variance(rules: Rules, bets: list[float]) -> float:
    """One round's variance, near enough for saying how unusual a run of luck was."""
    deviation = 1.15 if rules.double_on != "none" else 0.98
    return deviation**2 * joint_square(bets)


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
    live = any(finish_of(rules, hand).way == "live" for spot in spots for hand in spot.hands)
    if live and rules.dealer_draws == "to-17" and not rules.dealer_has_natural(after.dealer):
        chance = dealer_bust_chance(rules, tuple(map(value, after.dealer[: rules.up_cards])))
        end = dealers_end(rules, total(after.dealer).points, len(after.dealer))
        report.dealer_busts.add(chance, end == BUST)
