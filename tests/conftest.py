import gc
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from blackjack_tui.cli import limit_numpy_to_one_thread
from blackjack_tui.engine.bonuses import bonus_sets, read_bonus_sets

limit_numpy_to_one_thread()
# The built-in bonuses do not use every condition.
bonus_sets().update(read_bonus_sets(Path(__file__).parent / "data" / "bonuses"))

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """At its usual pace, the collector would walk all the tests' modules again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "TEXTUAL_THEME", "FORCE_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr("blackjack_tui.modes.daily.today", lambda: date(2027, 3, 19))
    # Windows has its own way of telling, which ignores the above.
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")
    return tmp_path / "home"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "game.jsonl"
