"""The counter's screens, used as a player would."""

import pytest

from blackjack_tui.counting.plan import players_plan
from blackjack_tui.modes.tour.stop import find_stop
from blackjack_tui.settings import load_settings, save_settings
from blackjack_tui.strategy.ramp import parse_ramp
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.training.results import load_progress
from blackjack_tui.ui.counting.screen import CountingScreen
from blackjack_tui.ui.simulator.setup import SimulatorSetup
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.trainer.menu import CountingDrills
from tests.ui.driving import playing
from tests.ui.scenes.places import practising, with_errors
from tests.ui.scenes.tour import at_stop


async def test_the_plan_is_chosen_once_and_the_drills_go_by_it():
    async with playing(CountingScreen) as player:
        await player.sees("SCORE")
        await player.click("the top 18")
        await player.sees("insurance")
        await player.press("plus", "down", "down", "enter", "escape")
        await player.click("Ramp", "Type my own")
        await player.press("3", "colon", "7", "enter")
        assert all(text in player.text for text in ("ambiguous", "2:1,3:7"))
        await player.press("2", "colon", "1", "comma", "3", "colon", "7", "enter")
        await player.sees("$35")
    plan = players_plan(load_settings()[0]).at(find_table("vegas").rules)
    assert (len(plan.indices), plan.indices[0].at, str(plan.ramp)) == (3, 4, "2:1,3:7")
    async with playing(CountingDrills) as player:
        await player.click("Bet for")
        await player.sees("How many dollars")
        await player.press(*("35" if player.screen.count >= 3 else "5"), "enter")
        assert "Right" in player.text
    assert [day.right for day in load_progress()[0].days["bet"].values()] == [1]


async def test_a_practice_table_judges_the_bet_and_replays_a_wrong_count():
    game = practising(4)
    save_settings(practice_quiz_every=1)
    async with playing(lambda: TableScreen(game)) as player:
        await player.work_done()
        assert " left" not in player.text
        await player.press("v", "e")
        assert "running count?" in player.text
        await player.press("5", "0", "enter")
        assert "not +50" in player.text
        await player.press("0", "enter", "4", "space")
        await player.sees("the ramp bets")
        await player.press("w")
        await player.sees("0 of 2 right")
        await player.press("enter")
        await player.sees("Running")


async def test_a_counting_lesson_asks_the_count_and_waits_for_the_right_bet():
    async with playing(at_stop(9, lesson=True)) as player:
        await player.press("space", "h", "h", "s")
        assert find_stop("true-count").counting.reminder[:20] in player.text
        await player.press("7", "enter", "3", "enter", "space")
        assert (player.view.round, "bets $30, not $10" in player.text) == (1, True)
        await player.press("b", "3", "0", "enter", "space")
        assert player.view.round == 2


async def test_the_dearest_error_is_one_key_from_its_drill():
    async with playing(with_errors) as player:
        await player.sees("Fix first: basic strategy")
        await player.press("enter")
        await player.sees("My hands")


@pytest.mark.xdist_group("kernel")
async def test_systems_are_compared_side_by_side():
    async with playing(SimulatorSetup) as player:
        await player.press("down", "left", "up", "up", "left", "left", "s")
        for name in ("SCORE", "Hi-Opt II", "KO", "Zen"):
            await player.sees(name)


@pytest.mark.parametrize(
    "ramp", ["-22:0,-21:1,1:2,2:40", ",".join(f"{n}:{3 * n}" for n in range(1, 14))]
)
async def test_the_picture_of_a_ramp_has_every_bet(ramp):
    save_settings(ramps={"hi-lo": ramp}, top_indices=0)
    async with playing(CountingScreen) as player:
        await player.sees("SCORE")
        words = set(player.text.split())
    assert {f"${5 * units}" for _, units in parse_ramp(ramp).steps if units} <= words
