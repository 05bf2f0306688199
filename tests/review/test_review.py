import pytest

from blackjack_tui import Game
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.game.game import branch
from blackjack_tui.judging.judge import BASIC_STRATEGY, standard_for
from blackjack_tui.log.saved import new_path
from blackjack_tui.odds.advice import advise
from blackjack_tui.review import review as reviewing
from blackjack_tui.review.review import review, review_file
from blackjack_tui.settings import Settings
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.training.statistics import gather
from tests.helpers import play_rounds, played, saved


def reviewed(game, standard="basic", seat=0):
    return review(game.log.timeline, seat, standard_for(Settings(standard=standard)))


def test_the_result_splits_into_table_skill_and_luck():
    report = reviewed(
        played("deal 10, stand, deal 50, hit, deal 20", cards="5 T 6 9 T 6 T T T 2 2 2 2")
    )
    first = advise(pose(Rules(), "56", "T")).values
    second = advise(pose(Rules(), "TT", "6", "5T69")).values
    costs = [50 * (second["stand"] - second["hit"]), 10 * (first["double"] - first["stand"])]
    assert [(m.round, m.played, m.best) for m in report.mistakes] == [
        (2, "hit", "stand"),
        (1, "stand", "double"),
    ]
    assert [m.cost for m in report.mistakes] == pytest.approx(costs)
    assert (report.result, report.table) == (-60, pytest.approx(60 * player_edge(Rules())))
    assert report.luck == pytest.approx(-60 - report.table + sum(costs))


@pytest.mark.parametrize(("move", "basic", "perfect"), [("hit", 0, 0), ("stand", 0, 1)])
def test_a_departure_that_was_worth_more_is_no_mistake(move, basic, perfect):
    """The chart stands on 12 against a 4, but a ten and a two do better to hit."""
    game = played(f"deal, {move}", cards="T 4 2 T T")
    assert [len(reviewed(game, each).mistakes) for each in ("basic", "perfect")] == [basic, perfect]


@pytest.mark.parametrize(("move", "mistakes"), [("stand", []), ("hit", ["stand"])])
def test_hi_lo_grades_by_the_index(move, mistakes):
    low_cards = "deal, hit, hit, stand"
    game = played(f"{low_cards}, deal, {move}", rules={"decks": 1}, cards="2 6 3 5 4 5 6 T 2 2 T T")
    assert [m.best for m in reviewed(game, "hi-lo").mistakes if m.round == 2] == mistakes


def test_insurance_without_a_peek_costs_just_its_side_bet():
    game = played("deal 10, insure, stand", "strip", cards="T A 9 7")
    [mistake] = reviewed(game).mistakes
    assert mistake.cost == pytest.approx(5 * (1 - 3 * 15 / 49))


def test_without_betting_the_review_is_in_bets():
    assert reviewed(played("deal, stand", "simple", cards="T 9 T 9 K")).result == 1


def test_each_seat_has_its_own_review():
    game = played("deal 10 20, stand, stand", players=list("ab"), cards="T 2 T T 3 9")
    assert [(r.result, len(r.mistakes)) for r in (reviewed(game, seat=n) for n in (0, 1))] == [
        (10, 0),
        (-20, 1),
    ]


def test_a_reviewed_game_comes_from_the_cache_until_it_changes(log, monkeypatch):
    saved(log, "deal, stand", cards="T T 7 9 T T 7 9")
    first = review_file(log, 0, BASIC_STRATEGY)
    with monkeypatch.context() as patch:
        patch.setattr(reviewing, "review", None)
        assert review_file(log, 0, BASIC_STRATEGY) == first
    with Game.open(log) as game:
        play_rounds(game, 2)
    assert review_file(log, 0, BASIC_STRATEGY).rounds == 2


def test_statistics_leave_out_what_was_not_fair_play():
    saved(new_path(), "deal, stand", cards="T T T 9")
    with play_rounds(Game.new(seed=5, log=new_path()), 300) as game:
        timeline = game.log.timeline
        with branch(timeline, game.log.path, timeline.state, new_path()) as other:
            play_rounds(other, 305)
        game.undo()
        game.redo()
    found = gather(standard_for(Settings()))
    assert (found.games, found.games_left_out, found.rounds, found.helped.rounds) == (
        1,
        2,
        299,
        1,
    )
    assert found.accuracy_over_time(3) == [1, 1, 1]
    assert found.naturals.expected / found.naturals.trials == pytest.approx(0.0475, abs=0.005)
    assert found.dealer_busts.expected / found.dealer_busts.trials == pytest.approx(0.3, abs=0.03)


@pytest.mark.parametrize(("move", "best"), [("double", []), ("hit", ["double"])])
def test_hi_lo_grades_by_the_indices_for_a_dealer_who_hits_soft_17(move, best):
    game = played(f"deal, decline, {move}", "downtown", cards="6 A 5 7 T")
    assert [mistake.best for mistake in reviewed(game, "hi-lo").mistakes] == best
