"""Every stop, played through, and held to the exact odds."""

import re
from itertools import combinations_with_replacement
from random import Random

import pytest

from blackjack_tui import Game, IllegalMove
from blackjack_tui.engine.cards import VALUES, rank_of
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.pose import as_insurance_question, pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.judging.judge import BASIC_STRATEGY
from blackjack_tui.judging.marks import marks_of, stars_for
from blackjack_tui.log.records import Answer
from blackjack_tui.modes.tour import journey as tour
from blackjack_tui.modes.tour.stop import HANDS_IN_AN_EVENING, SIDE_STAKE, all_stops, find_stop
from blackjack_tui.modes.tour.taught import taught_at
from blackjack_tui.odds.advice import advise
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.odds.winning import chance_to_win
from blackjack_tui.reports.verify import verify
from blackjack_tui.review.luck import dealer_bust_chance
from blackjack_tui.review.review import review
from blackjack_tui.strategy.chart import basic_move, player_edge
from blackjack_tui.strategy.indices import published_indices
from blackjack_tui.training.statistics import gather
from tests.helpers import play_out

every_stop = pytest.mark.parametrize("stop", all_stops(), ids=lambda stop: stop.key)


before_counting = pytest.mark.parametrize("stop", all_stops()[:8], ids=lambda stop: stop.key)
counting_stops = pytest.mark.parametrize("stop", all_stops()[8:], ids=lambda stop: stop.key)


def perfectly(view):
    return advise(view).best


def standing(view):
    return Move.STAND if Move.STAND in view.legal else Move.INSURE


def hitting(view):
    return Move.HIT if Move.HIT in view.legal else view.legal[0]


def stars_after(stop, choose, seed):
    game = play_out(tour.start_game(stop, "Ann", seed), choose)
    return stars_for(tour.marks_at(stop, game.log.timeline))


@before_counting
def test_perfect_play_earns_three_stars_whatever_the_cards(stop):
    ways = (perfectly, basic_move)
    assert {stars_after(stop, way, seed) for way in ways for seed in range(6)} == {3}


@every_stop
def test_careless_play_earns_none(stop):
    random = Random(1)
    ways = (standing, hitting, lambda view: random.choice(view.legal))
    assert {stars_after(stop, way, seed) for way in ways for seed in range(3)} == {0}


@pytest.mark.parametrize("number", range(1, 7))
def test_what_the_last_stop_taught_is_not_enough_for_three_stars(number):
    earlier, stop = taught_at(all_stops()[number - 1]), all_stops()[number]

    def as_before(view):
        return (earlier.accepted(view) or [hitting(view)])[0]

    assert max(stars_after(stop, as_before, seed) for seed in range(3)) < 2


@every_stop
def test_every_rule_that_is_taught_is_the_exact_charts(stop):
    rules, taught, used = stop.table_rules, taught_at(stop), set()
    for count in (2, 3):
        for held in combinations_with_replacement(map(rank_of, VALUES), count):
            views = [pose(rules, held, rank_of(up)) for up in VALUES if total(held).points < 21]
            for view in [*views, *map(as_insurance_question, views[: rules.insurance])]:
                if found := taught.saying_for(view):
                    assert found[1] is basic_move(view), (found[0].say, held, view.dealer.cards)
                    used.add(found[0])
                assert found or not stop.unaided
    assert set(stop.sayings) <= used


@every_stop
def test_a_lesson_goes_as_it_is_written_and_its_moves_are_the_best(stop):
    with tour.start_lesson(stop, "Ann") as game:
        for hand in stop.lesson:
            before = game.log.timeline.state.dealt if stop.counting else 0
            game.play("deal")
            for move, _ in hand.steps:
                assert move is advise(game.view).best, hand.cards
                game.play(Command(move))
            assert not game.view.in_round
            assert game.log.timeline.state.dealt - before == len(hand.cards.split()), hand.cards
        assert game.view.phase == "over"
    assert re.search("set beforehand|was arranged", " ".join(verify(game.log.path).sentences()))


def test_every_figure_in_a_lesson_is_exact():
    told = [text for stop in all_stops() for hand in stop.lesson for _, text in hand.steps]
    chances = [dealer_bust_chance(Rules(), 6), dealer_bust_chance(Rules(), 10), 4 / 13]
    assert re.findall(r"\d+%", " ".join(told)) == [f"{chance:.0%}" for chance in chances]
    sixteen = pose(Rules(), ["T", "6"], "T")
    wins = chance_to_win(sixteen, Move.HIT)
    assert round(4 * (wins - advise(sixteen).values[Move.HIT])) == 3


def test_what_an_evening_costs_at_each_table_on_show():
    stop = find_stop("tables")
    placards = [placard for pick in stop.picks for placard in pick.placards]
    for placard in placards:
        rules, side = stop.rules_of(placard), placard.side_bet
        aside = SIDE_STAKE * side_odds(rules, side).expectation if side else 0
        a_hand = player_edge(rules) * rules.min_bet + aside
        assert placard.costs == round(-a_hand * HANDS_IN_AN_EVENING)


