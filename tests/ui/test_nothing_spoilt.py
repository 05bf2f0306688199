"""What a player has earned or chosen lasts, and no quiz gives its answer away."""

from datetime import date

import pytest

from blackjack_tui import Game, IllegalMove
from blackjack_tui.counting.players_plan import players_plan
from blackjack_tui.engine.commands import Move
from blackjack_tui.game.history import History
from blackjack_tui.judging.standards import players_preferences
from blackjack_tui.log.saved import new_path
from blackjack_tui.modes.practice import start_practice
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.stop import find_stop
from blackjack_tui.settings import CountChoices, TablePlan, read_settings
from blackjack_tui.storage import places
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.training.results import Day, Progress, load_progress, save_progress
from blackjack_tui.ui.base.keymap import usable_keymap
from blackjack_tui.ui.counting.indices import IndicesScreen
from blackjack_tui.ui.counting.ramp import RampScreen
from blackjack_tui.ui.counting.screen import CountingScreen
from blackjack_tui.ui.home.screen import HomeScreen
from blackjack_tui.ui.options.keys import KeysScreen
from blackjack_tui.ui.play.players import PlayersScreen
from blackjack_tui.ui.progress.games import SavedGames
from blackjack_tui.ui.replay.screen import ReplayScreen
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.trainer.menu import Trainer
from tests.helpers import begun, give_counts, play_out, play_rounds, save_settings, saved
from tests.ui.driving import at_table, playing

INSURANCE = "insure insurance v 1, else decline"


async def test_an_index_edit_keeps_those_of_another_window():
    save_settings(published_indices=True)
    theirs = {"hi-lo": {"stand hard 16 v 10, else hit": 2}, "ko": {INSURANCE: 5}}
    async with playing(lambda: IndicesScreen(find_table("vegas"))) as player:
        await player.sees("insurance")
        save_settings(index_edits=theirs)
        await player.press("plus")
        assert read_settings().index_edits == theirs | {"hi-lo": theirs["hi-lo"] | {INSURANCE: 4}}
        await player.press("minus")
        assert read_settings().index_edits == theirs


@pytest.mark.parametrize("own", ["", "1:2,2:4"])
async def test_a_ramp_keeps_those_of_another_window(own):
    async with playing(RampScreen) as player:
        theirs = {"ko": CountChoices("1:4"), "hi-lo": CountChoices("2:9", leave=-2)}
        plans = {"vegas": TablePlan(bankroll=700, by_count=theirs), "pitch": TablePlan(others=3)}
        save_settings(plans=plans, sound=True)
        await player.click("Type my own" if own else "Back to auto")
        if own:
            await player.send("\x15" + own + "\r")
    both = TablePlan(bankroll=700, by_count=theirs | {"hi-lo": CountChoices(own, leave=-2)})
    assert (read_settings().plans, read_settings().sound) == (plans | {"vegas": both}, True)


async def test_a_key_keeps_those_of_another_window_and_never_clashes_with_them():
    async with playing(KeysScreen) as player:
        save_settings(keymap={"stand": "j"})
        await player.click("take a card")
        await player.press("j", "enter")
        assert ("would do both" in player.notices, read_settings().keymap) == (True, {"stand": "j"})
        await player.click("take a card")
        await player.press("z", "enter")
    assert read_settings().keymap == {"stand": "j", "hit": "z"}


async def test_seating_builds_on_that_of_another_window():
    async with playing(PlayersScreen) as player:
        save_settings(players=("Ann", "Bo"))
        await player.press("b")
        assert (read_settings().players, read_settings().bots) == (("Ann", "Bo"), 1)
        save_settings(players=tuple("ABCDEFG"), bots=0)
        await player.press("b")
    assert (len(read_settings().players), read_settings().bots) == (7, 0)


async def test_a_drill_keeps_the_progress_of_another_window():
    async with playing(Trainer) as player:
        await player.click("Due hands")
        await player.work_done()
        save_progress(lambda progress: progress.answered("theirs", True).timed("zen", 30))
        key = player.screen.question.topic.key
        await player.press("s")
    progress = load_progress()[0]
    assert (progress.known.keys(), progress.best_times) == ({"theirs"}, {"zen": 30})
    assert progress.remembered.keys() == {key}


async def test_an_endless_keymap_is_refused_whole_and_the_other_settings_hold():
    save_settings(keymap={f"k{n}": "j" for n in range(150_000)}, speed="fast")
    async with playing() as player:
        assert ("150,000 entries" in player.notices, player.app.settings.speed) == (True, "fast")
    assert "longer than" in usable_keymap({"hit": "j," * 150_000})[1][0]


async def test_a_system_that_would_choke_the_parser_is_a_notice_on_the_counting_screen():
    save_settings(system="mine")
    places.systems().mkdir()
    (places.systems() / "mine.toml").write_text("tags" + ".a" * 3000 + " = 1")
    async with playing(CountingScreen) as player:
        assert "line 1" in player.notices


