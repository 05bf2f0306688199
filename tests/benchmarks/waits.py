"""How long keys wait, and what memory does, with very long games and very many."""

import os
import re
import shutil
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from blackjack_tui import Game
from blackjack_tui.log.saved import new_path
from blackjack_tui.modes.tour.for_stars import start_game
from blackjack_tui.modes.tour.stop import all_stops
from blackjack_tui.storage import places
from blackjack_tui.strategy.strategies import BASIC
from tests.benchmarks.measuring import Figure, game_of, yardstick
from tests.benchmarks.table import FRAME_END, usage
from tests.helpers import BLACKJACK, begun, play_daily, play_out, play_rounds
from tests.terminal import Terminal

# The yardstick takes 120 ms on the machine where 100 ms was set as the limit.
LIMIT = 100 / 120
ESCAPE, DOWN, UP = "\x1b[27u", "\x1b[B", "\x1b[A"
# From Home: the key, and what shows when the screen is ready.
PLACES = {
    "The Tour": ("r", "Lesson"),
    "the daily shoe": ("y", "Copy score"),
    "Saved games": ("g", "Rename"),
    "Statistics": ("s", "Accuracy"),
    "Counting": ("n", "SCORE"),
    "Trainer": ("d", "Flash speed"),
    "Simulator": ("m", "Other players"),
    "Settings": ("o", "Speed"),
}


def wait_for_a_frame(terminal, key):
    """Seconds from the key to the end of the next frame."""
    while terminal.read(0.1):
        pass
    start, output = time.perf_counter(), b""
    terminal.type(key)
    while FRAME_END not in output:
        assert time.perf_counter() < start + 30, f"{key!r} drew nothing:\n{terminal.text}"
        output += terminal.read_raw(1)
    seconds = time.perf_counter() - start
    terminal.show(output)
    return seconds


def visit(terminal, key, ready):
    seconds = wait_for_a_frame(terminal, key)
    terminal.wait(ready)
    time.sleep(0.3)
    return seconds


def with_home(folder, name):
    os.environ["BLACKJACK_HOME"] = str(folder / name)
    places.games().mkdir(parents=True)


def many_games():
    """2,000: a year of daily shoes, 300 on the Tour, and the rest of twenty rounds each."""
    for days in range(365):
        play_daily(date.today() - timedelta(days + 1), BASIC.move)
    for number in range(300):
        play_out(begun(start_game, all_stops()[number % 7], "You", number), BASIC.move)
    for seed in range(1335):
        play_rounds(Game.new(seed=seed, rules={"rounds": 20}, log=new_path()), 20, 0.02).close()


def with_many_games():
    """The first run has nothing in the cache."""
    shutil.rmtree(places.cache())
    runs = []
    for _ in range(5):
        with Terminal(BLACKJACK) as terminal:
            terminal.wait("CHOOSE A TABLE")
            waits = {
                "Home, while it reads": max(wait_for_a_frame(terminal, k) for k in [DOWN, UP] * 5)
            }
            backs = []
            for name, (key, ready) in PLACES.items():
                waits[name] = visit(terminal, key, ready)
                backs.append(visit(terminal, ESCAPE, "CHOOSE A TABLE"))
            runs.append(waits | {"back to Home, the slowest": max(backs)})
    return {name: median(run[name] for run in runs) for name in runs[0]}, max(runs[0].values())


def trips(count, slow):
    """From Home to the one saved game and back."""
    with Terminal(BLACKJACK) as terminal:
        terminal.wait("Continue")
        # Home solves its tables the first time, which loads NumPy: no part of any growth.
        terminal.wait("2.00%")
        going, leaving, memory = [], [], []
        for _ in range(count):
            going.append(visit(terminal, "c", "Deal"))
            # A round that is dealt and undone changes the file, and brings no scorecard.
            for key in " u":
                visit(terminal, key, "Undo")
            memory.append(usage(terminal)[1])
            leaving.append(visit(terminal, ESCAPE, "Continue"))
        # While a long game is being read, the key that gives up.
        cancelling = []
        for _ in range(5 if slow else 0):
            terminal.type("c")
            while "Opening" not in terminal.text:
                assert terminal.read(5), terminal.text
            time.sleep(1.5)
            cancelling.append(visit(terminal, ESCAPE, "Continue"))
        # Neither of these may hold a second copy of the game.
        for key, ready in (("g", "Rename"), ("v", "Replay:"), (ESCAPE, "Rename"), ("\r", "Deal")):
            visit(terminal, key, ready)
        visit(terminal, "e", "Review")
        time.sleep(5)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
    return median(going), median(leaving), median(cancelling or [0]), memory, peak


def wait(what, seconds, loop, limit=LIMIT):
    return Figure(what, seconds / loop, round(limit, 2), f"{1000 * seconds:.0f} ms")


def figures(folder):
    for rounds, count in ((10_000, 8), (100_000, 4)):
        with_home(folder, f"one-of-{rounds}")
        shutil.copy(game_of(folder, rounds), places.games())
        going, leaving, cancelling, memory, peak = trips(count, slow=rounds > 10_000)
        loop = yardstick()
        yield wait(f"{rounds:,} rounds: Continue", going, loop)
        yield wait(f"{rounds:,} rounds: leaving for Home", leaving, loop)
        if cancelling:
            yield wait(f"{rounds:,} rounds: giving up opening", cancelling, loop)
        yield Figure(
            f"{rounds:,} rounds: memory after {count} trips, against one",
            memory[-1] / memory[0],
            1.2,
        )
        yield Figure(f"{rounds:,} rounds: the most memory, MB", peak, 400)
    with_home(folder, "many")
    many_games()
    (usual, first), loop = with_many_games(), yardstick()
    for name, seconds in usual.items():
        yield wait(f"2,000 games: {name}", seconds, loop)
    yield wait("2,000 games: the slowest key, with no cache", first, loop)
    os.environ["BLACKJACK_HOME"] = str(folder)
