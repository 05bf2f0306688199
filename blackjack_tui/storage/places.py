"""Every folder that the program uses. `BLACKJACK_HOME` replaces the platform's."""

import os
from pathlib import Path

import platformdirs

APP = "blackjack-tui"


def user_path(path: str | Path) -> Path:
    # Path.expanduser raises on `~nobody-here`, which is a fair name for a file.
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _folder(kind: str) -> Path:
    if home := os.environ.get("BLACKJACK_HOME"):
        return user_path(home)
    return Path(getattr(platformdirs, f"user_{kind}_dir")(APP, appauthor=False))


def games() -> Path:
    return _folder("data") / "games"


def progress() -> Path:
    return _folder("data") / "progress.json"


def settings() -> Path:
    return _folder("config") / "settings.json"


def tables() -> Path:
    return _folder("config") / "tables"


def systems() -> Path:
    return _folder("config") / "systems"


def cache() -> Path:
    return _folder("cache") / "cache"
