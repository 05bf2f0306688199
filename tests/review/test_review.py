import pytest

from blackjack_tui import Game
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.log.saved import new_path
from blackjack_tui.odds.advice import advise
from blackjack_tui.review import review as reviewing
from blackjack_tui.review.review import review, review_file
from blackjack_tui.strategy.edges import player_edge
from blackjack_tui.strategy.strategies import BASIC, PERFECT
from blackjack_tui.training.statistics import gather
from tests.helpers import PUBLISHED_HI_LO, branched, play_rounds, played, saved, timeline_of

STANDARDS = {"basic": BASIC, "perfect": PERFECT, "hi-lo": PUBLISHED_HI_LO}


def reviewed(game, standard="basic", seat=0):
    return review(timeline_of(game), seat, STANDARDS[standard])


def test_the_table_is_the_edge_on_the_bets_and_playing_is_the_mistakes_cost():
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
    parts = {"table": 60 * player_edge(Rules()), "playing": -sum(costs)}
    assert {name: report.parts[name] for name in parts} == pytest.approx(parts)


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
    first = review_file(log, 0, BASIC)
    with monkeypatch.context() as patch:
        patch.setattr(reviewing, "review", None)
        assert review_file(log, 0, BASIC) == first
    with Game.open(log) as game:
        play_rounds(game, 2)
    assert review_file(log, 0, BASIC).rounds == 2


def test_statistics_leave_out_what_was_not_fair_play():
    saved(new_path(), "deal, stand", cards="T T T 9")
    with play_rounds(Game.new(seed=5, log=new_path()), 300) as game:
        with branched(game) as other:
            play_rounds(other, 305)
        game.undo()
        game.redo()
    found = gather()
    assert (found.games, found.games_left_out, found.rounds, found.helped.rounds) == (
        1,
        2,
        299,
        1,
    )
    assert [all(stretch) for stretch in found.stretches(3)] == [True] * 3
    assert found.naturals.expected / found.naturals.trials == pytest.approx(0.0475, abs=0.005)
    assert found.dealer_busts.expected / found.dealer_busts.trials == pytest.approx(0.3, abs=0.03)


@pytest.mark.parametrize(("move", "best"), [("double", []), ("hit", ["double"])])
def test_hi_lo_grades_by_the_indices_for_a_dealer_who_hits_soft_17(move, best):
    game = played(f"deal, decline, {move}", "downtown", cards="6 A 5 7 T")
    assert [mistake.best for mistake in reviewed(game, "hi-lo").mistakes] == best


def test_luck_is_nothing_in_the_long_run_however_badly_the_hands_are_played():
    """Luck is the remainder, so an error in any other part would show in it as a trend."""
    game = Game.new(rules={"decks": 0, "bankroll": 10**6}, seed=1)
    report = reviewed(play_rounds(game, 4000, slips=0.7))
    spread = report.variance**0.5
    assert report.parts["playing"] < -15 * spread
    assert abs(report.parts["luck"]) < 3 * spread
