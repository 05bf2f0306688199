"""Every folder that the program uses. `BLACKJACK_HOME` replaces the platform's."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

APP = "blackjack-tui"


def user_path(path: str | Path) -> Path:
    # Path.expanduser raises on `~nobody-here`, which is a fair name for a file.
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _folders(kind: str) -> list[Path]:
    """The folder of that kind, and then any other that an earlier install may have used."""
    if home := os.environ.get("BLACKJACK_HOME"):
        return [user_path(home)]
    folders = [Path(getattr(platformdirs, f"user_{kind}_dir")(APP, appauthor=False))]
    if sys.platform == "darwin":
        # There, later releases of platformdirs follow the XDG variables, and earlier ones do not.
        xdg = Path(os.environ.get(f"XDG_{kind.upper()}_HOME", ""))
        bases = (user_path("~/Library/Application Support"), xdg)
        folders += [base / APP for base in bases if base.is_absolute()]
    return list(dict.fromkeys(folders))


def _place(kind: str, name: str) -> Path:
    """Where a file or a folder is found, or else where it should be made."""
    paths = [folder / name for folder in _folders(kind)]
    found, *others = [path for path in paths if os.path.lexists(path)] or paths[:1]
    for other in others:
        _gather(other, found)
    return found


def _gather(source: Path, target: Path) -> None:
    """Move one folder's files into another, except those whose names are taken there."""
    for path in source.glob("[!.]*"):
        if not os.path.lexists(target / path.name):
            with suppress(OSError):
                shutil.move(path, target / path.name)


def games() -> Path:
    return _place("data", "games")


def progress() -> Path:
    return _place("data", "progress.json")


def settings() -> Path:
    return _place("config", "settings.json")


def tables() -> Path:
    return _place("config", "tables")


def systems() -> Path:
    return _place("config", "systems")


def cache() -> Path:
    return _folders("cache")[0] / "cache"
