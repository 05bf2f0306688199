"""Spots and side bets at the table."""

import pytest

from blackjack_tui.engine.wagers import written
from blackjack_tui.ui.felt.scene import Scene
from blackjack_tui.ui.felt.script import script
from tests.helpers import played
from tests.ui.driving import at_table, playing
from tests.ui.scenes import THREE_SPOTS, TOURIST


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
        assert "more than you have" in player.notices
        await player.press("space")
        assert dealt(player) == "15[pairs=10]/15"


async def test_the_pay_table_is_one_key_away():
    async with playing(at_table(**TOURIST)) as player:
        await player.press("dollar_sign")
        assert all(text in player.text for text in ("1,000 to 1", "house edge 24.05%", "1 in 59"))


def test_each_hit_is_celebrated_once_as_its_cards_arrive():
    game, frames = played("", **TOURIST), []
    before = Scene(game.view)
    game.log.subscribe(frames.extend)
    for move in [*THREE_SPOTS.split(", "), *["stand"] * 4]:
        game.play(move)
    motions = [beat.scene.motion.what for beat in script(before, frames, 1) if beat.scene.motion]
    assert [each for each in motions if each in game.view.rules.side_bets] == [
        "pairs",
        "lucky-ladies",
    ]
