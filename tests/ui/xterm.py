"""Photographs scenes in a real xterm, with its own font and 16 colours, into build/xterm/.

`make xterm` runs it under Xvfb. Name scenes to get those in place of the usual ones.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from blackjack_tui.ui.kit import guard, holding
from tests.ui.scenes import SCENES

FOLDER = Path(__file__).parents[2] / "build" / "xterm"
USUAL = ("split", "verdict", "home", "chart", "tour", "review", "scorecard", "settings")
BACKGROUNDS = {"white": [], "black": ["-bg", "black", "-fg", "gray90"]}
# Seconds that xterm is given to draw what it has been sent.
_TO_DRAW = 0.5


def photograph(name, theme, background):
    path = FOLDER / f"{name}-{theme}-on-{background}.png"
    path.unlink(missing_ok=True)
    columns, rows = SCENES[name].size
    xterm = ["xterm", "-tn", "xterm", "-geometry", f"{columns}x{rows}", *BACKGROUNDS[background]]
    inside = [sys.executable, "-m", "tests.ui.xterm", "--inside", name, theme, path]
    environment = {key: value for key, value in os.environ.items() if "COLOR" not in key}
    with tempfile.TemporaryDirectory() as home:
        environment |= {"BLACKJACK_HOME": home, "LC_ALL": "C.UTF-8"}
        subprocess.run([*xterm, "-e", *inside], env=environment, check=True, timeout=240)
    if not path.exists():
        sys.exit(f"{name} was not photographed.")
    print(path)


def pose(name, theme, path):
    """Show the scene in the xterm that this runs in, and photograph its window."""

    async def reach_and_photograph(pilot):
        await SCENES[name].reach(pilot)
        await asyncio.sleep(_TO_DRAW)
        subprocess.run(["import", "-window", os.environ["WINDOWID"], path], check=True)
        pilot.app.exit()

    guard.KEY_REPEAT, holding.LONGEST_DELAY = 0, -1
    SCENES[name].app(theme).run(mouse=False, auto_pilot=reach_and_photograph)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--inside"]:
        pose(*sys.argv[2:])
    else:
        FOLDER.mkdir(parents=True, exist_ok=True)
        for name in sys.argv[1:] or USUAL:
            for theme in ("dark", "light"):
                for background in BACKGROUNDS:
                    photograph(name, theme, background)
