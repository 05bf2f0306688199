import pytest

from blackjack_tui import Game
from blackjack_tui.engine.commands import Move
from blackjack_tui.log.saved import new_path
from blackjack_tui.modes import scorecard as cards
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.training.hand_drills import topics_around
from blackjack_tui.training.statistics import gather
from tests.helpers import play_rounds, played, saved, timeline_of


def card_of(game):
    return cards.figures_of(timeline_of(game), 0, BASIC)


def test_the_best_hand_is_by_bets_won_and_not_by_dollars():
    game = played("deal 500, stand, deal 5, double, deal 100", cards="T 9 T 9 6 9 5 9 T A 9 K 9")
    assert card_of(game).best_hand.told == "21 beat 18"


def test_the_three_costliest_kinds_of_mistake_are_to_be_fixed_and_can_be_drilled():
    hands = "6 6 5 T T  6 6 5 T T  T 2 2 T T  T 6 T T T  5 9 3 9"
    game = played("deal, stand," * 3 + "deal, hit, deal, stand", cards=hands)
    fixes = card_of(game).fixes
    assert [(str(fix.cell), fix.best, fix.times) for fix in fixes] == [
        ("hard 11 v 6", Move.DOUBLE, 2),
        ("pair 10 v 6", Move.STAND, 1),
        ("hard 8 v 9", Move.HIT, 1),
    ]
    topics = topics_around(game.view.rules, [fix.cell for fix in fixes], None)
    assert {fix.cell for fix in fixes} < {topic.cell for topic in topics}


def test_a_long_games_card_is_of_its_last_rounds(monkeypatch):
    monkeypatch.setattr(cards, "MOST_ROUNDS", 5)
    game = play_rounds(Game.new(seed=1), 15)
    before = game.view.seats[0].balance
    review = card_of(play_rounds(game, 20)).review
    assert review.rounds == 5
    assert review.result == pytest.approx((game.view.seats[0].balance - before) / 100)


def test_statistics_keep_helped_play_apart_and_know_each_player():
    saved(new_path(), "deal, hint, stand", seed=4)
    play_rounds(Game.new(players=["Ann", "You"], seed=2, log=new_path()), 3).close()
    you, ann = (gather(player=name) for name in ("You", "Ann"))
    assert (you.players, you.rounds, you.helped.rounds) == (["You", "Ann"], 3, 1)
    assert (ann.rounds, ann.helped.rounds, len(you.helped.verdicts)) == (3, 0, 1)


def test_a_mistake_that_won_is_never_the_best_hand():
    game = played("deal, double, deal, stand", cards="T T 2 9 9 T T T 9")
    assert card_of(game).best_hand.told == "20 beat 19"
