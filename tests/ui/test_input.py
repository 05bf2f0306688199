"""Bursts, held keys and other keyboards, as a terminal sends them."""

import pytest

from blackjack_tui.game.history import History
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.ui.kit import holding
from blackjack_tui.ui.kit.holding import HeldKeys
from blackjack_tui.ui.review.screen import ReviewScreen
from blackjack_tui.ui.trainer.betting_drills import TrueCountDrill
from tests.helpers import saved
from tests.ui.driving import at_table, click_bytes, playing

CTRL_P, RIGHT = "\x10", "\x1b[C"


@pytest.fixture
def real_keyboard(monkeypatch):
    monkeypatch.setattr(holding, "LONGEST_DELAY", 1.1)


@pytest.mark.parametrize("clicks", [1, 2, 3])
@pytest.mark.parametrize("together", [False, True])
async def test_clicks_outside_the_palette_close_it_and_no_more(clicks, together, hurried):
    async with playing(at_table("deal", cards="2 T 3 9"), size=(80, 50)) as player:
        table, outside = player.screen, click_bytes(*player.find("Hit")) * clicks
        for piece in [CTRL_P + outside] if together else [CTRL_P, outside]:
            await player.send(piece)
        assert (player.screen, len(player.view.hand.cards)) == (table, 2)


async def test_a_click_on_a_mistake_and_a_key_in_one_write_are_taken_in_order(log):
    saved(log, "deal 10, stand, deal 50, hit", cards="5 T 6 9 T 6 T T T")
    async with playing(lambda: ReviewScreen(History.read(log))) as player:
        await player.sees("2 mistakes")
        await player.press("tab")
        await player.send(click_bytes(*player.find("hard 11 v 10")) + RIGHT + "d")
        assert all(words in player.text for words in ("Try again: round 1", "Right!"))


async def test_a_burst_goes_through_a_dialog_and_on_to_the_table():
    async with playing(at_table(cards="2 T 3 9 2")) as player:
        await player.send("b40\r h")
        assert (player.view.hand.bet, player.view.hand.total) == (4000, 7)


def held(delay, interval):
    return [0, *(delay + n * interval for n in range(12))]


@pytest.mark.parametrize(
    ("times", "presses"),
    [
        (held(0.66, 0.04), 1),
        (held(0.25, 0.033), 1),
        (held(0.5, 0.084), 1),
        (held(1.0, 0.03), 1),
        (held(0.5, 0), 1),
        ([0, 0.15, 0.3, 0.9], 4),
        ([0, 0], 2),
        ([*held(0.5, 0.03), 1.2, 1.5], 3),
    ],
)
def test_one_press_is_one_press_however_long_it_lasts(times, presses, real_keyboard):
    keys, strokes = HeldKeys(), []
    for index, time in enumerate(times):
        strokes.append(keys.judge("h", time, times[index + 1 :], now=time + 1))
        keys.note("h", time, held=strokes[-1] == "held")
    assert strokes.count("pressed") == presses


async def test_holding_a_key_makes_one_move(real_keyboard):
    async with playing(at_table("deal, split", cards="8 T 8 9 2 2 2 2 2")) as player:
        await player.hold("h", held(0.66, 0.04))
        assert len(player.view.hand.cards) == 3
        await player.hold("s", held(0.66, 0.04))
        assert player.view.turn == (0, 1)


async def test_holding_a_key_still_steps_the_bet_and_types(real_keyboard):
    async with playing(at_table()) as player:
        await player.hold("up", held(0.5, 0.04))
        assert player.bets == (7000,)
        await player.send("b")
        await player.hold("1", [0, 0.03, 0.06])
        await player.send("\r")
        assert player.bets == (11_100,)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("\x1b[57412;129;45u\x1b[57402;129;51u", "-3"),
        ("\x1b[57412;129u\x1b[57402;129u", "-3"),
        ("-\x1b[57413;129;43u3", "3"),
    ],
)
async def test_the_numpad_types_a_count(typed, answer):
    async with playing(lambda: TrueCountDrill(find_table("vegas"))) as player:
        await player.send(typed)
        assert f"Your answer  {answer:>3} " in player.text


async def test_the_numpad_changes_the_bet_and_caps_lock_types_nothing():
    async with playing(at_table()) as player:
        await player.send("\x1b[57413;129;43u" * 3 + "\x1b[57412;129;45u")
        assert player.bets == (1500,)
        await player.send("b\x1b[57403;129u\x1b[57358;65;65u0\x1b[57414;129u")
        assert player.bets == (4000,)


@pytest.mark.parametrize("key", ["р", "é", "&"])
async def test_a_key_from_another_layout_gets_a_notice_except_in_a_field(key):
    async with playing(at_table()) as player:
        await player.send(f"b{key}")
        assert not player.notices
        await player.press("escape")
        await player.send(key)
        assert f"'{key}' is not a key here" in player.notices
