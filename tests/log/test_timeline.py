from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui import Game, IllegalMove
from blackjack_tui.engine.evolve import evolve
from blackjack_tui.engine.view import view
from blackjack_tui.game.replay import Replay
from blackjack_tui.reports.verify import verify
from tests.helpers import (
    branched,
    play_rounds,
    played,
    random_command,
    random_game,
    saved,
    timeline_of,
)

PLAIN = "T T 7 9 " * 4


@settings(max_examples=40)
@given(st.integers(0, 2**32).map(Random))
def test_seeking_to_any_step_equals_folding_up_to_it(random):
    game = random_game(random)
    timeline = timeline_of(game)
    for _ in range(60):
        if timeline.can_undo and (game.view.phase == "over" or random.random() < 0.25):
            game.undo()
        elif timeline.can_redo and random.random() < 0.3:
            game.redo()
        else:
            game.play(random_command(game.view, random))
    folded = [timeline.header.start]
    for _, step, _ in timeline.steps():
        for event in step.events:
            folded.append(evolve(folded[-1], event))
    replay = Replay(timeline)
    assert (replay.end + 1, folded[-1]) == (len(folded), timeline.state)
    for position, state in enumerate(folded):
        assert timeline.state_at(position) == state
        assert replay.frame(position).view == view(state, sequence=position)


def test_a_new_move_ends_the_chance_to_redo():
    game = played("deal, stand, undo, hit", cards="2 T 3 9")
    with pytest.raises(IllegalMove, match="nothing to redo"):
        game.redo()


def test_a_game_resumes_on_the_same_hand_stake_and_shoe_with_its_redo(log):
    moves = "deal 25, stand, deal 40, hit, undo"
    saved(log, moves, cards="T T 7 9 2 T 3 9")
    twin = played(moves, cards="T T 7 9 2 T 3 9")
    with Game.open(log) as game:
        assert timeline_of(game).state == timeline_of(twin).state
        assert game.redo().seats == twin.redo().seats


def test_rounds_are_marked_while_their_cards_have_been_seen_before():
    game = played("deal, stand, deal, stand, undo, undo, undo", cards=PLAIN)
    for move in ("stand", "deal", "stand", "deal", "stand"):
        game.play(move)
    assert timeline_of(game).helped == {1, 2}


def test_a_hint_marks_its_round_and_undo_skips_the_note():
    game = played("deal, stand, deal, hint", cards=PLAIN)
    assert timeline_of(game).helped == {2}
    assert game.undo().round == 1


def test_undo_goes_back_over_the_bots_to_the_last_human_decision():
    game = played("deal 10", bots=2, cards="T 2 3 6 T 4 5 T")
    before = game.view
    after = game.play("stand")
    assert after.phase == "betting"
    assert [seat.bet for seat in after.seats] == [1000, 500, 500]
    assert game.undo().seats == before.seats
    assert game.redo().seats == after.seats


def test_the_game_ends_when_no_human_can_bet():
    table = played("deal 10, stand", bots=1, rules={"bankroll": 10}, cards="T T T 7 T 9").view
    assert (table.winner, table.seats[1].balance) == ("dealer", 1500)


def test_replay_shows_secrets_only_of_finished_shoes():
    game = play_rounds(Game.new("single-deck", seed=2), 9)
    game.play("deal")
    timeline, replay = timeline_of(game), Replay(timeline_of(game))
    for position in range(1, replay.end + 1):
        state = timeline.state_at(position)
        assert (replay.secrets(position) is None) == (state.shuffles == timeline.state.shuffles)
    first = timeline.state_at(replay.round_start(1))
    assert replay.secrets(replay.round_start(1)) == (first.hole, tuple(first.order.split()[4:12]))


def test_a_shoe_that_ran_dry_is_not_finished_before_its_round_is():
    game = Game.new(rules={"decks": 1, "penetration": 0.9}, players=list("abcdefg"), seed=1)
    while not (timeline_of(game).state.ran_dry and game.view.in_round):
        game.play(game.view.legal[0])
    replay = Replay(timeline_of(game))
    assert [n for n in range(replay.end + 1) if replay.secrets(n)] == []


def test_the_endless_deck_keeps_its_secrets_until_the_game_is_over():
    game = played("deal 10", "endless", rules={"bankroll": 10}, cards="T T 7 9")
    assert Replay(timeline_of(game)).secrets(5) is None
    game.play("stand")
    assert Replay(timeline_of(game)).secrets(5).hole == "9S"


def test_a_branch_keeps_what_was_seen_and_deals_the_rest_anew(log, tmp_path):
    original = played("deal, stand, deal 20", cards="T T 7 9 T K 6 5", log=log)
    before, timeline = log.read_bytes(), timeline_of(original)
    holes = set()
    for n in range(40):
        with branched(original, tmp_path / f"{n}.jsonl") as game:
            state = timeline_of(game).state
            assert view(state) == view(timeline.state)
            assert sorted(state.order.split()) == sorted(timeline.state.order.split())
            assert state.order != timeline.state.order
            assert not timeline_of(game).can_undo
            holes.add(state.hole[0])
            play_rounds(game, 4)
        assert verify(tmp_path / f"{n}.jsonl").timeline.header.branch_of == log.name
    assert len(holes) > 4
    assert "A" not in holes, "the dealer has already peeked"
    assert log.read_bytes() == before
