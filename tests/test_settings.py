import os

import pytest

from blackjack_tui import BadFile
from blackjack_tui.settings import Settings, load_settings, save_settings
from blackjack_tui.storage import places
from blackjack_tui.storage.cache import cached


def test_changes_from_two_windows_both_last():
    save_settings(theme="light")
    save_settings(speed="fast")
    assert load_settings() == (Settings(theme="light", speed="fast"), None)


@pytest.mark.parametrize(
    "junk", [b"", b"{", b'{"theme": "mauve"}', b"\xff\x00\x01", b"[" * 50_000], ids=len
)
def test_damaged_settings_fall_back_and_are_kept(home, junk):
    home.mkdir()
    places.settings().write_bytes(junk)
    settings, notice = load_settings()
    assert settings == Settings()
    assert "settings.json" in notice
    save_settings(sound=True)
    assert (home / "settings.json.damaged").read_bytes() == junk
    assert load_settings() == (Settings(sound=True), None)


def test_newer_settings_are_never_overwritten(home):
    home.mkdir()
    places.settings().write_text('{"version": 2}')
    assert "newer" in load_settings()[1]
    with pytest.raises(BadFile, match="newer"):
        save_settings(sound=True)
    assert places.settings().read_text() == '{"version": 2}'


def test_a_failed_write_leaves_the_old_file_and_no_litter(home, monkeypatch):
    save_settings(theme="light")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadFile, match="No space"):
        save_settings(theme="dark")
    assert load_settings()[0].theme == "light"
    assert list(home.glob("*.tmp")) == []


def test_the_cache_survives_damage_and_follows_the_stamp():
    assert [cached(int, "k", lambda n=n: n, stamp=n // 2) for n in range(4)] == [0, 0, 2, 2]
    [entry] = places.cache().iterdir()
    entry.write_bytes(entry.read_bytes()[:-1] + b"\xff")
    assert cached(int, "k", lambda: 9, stamp=1) == 9