async def test_the_ramps_screen_takes_a_typed_spread_and_a_count_below_the_start():
    save_settings(system="ko", top_indices=0)
    async with playing(RampScreen) as player:
        await player.press("down", "down", "down", "enter")
        await player.send("1-14\r")
        await player.press("down", "down", "down", "right")
        assert read_settings().count_choices_at("vegas").sit_out == -28
        await player.press("enter")
        await player.send("-35\r")
        assert all(text in player.text for text in ("1 to 14", "-35 or less"))
        await player.press("enter", "backspace", "enter")
    assert players_plan(read_settings()).aim[:2] == (14, None)


async def test_a_matchs_friend_stays_in_the_match():
    save_settings(level="basics", bots=6)
    async with playing(HomeScreen) as player:
        await player.press("1", "m", "f")
        await player.press("escape", "1")
        assert [seat.name for seat in player.view.seats if not seat.bot] == ["You"]
        assert len(player.view.seats) == 7
    async with playing(HomeScreen) as player:
        await player.press("1", "m", "enter")
        assert [seat.name for seat in player.view.humans] == ["You", "Player 2"]


async def test_saved_games_give_each_person_their_own_result():
    saved(new_path(), "deal 10 25, stand, stand", players=["Ann", "Bo"], cards="T T 9 T 7 9")
    async with playing(SavedGames) as player:
        await player.sees("Ann +$10 · Bo -$25")
        assert ("-$15" in player.text, player.text.count("+$10")) == (False, 2)


def asked_for_the_count():
    save_settings(practice_quiz_every=2, top_indices=0, ramps={"hi-lo": "flat"})
    game = play_rounds(begun(start_practice, find_table("vegas"), "You", 0, 5000), 2)
    assert game.count_due == "running"
    return game


async def test_a_practice_scorecard_does_not_give_away_the_count_that_is_asked():
    game = asked_for_the_count()
    async with playing(lambda: TableScreen(game)) as player:
        await player.press("w")
        await player.work_done()
        card = player.screen
        await player.click("Replay with the count")
        await player.press("enter", "c", "e", "g", "right")
        assert (player.screen, "HOW IT ADDS UP" in player.text) == (card, False)
        await player.press("space", "0", "enter", "0", "enter", "w")
        await player.work_done()
        await player.click("Replay with the count")
        assert "Running count" in player.text


async def test_nor_do_saved_games():
    asked_for_the_count().close()
    async with playing(SavedGames) as player:
        await player.sees("practice")
        await player.click("Review")
        assert "asking for the count" in player.notices
        await player.click("Replay")
        await player.press("end", "c", "f")
        assert isinstance(player.screen, ReplayScreen)
        assert "Running count" not in player.text


def test_a_game_is_open_to_study_again_once_the_count_is_given():
    with asked_for_the_count() as game:
        game.give_count(0)
        with pytest.raises(IllegalMove, match="asking for the count"):
            History.read(game.path, players_preferences()).branch(1)
        give_counts(game)
        assert History.read(game.path, players_preferences()).may_be_studied


async def test_an_unfinished_counting_stop_has_no_review_in_saved_games():
    play_rounds(begun(start_game, find_stop("true-count"), "You", 1), 2).close()
    async with playing(SavedGames) as player:
        await player.sees("Observatory")
        await player.click("Review")
        assert ("Finish it" in player.notices, type(player.screen)) == (True, SavedGames)


async def test_free_plays_scorecard_has_no_review_while_the_count_is_asked():
    save_settings(quiz_every=1)
    path = saved(new_path(), "deal, stand", cards="T 9 T 9")
    async with playing(lambda: TableScreen(Game.open(path))) as player:
        await player.press("w")
        card = player.screen
        await player.press("e")
        assert (player.screen, "Mistakes" in player.text) == (card, False)
    assert History.read(path, players_preferences()).may_be_studied


async def test_a_hand_that_was_missed_at_stop_7_is_drilled_under_its_rules():
    def choose(view):
        eleven = Move.HIT in view.legal and view.hand.total == 11 and view.dealer.cards[0][0] == "A"
        return Move.HIT if eleven else BASIC.move(view)

    play_out(begun(start_game, find_stop("tables"), "You", 1), choose)
    async with playing(Trainer) as player:
        await player.click("Due hands")
        await player.work_done()
        drill = player.screen
        assert "hard 11 v 1: hit" not in drill.sitting.repertoire.memories
        assert drill.question.topic.key == "hard 11 v 1: double"
        await player.sees("Dealer hits soft 17")
        await player.press("d")
        assert "Right!" in player.text


async def test_changing_the_system_leaves_earlier_drill_results_with_the_old_one():
    days = {"bet": {date(2026, 1, 1): Day(25, 20)}}
    save_progress(lambda _: Progress(days=days))
    async with playing(CountingScreen) as player:
        await player.press("down", "down", "right")
        assert player.app.settings.system == "ko"
    assert load_progress()[0].days_by_system == {"hi-lo": days}


async def test_the_counts_switch_is_off_while_the_quiz_asks():
    save_settings(level="basics", show_count=True, quiz_every=1)
    async with playing(at_table("deal 10", cards="TS 6H TD TC 8S")) as player:
        await player.press("c", "s")
        await player.sees("not in a quiz")
        await player.press("x")
        assert player.app.settings.show_count
