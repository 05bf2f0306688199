"""On macOS, platformdirs has changed its mind about the XDG variables."""

import os
import sys

import platformdirs
import pytest

from blackjack_tui.storage import places
from tests.helpers import unix_only

pytestmark = unix_only


@pytest.fixture(params=["library", "xdg"])
def folders(request, tmp_path, monkeypatch):
    """The folder that the installed platformdirs names, and the one that another release would."""
    monkeypatch.delenv("BLACKJACK_HOME")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    both = [tmp_path / base / places.APP for base in ("Library/Application Support", "xdg")]
    named, other = both if request.param == "library" else reversed(both)
    for kind in ("data", "config"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / "xdg"))
        monkeypatch.setattr(platformdirs, f"user_{kind}_dir", lambda *_, **__: str(named))
    return named, other


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_a_first_install_uses_the_platforms_folder(folders):
    assert places.games() == folders[0] / "games"


def test_what_an_earlier_install_saved_is_used_where_it_lies(folders):
    _, other = folders
    for name in ("games/a", "tables/a", "systems/a", "progress.json", "settings.json"):
        write(other / name)
    found = (places.games, places.tables, places.systems, places.progress, places.settings)
    assert {place().parent for place in found} == {other}


def test_games_in_both_folders_come_together_where_they_can_always_be_found(folders):
    library, xdg = sorted(folders)
    for folder, own, saved_at in ((library, "old", 1), (xdg, "new", 2)):
        write(folder / "games" / own, own)
        write(folder / "games" / "daily", own)
        write(folder / "settings.json", own)
        os.utime(folder / "settings.json", (saved_at, saved_at))
    assert places.games() == library / "games"
    games = {path.name: path.read_text() for path in places.games().iterdir()}
    assert games == {"new": "new", "old": "old", "daily": "old"}
    assert (xdg / "games" / "daily").read_text() == "new"
    assert places.settings().read_text() == "new"
