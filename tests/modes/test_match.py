import pytest

from blackjack_tui import Game, InvalidInput
from blackjack_tui.engine.commands import Move
from blackjack_tui.log.saved import saved_games
from blackjack_tui.modes import match
from blackjack_tui.modes.catalogue import unfinished_game
from blackjack_tui.modes.match import start_match
from blackjack_tui.reports.verify import verify
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.words.standings import places
from tests.helpers import begun, play_out, played, timeline_of

VEGAS = find_table("vegas")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(match, "fresh_seed", lambda: 3)


def test_the_best_play_wins_its_prize_whoever_has_the_money():
    def choose(view):
        careless = view.seat.name == "Bo" and Move.STAND in view.legal
        return Move.STAND if careless else BASIC.move(view)

    game = play_out(begun(start_match, VEGAS, ["Bo", "Ann"], 2, 20), choose)
    assert (game.view.round, [seat.name for seat in game.view.seats[2:]]) == (
        20,
        ["Gizmo", "Rivet"],
    )
    assert list(match.best_players(timeline_of(game))) == ["Ann"]
    assert verify(game.path).timeline.header.occasion.kind == "match"
    again = Game.start(game.next_game())
    assert (again.mode.label, again.view.rules) == ("match", game.view.rules)
    assert {seat.balance for seat in again.view.seats} == {100_000}


def test_someone_with_no_rival_has_to_earn_the_prize_for_play():
    game = play_out(begun(start_match, VEGAS, ["Ann"], 2, 10), lambda view: view.legal[0])
    assert match.best_players(timeline_of(game)) == {}


def test_sitting_out_wins_no_prize_for_play():
    with begun(start_match, VEGAS, ["Ann", "Bo"], 0, 10) as game:
        for bets in ("5 5", *["5 0"] * 5):
            game.play(f"deal {bets}")
            while game.view.in_round:
                own = game.view.seat.name == "Ann" and Move.HIT in game.view.legal
                game.play("hit" if own else BASIC.move(game.view))
    assert "Bo" not in match.best_players(timeline_of(game))
    assert unfinished_game(saved_games()).path == game.path


def test_a_match_needs_two_and_no_bot_takes_a_persons_name():
    with pytest.raises(InvalidInput, match="two players"):
        begun(start_match, VEGAS, ["Ann"], 0, 10)
    seats = start_match(VEGAS, ["gizmo"], 6, 10).header.setup.seats
    assert len({seat.name.lower() for seat in seats}) == 7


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
