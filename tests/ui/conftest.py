import pytest

from blackjack_tui.ui.kit import guard


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A test presses keys faster than a person could mean to."""
    monkeypatch.setattr(guard, "KEY_REPEAT", 0)
    monkeypatch.setattr(guard, "DOUBLE_CLICK", 0)
