from datetime import date, timedelta

import pytest

from blackjack_tui.modes import daily
from blackjack_tui.ui.daily import midnight
from blackjack_tui.ui.daily.screen import DailyScreen
from blackjack_tui.ui.home.screen import HomeScreen
from tests.helpers import play_daily
from tests.ui.driving import playing
from tests.ui.scenes.scene import slipping


@pytest.fixture
def next_day(monkeypatch):
    """Two days in a row are played. Calling this makes the date one later."""
    monkeypatch.setattr(midnight, "_LOOK_EVERY", 0.05)
    days = [date(2027, 3, 19)]
    monkeypatch.setattr(daily, "today", lambda: days[-1])
    for days_ago in (1, 0):
        play_daily(daily.today() - timedelta(days_ago), slipping)
    return lambda: days.append(days[-1] + timedelta(1))


async def test_home_offers_the_new_shoe_and_leaves_the_cursor_alone(next_day):
    async with playing(HomeScreen) as player:
        await player.sees("✓ streak 2")
        await player.press("tab")
        chosen = player.screen.doors.cursor
        next_day()
        await player.sees("  streak 2")
        assert ("✓" in player.text, player.screen.doors.cursor) == (False, chosen)


async def test_the_calendar_moves_on_and_lets_a_streak_lapse(next_day):
    async with playing(DailyScreen) as player:
        await player.sees("A new shoe comes tomorrow")
        next_day()
        await player.sees("Saturday 20 March")
        assert ("streak: 2" in player.text, "tomorrow" in player.text) == (True, False)
        next_day()
        await player.sees("Sunday 21 March")
        assert "streak" not in player.text