@before_counting
def test_each_leaning_hand_opens_with_a_choice_that_counts(stop):
    for seed in range(5 if stop.leaning else 1):
        game = play_out(tour.start_game(stop, "Ann", seed), standing)
        marks = marks_of(game.log.timeline, 0, taught_at(stop))
        assert len(marks) == len(stop.leaning) or (not stop.leaning and len(marks) > 12)


def test_stars_open_the_next_stop_and_the_best_try_stands():
    first, second, third, *_ = all_stops()
    assert (tour.journey().begun, tour.journey().next_stop) == (False, first)
    play_out(tour.journey().go_on(first, "Ann"), perfectly)
    assert tour.journey().stars == {}
    play_out(tour.journey().go_on(first, "Ann"), hitting)
    assert (tour.journey().stars, tour.journey().is_open(second)) == ({first.key: 0}, False)
    for way in (perfectly, hitting):
        play_out(tour.journey().go_on(first, "Ann"), way)
    found = tour.journey()
    assert (found.stars, found.next_stop, found.is_open(third)) == ({first.key: 3}, second, False)


def test_skipping_ahead_opens_all_that_came_before():
    play_out(tour.start_game(all_stops()[4], "Ann"), perfectly)
    found = tour.journey()
    assert [found.is_open(stop) for stop in all_stops()] == [True] * 6 + [False] * 6
    assert found.next_stop is all_stops()[5]


def test_a_stop_resumes_and_has_no_undo_however_it_is_opened():
    stop = all_stops()[0]
    with tour.start_game(stop, "Ann") as game:
        before = game.play("deal")
    with tour.journey().go_on(stop, "Ann") as game:
        assert game.view.seats == before.seats
    with Game.open(game.log.path) as game:
        for helped in (game.undo, game.hint):
            with pytest.raises(IllegalMove, match="scored"):
                helped()


def test_misses_feed_the_trainer_but_set_hands_stay_out_of_the_fairness_figures():
    stop = all_stops()[1]
    play_out(tour.start_lesson(stop, "Ann"), perfectly)
    play_out(tour.start_game(stop, "Ann", 1), standing)
    found = gather(BASIC_STRATEGY)
    assert (found.rounds, found.naturals.trials, found.dealer_busts.trials) == (0, 0, 0)
    assert (found.set_hands.rounds, found.errors.total()) == (12, 6)


def test_an_evening_costs_the_edge_and_the_mistakes():
    stop = find_stop("casino-night")
    games = (play_out(tour.start_game(stop, "Ann", 2), way) for way in (basic_move, standing))
    good, bad = (tour.evening_costs(review(g.log.timeline, 0, BASIC_STRATEGY)) for g in games)
    assert good == (2200, 2200)
    assert bad[0] == 2200 < 30_000 < bad[1]


def as_a_counter(stop, seed, *, bets=True, indices=True, miscounts=0):
    plan = stop.counting.plan.at(stop.table_rules)
    with tour.start_game(stop, "Ann", seed) as game:
        while (view := game.view).phase != "over":
            if view.in_round:
                game.play(Command(plan.move(view) if indices else basic_move(view)))
                continue
            if view.round:
                game.log.note_quiz(Answer(int(view.round <= miscounts), 0), None)
            game.play(f"deal {10 * plan.ramp.units(plan.count_to_bet(view)) if bets else 10}")
    assert game.log.timeline.state.shuffles == 1
    return tour.marks_at(stop, game.log.timeline)


@counting_stops
def test_counting_earns_the_stars_and_each_shoe_puts_it_to_the_test(stop):
    for seed in range(len(stop.counting.shoes) or 3):
        assert all(as_a_counter(stop, seed))
        if stop.counting.shoes:
            assert stars_for(as_a_counter(stop, seed, bets=False)) == 0
        if stop.counting.indices:
            assert stars_for(as_a_counter(stop, seed, indices=False)) < 3
    assert as_a_counter(stop, 0, miscounts=3).count(False) == 3


@counting_stops
def test_a_counting_lesson_names_the_bets_of_its_ramp_and_schlesingers_indices(stop):
    with tour.start_lesson(stop, "Ann") as game:
        plan = stop.counting.plan.at(game.view.rules)
        assert set(plan.indices) <= set(published_indices(stop.table_rules))
        for hand in stop.lesson[:-1]:
            game.play("deal")
            for move, _ in hand.steps:
                assert move is plan.move(game.view)
                game.play(Command(move))
            named = re.findall(r"\$(\d+)", hand.then) or ["10"]
            assert int(named[-1]) == 10 * plan.ramp.units(plan.count_to_bet(game.view))
    assert gather(BASIC_STRATEGY).naturals.trials == 0
