"""Random games in every mode, in which all that tells right from wrong must agree on every move."""

import asyncio
import os
import tempfile
from datetime import date
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.engine import setup as engine
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.setup import Setup
from blackjack_tui.engine.wagers import plain_bets
from blackjack_tui.game.game import Game
from blackjack_tui.game.history import History
from blackjack_tui.judging.judge import judge
from blackjack_tui.judging.standards import players_preferences
from blackjack_tui.log.new_game import new_game
from blackjack_tui.log.saved import new_path
from blackjack_tui.log.stored import Occasion
from blackjack_tui.modes import match, practice
from blackjack_tui.modes.catalogue import MODES
from blackjack_tui.modes.challenge.mode import start_challenge
from blackjack_tui.modes.daily import daily_game
from blackjack_tui.modes.match import start_match
from blackjack_tui.modes.practice import start_practice
from blackjack_tui.modes.scorecard import Figures, Marks
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.notation.cards import arranged_cards
from blackjack_tui.strategy.strategies import BASIC, PERFECT
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.tower.referee import blunder_limit
from blackjack_tui.training.statistics import gather
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.tower.table import ClimbScreen
from tests.helpers import begun, give_counts, save_settings
from tests.ui.driving import playing
from tests.ui.scenes import tower

ROUNDS = 7
STANDARDS = ["basic", "plan", "perfect"]


def free_play(random):
    table = random.choice(["vegas", "european", "pitch", "strip", "simple", "tourist", "endless"])
    return Game.new(table, seed=random.getrandbits(32), log=new_path())


def at_a_stop(*numbers):
    def start(random):
        return begun(start_game, all_stops()[random.choice(numbers)], "You", random.getrandbits(32))

    return start


# By the kind of occasion. The unaided stops, 8 and 12, say nothing on the felt.
STARTS = {
    "free": free_play,
    "stop": at_a_stop(*range(7)),
    "stop, counting": at_a_stop(8, 9, 10),
    "daily": lambda random: begun(daily_game, date.fromordinal(random.randint(1, 739_000)), "You"),
    "challenge": lambda random: begun(start_challenge, "You", random.randrange(10**6)),
    "match": lambda _: begun(start_match, find_table("downtown"), ["You"], 2, 10),
    "practice": lambda _: begun(start_practice, find_table("vegas"), "You", 1, 5000),
}


def test_every_mode_that_judges_is_played_here():
    played = {name.partition(",")[0] for name in STARTS} | {"tower"}
    assert played == {"free", *MODES} - {"lesson"}


async def told_on_the_felt(player, command):
    """Whether the felt called it right, or None if it said nothing."""
    screen = player.screen
    screen.make(command)
    while screen.adviser._waiting:
        await asyncio.sleep(0.005)
    return screen.note and {"right": True, "wrong": False}[screen.note.tone]


async def change_the_standard(player, random):
    await player.press("o")
    player.app.change_settings(standard=random.choice(STANDARDS))
    await player.press("escape")


async def play_at_random(game, random):
    """What the felt said of each move and each bet, with the round that it was in."""
    moves, bets = [], []
    async with playing(lambda: TableScreen(game)) as player:
        while (view := game.view).in_round or (view.round < ROUNDS and view.phase != "over"):
            if view.round == ROUNDS // 2 and not view.in_round:
                await change_the_standard(player, random)
            give_counts(game)
            if view.in_round:
                move = random.choice([BASIC.move(view), *view.legal])
                moves.append((view.round, await told_on_the_felt(player, Command(move))))
            else:
                units = random.choice((1, 1, 2)) if view.rules.has_choice_of_bets else 0
                wagers = plain_bets(units * view.rules.minimum) if units else ()
                bet = await told_on_the_felt(player, Command(Move.DEAL, wagers))
                bets.append((view.round + 1, bet))
    return ([each for each in told if each[1] is not None] for told in (moves, bets))


