import pytest

from blackjack_tui import Game, InvalidInput
from blackjack_tui.engine.commands import Move
from blackjack_tui.game.game import rematch
from blackjack_tui.judging.judge import BASIC_STRATEGY
from blackjack_tui.log.saved import saved_games, unfinished_game
from blackjack_tui.modes import match
from blackjack_tui.reports.verify import verify
from blackjack_tui.strategy.chart import basic_move
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.words.standings import places
from tests.helpers import play_out, played

VEGAS = find_table("vegas")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(match, "fresh_seed", lambda: 3)


def test_the_best_play_wins_its_prize_whoever_has_the_money():
    def choose(view):
        careless = view.seat.name == "Bo" and Move.STAND in view.legal
        return Move.STAND if careless else basic_move(view)

    game = play_out(match.start_match(VEGAS, ["Bo", "Ann"], 2, 20), choose)
    assert (game.view.round, [seat.name for seat in game.view.seats[2:]]) == (20, ["Bolt", "Gizmo"])
    assert list(match.best_players(game.log.timeline, BASIC_STRATEGY)) == ["Ann"]
    assert verify(game.log.path).timeline.header.occasion.kind == "match"
    again = rematch(game.log.timeline.header, None)
    assert (again.occasion, again.view.rules) == (game.occasion, game.view.rules)
    assert {seat.balance for seat in again.view.seats} == {100_000}


def test_someone_with_no_rival_has_to_earn_the_prize_for_play():
    game = play_out(match.start_match(VEGAS, ["Ann"], 2, 10), lambda view: view.legal[0])
    assert match.best_players(game.log.timeline, BASIC_STRATEGY) == {}


def test_sitting_out_wins_no_prize_for_play():
    with match.start_match(VEGAS, ["Ann", "Bo"], 0, 10) as game:
        for bets in ("5 5", *["5 0"] * 5):
            game.play(f"deal {bets}")
            while game.view.in_round:
                own = game.view.seat.name == "Ann" and Move.HIT in game.view.legal
                game.play("hit" if own else basic_move(game.view))
    assert "Bo" not in match.best_players(game.log.timeline, BASIC_STRATEGY)
    assert unfinished_game(saved_games()).path == game.log.path


def test_a_match_needs_two_and_no_bot_takes_a_persons_name():
    with pytest.raises(InvalidInput, match="two players"):
        match.start_match(VEGAS, ["Ann"], 0, 10)
    assert len({seat.name.lower() for seat in match.seats_for(["bolt"], 6)}) == 7


def test_a_stake_on_the_table_still_counts_in_the_standings():
    game = played("deal 500 5", players=["Ann", "Bo"], bots=1, cards="T T T 9 T 9 7 9")
    assert places(game.view) == [1, 1, 1]
    game.play("stand")
    assert places(game.play("stand"))[:2] == [1, 2]


@pytest.mark.parametrize(
    ("cards", "winner"), [("T 9 T 9", "player"), ("T 9 9 T", "dealer"), ("T 9 8 T", "dealer")]
)
@pytest.mark.parametrize("betting", [True, False])
def test_after_the_last_round_only_being_ahead_wins(cards, winner, betting):
    game = Game.new(rules={"rounds": 1, "betting": betting}, cards=cards)
    game.play("deal")
    assert (game.play("stand").phase, game.view.winner) == ("over", winner)
    assert game.undo().phase == "playing"
