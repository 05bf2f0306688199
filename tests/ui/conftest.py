import pytest

from blackjack_tui.ui.kit import guard, holding


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A test presses keys faster than a person could mean to."""
    monkeypatch.setattr(guard, "KEY_REPEAT", 0)
    monkeypatch.setattr(holding, "LONGEST_DELAY", -1)
    monkeypatch.setattr(guard, "DOUBLE_CLICK", 0)
    # A first hand that is a blackjack would end the round that a test means to play.
    monkeypatch.setattr("blackjack_tui.game.game.fresh_seed", lambda: 1)
    # A slow machine must not turn quick work into a progress bar.
    monkeypatch.setattr("blackjack_tui.ui.base.page.MOMENT", 60)
    monkeypatch.setattr("blackjack_tui.ui.base.page._TO_SEND_THE_FIRST", 0)
    # And the scorecard comes up by itself only where a test waits for it.
    monkeypatch.setattr("blackjack_tui.ui.table.screen.LAST_LOOK", 3600)


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(guard, "KEY_REPEAT", 60)
    monkeypatch.setattr(guard, "DOUBLE_CLICK", 60)
