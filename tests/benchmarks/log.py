import re
import shutil
from itertools import cycle
from pathlib import Path

from blackjack_tui import Game
from blackjack_tui.game.replay import Replay
from tests.benchmarks.measuring import Figure, game_of, ratio, side_by_side, timed
from tests.benchmarks.table import TABLE, wait_for_first_frame
from tests.helpers import timeline_of
from tests.terminal import Terminal


def opening(path):
    """Seconds to the table's first frame, and the most megabytes held until then."""
    with Terminal([*TABLE, "--log", path]) as terminal:
        seconds = wait_for_first_frame(terminal)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return seconds, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def figures(folder):
    games = [
        Game.open(shutil.copy(game_of(folder, rounds), folder / f"copy-{rounds}.jsonl"))
        for rounds in (10, 10_000)
    ]

    def move(game):
        seconds = timed(lambda: game.play("deal"))
        game.undo()
        return seconds

    def undo(game):
        game.play("deal")
        return timed(game.undo)

    def seeker(game):
        replay = Replay(timeline_of(game))
        positions = cycle(range(replay.end - 100, replay.end))
        return lambda: timed(lambda: replay.frame(next(positions)))

    for name, measures in {
        "a move": [lambda game=game: move(game) for game in games],
        "an undo": [lambda game=game: undo(game) for game in games],
        "a seek": map(seeker, games),
    }.items():
        early, late = side_by_side(*measures, times=500)
        yield ratio(f"{name} at round 10,000, against round 10", late, early, 1.5)

    paths = [game_of(folder, rounds) for rounds in (10_000, 100_000)]
    short, long = side_by_side(*(lambda path=path: opening(path)[0] for path in paths), times=5)
    yield ratio("opening 100,000 rounds, against 10,000", long, short, 10)
    less, more = (opening(path)[1] for path in paths)
    yield Figure("the same, in memory", more / less, 10, f"{more:.0f} MB against {less:.0f} MB")