def assert_all_agree(game, moves, bets):
    preferences, felt = players_preferences(), [right for _, right in moves]
    history = History.read(game.path, preferences)
    [seat] = history.humans
    card, report = history.scorecard(seat), history.review(seat, history.standard)
    assert report.verdicts == felt
    assert sorted(m.round for m in report.mistakes) == [n for n, right in moves if not right]
    if isinstance(card.details, Figures):
        assert card.details.verdicts == felt
    else:
        told = [
            (each.verdict.skill, each.round, each.verdict.right) for each in card.details.decisions
        ]
        assert [each[1:] for each in told if each[0] in ("plays", "insurance")] == moves
        assert [each[1:] for each in told if each[0] == "bets"] == bets
        assert report.bets_off_the_ramp == sum(not right for _, right in bets)
    if isinstance(card.news.picture, Marks):
        wrong = {number for number, right in (*moves, *bets) if not right}
        assert card.news.picture.hands.count(False) == len(wrong)
    statistics = gather(preferences)
    assert statistics.verdicts + statistics.set_hands.verdicts == felt
    assert statistics.all_verdicts == felt
    assert sum(right for right, _ in statistics.right_by_kind().values()) == sum(felt)
    assert statistics.errors.total() == felt.count(False)


@pytest.mark.long
@pytest.mark.parametrize("standard", STANDARDS)
@pytest.mark.parametrize("mode", STARTS)
@settings(max_examples=2)
@given(seed=st.integers(1))
def test_the_felt_the_scorecard_the_review_and_the_statistics_agree(mode, standard, seed):
    random = Random(f"{mode}{standard}{seed}")
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, BLACKJACK_HOME=home),
        patch.object(match, "fresh_seed", lambda: seed % 2**32),
        patch.object(practice, "fresh_seed", lambda: seed % 2**32),
    ):
        # Indices that are quick to come by, and lie where a few rounds will meet them.
        save_settings(standard=standard, published_indices=True, ramps={"hi-lo": "1:2"})
        game = STARTS[mode](random)
        moves, bets = asyncio.run(play_at_random(game, random))
        assert moves
        save_settings(standard=random.choice(STANDARDS), top_indices=0, published_indices=False)
        assert_all_agree(game, moves, bets)


@pytest.mark.parametrize("seed", [1, 2])
async def test_in_the_tower_the_felt_the_log_and_the_end_agree_with_the_judge(seed):
    random, game, blunders = Random(seed), tower.begin(seed), []
    async with playing(lambda: ClimbScreen(game)) as player:
        table = player.app.screen_stack[1]
        while not tower.play_until(game, lambda game: game.view.in_round).climb.over:
            view, limit = game.view, blunder_limit(game.climb, game.view)
            move = random.choice([tower.best(view), *view.legal])
            verdict = judge(view, move, PERFECT)
            table.make(Command(move))
            assert game.last_verdict.cost == pytest.approx(verdict.cost, abs=1e-8)
            assert table.blunder_strip.display == (verdict.cost >= limit)
            if verdict.cost >= limit:
                blunders.append((view.round, move))
                table.make(Command(Move.DEAL))
            else:
                assert (table.note.tone == "right") == verdict.right
    listed = (each.verdict for each in History.read(game.path).ending().blunders)
    assert [(verdict.view.round, verdict.played) for verdict in listed] == blunders
    assert gather(players_preferences()).all_verdicts == []


async def test_a_departure_that_cost_nothing_is_right_everywhere():
    """The plan stands on 12 against a 4, but a ten and a two do better to hit."""
    save_settings(practice_quiz_every=0, top_indices=0, ramps={"hi-lo": "flat"})
    setup = Setup(Rules(), (engine.Player("You"),), 1, arranged_cards("T 4 2 T 5", Rules()))
    game = Game.start(new_game("Vegas", setup, Occasion("practice"), new_path()))
    async with playing(lambda: TableScreen(game)) as player:
        await player.press("space", "h", "s")
        await player.sees("✓ 2 in a row")
        await player.press("w")
        await player.sees("2 of 2 right")
        await player.press("e")
        await player.sees("No mistakes. These left your plan, at no cost")
