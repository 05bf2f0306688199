"""Spots and side bets at the table."""

import pytest

from blackjack_tui.notation.wagers import written
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.felt.script import script
from tests.helpers import played
from tests.ui.driving import at_table, playing
from tests.ui.scenes.table import THREE_SPOTS, TOURIST


def dealt(player):
    return written(player.screen.game.view.seats[0].wagers)


async def test_spots_and_side_bets_by_keys():
    async with playing(at_table(**TOURIST)) as player:
        await player.press(
            "3", "tab", "2", "tab", "up", "slash", "down", "tab", "tab", "tab", "2", "slash"
        )
        await player.press("slash")
        assert "3 spots" in player.notices
        await player.press("0", "space")
        assert dealt(player) == "25[pairs=5,21+3=1]/15[lucky-ladies=5]"


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (140, 40)])
async def test_spots_and_side_bets_by_clicks(size):
    async with playing(at_table(**TOURIST), size) as player:
        assert "4.1%" in player.text
        await player.click("Pairs", "$5", "21+3", "Ladies", "Ladies", "+", "Deal")
        assert dealt(player) == "15[pairs=5,21+3=1]/15"


async def test_the_number_of_spots_changes_from_round_to_round():
    async with playing(
        at_table("deal 15/20, stand, stand", "pitch", cards="2 T T 7 T T T")
    ) as player:
        await player.press("0", "space")
        assert dealt(player) == "20"
        await player.press("u", "slash", "space")
        assert dealt(player) == "20/20"


async def test_no_more_is_staked_than_the_purse_or_the_bet_allows():
    async with playing(at_table(rules={"bankroll": 40}, **TOURIST)) as player:
        await player.press("tab", "4", "slash", "slash")
        assert "you have $10 left" in player.notices
        await player.press("space")
        assert dealt(player) == "15[pairs=10]/15"


async def test_a_stake_that_was_cleared_or_cut_never_comes_back_unasked():
    async with playing(at_table(**TOURIST)) as player:
        await player.press("4", "tab", "3", "tab", "tab", "tab", "0", "4", "space")
        assert dealt(player) == "100"
    lost = at_table(
        "deal 50/25, stand, stand", "tourist", rules={"bankroll": 100}, cards="2 2 T 2 2 T"
    )
    async with playing(lost) as player:
        await player.press("slash")
        assert "you have $0 left" in player.notices
        await player.press("0")
        assert [wager.bet for wager in player.screen.bets.wagers[0]] == [0, 0]


async def test_a_spot_that_someone_leaves_can_go_to_a_neighbour():
    async with playing(at_table(players=list("abcdefg"), **TOURIST)) as player:
        await player.press("slash")
        assert "7 spots" in player.notices
        await player.press("0", "space", "slash", *["space"] * 6)
        assert [len(seat.hands) for seat in player.view.seats] == [0, 2, 1, 1, 1, 1, 1]


async def test_the_pay_table_is_one_key_away():
    async with playing(at_table(**TOURIST)) as player:
        await player.press("dollar_sign")
        assert all(text in player.text for text in ("1,000 to 1", "house edge 24.05%", "1 in 59"))


def test_each_hit_is_celebrated_once_as_its_cards_arrive():
    game, frames = played("", **TOURIST), []
    before = Scene(game.view)
    game._log.subscribe(frames.extend)
    for move in [*THREE_SPOTS.split(", "), *["stand"] * 4]:
        game.play(move)
    motions = [beat.scene.motion.what for beat in script(before, frames, 1) if beat.scene.motion]
    assert [each for each in motions if each in game.view.rules.side_bets] == [
        "pairs",
        "lucky-ladies",
    ]
