"""The table in a real pseudo-terminal. Memory and processor time are read from Linux's /proc."""

import os
import subprocess
import sys
import time
from functools import partial
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median

from blackjack_tui.storage import places
from tests.benchmarks.measuring import Figure, game_of, in_pairs, ratio
from tests.helpers import BLACKJACK, answers, blackjack, save_settings
from tests.terminal import Terminal

BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    presses = 0
    def compose(self):
        yield Static("Deal")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Deal {self.presses}")

Bare().run()
"""
BARE = [sys.executable, "-c", BARE_APP]
TABLE = [*BLACKJACK, "play", "--no-animation"]
LASTING = ["--seed", "1", "--rule", "insurance=no", "--rule", "bankroll=1000000"]
ENDURING = [*TABLE, *LASTING]
ANIMATED = [*BLACKJACK, "play", *LASTING]
SIZES = ((80, 24), (140, 40))
# Textual ends each frame by putting the cursor back.
FRAME_END = b"\x1b[1;1H"


def wait_for_first_frame(terminal):
    output = b""
    while b"Deal" not in output:
        assert terminal.process.poll() is None, output
        output += terminal.read_raw(1)
    return time.perf_counter() - terminal.started


def first_frame(command, size=(80, 24)):
    with Terminal(command, size) as terminal:
        return wait_for_first_frame(terminal)


def paint_time(terminal, key, whole):
    """To the first frame's last byte, or its first. None if the key changed nothing."""
    start, end, painted = time.perf_counter(), None, False
    terminal.type(key)
    while data := terminal.read_raw(0.15):
        end = end if painted else time.perf_counter()
        painted = painted or not whole or FRAME_END in data
    return end and end - start


def key_to_paint(size):
    with (
        Terminal(BARE, size) as bare,
        Terminal(ENDURING, size) as table,
        Terminal(ENDURING, size) as coached,
    ):
        for terminal in (bare, table, coached):
            terminal.wait("Deal")
        coached.type("c")
        coached.wait("COACH")
        # The coach's answer, and what a mistake cost, are later frames, which no key waits for.
        runs = [
            [
                paint_time(terminal, key, terminal is not coached)
                for terminal in (bare, table, coached)
            ]
            for key in " s" * 25 + " hs" * 5
        ]
    return [median(filter(None, column)) for column in zip(*runs, strict=True)]


def key_to_paint_in_the_tower(size, folder):
    """Over the deals and stands of twelve climbs' first floors."""
    runs = []
    for seed in range(12):
        log = folder / f"climb-{seed}-{size[0]}.jsonl"
        answers(blackjack("tower", "--seed", seed, "--log", log, "--json", lines=["take 1"] * 2))
        command = [*BLACKJACK, "tower", "--log", log, "--no-animation"]
        with Terminal(BARE, size) as bare, Terminal(command, size) as tower:
            bare.wait("Deal")
            tower.wait("Deal")
            runs += [[paint_time(each, key, True) for each in (bare, tower)] for key in " s" * 4]
    return [median(filter(None, column)) for column in zip(*runs, strict=True)]


def usage(terminal):
    """Seconds of processor time, and megabytes resident."""
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def play_until(terminal, log, rounds):
    keys = cycle(" s")
    while log.read_bytes().count(b'"round-settled"') < rounds:
        for _ in range(100):
            terminal.type(next(keys))
            terminal.read_raw(0.1)
            while terminal.read_raw(0.001):
                pass


def motion(size):
    """Frames a second while something moves, and the share of a core over the same rounds."""
    with Terminal(ANIMATED, size) as terminal:
        terminal.wait("Deal")
        gaps, busy, before = [], 0.0, usage(terminal)[0]
        for key in " s" * 8:
            start, frames = time.perf_counter(), []
            terminal.type(key)
            while data := terminal.read_raw(0.7):
                if data.endswith(FRAME_END):
                    frames.append(time.perf_counter())
            # A longer gap is a pause that the script asks for.
            gaps += [late - early for early, late in pairwise(frames) if late - early < 0.1]
            busy += frames[-1] - start if frames else 0
        share, seconds = (usage(terminal)[0] - before) / busy, usage(terminal)[0]
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            terminal.read_raw(0.5)
        return len(gaps) / sum(gaps), share, (usage(terminal)[0] - seconds) / 20


def figures(folder):
    # Verdicts need the chart, which is worked out once and then read from the cache.
    subprocess.run([*BLACKJACK, "edge"], check=True, capture_output=True)
    for size in SIZES:
        at = "{}x{}:".format(*size)
        new, bare = (partial(first_frame, command, size) for command in (TABLE, BARE))
        yield in_pairs(f"{at} launch, against a bare app", new, bare, 1.6, times=41)
        save_settings(level="basics")
        yield in_pairs(f"{at} the same with a settings file", new, bare, 1.6, times=41)
        places.settings().unlink()
        bare, table, coached = key_to_paint(size)
        yield ratio(f"{at} key to paint, against a bare app", table, bare, 4)
        yield ratio(f"{at} key to paint with the coach open", coached, bare, 4)
        bare, tower = key_to_paint_in_the_tower(size, folder)
        yield ratio(f"{at} key to paint in the Tower", tower, bare, 4)
        rate, share, idle = motion(size)
        yield Figure(f"{at} motion, frames a second", rate, 30, at_least=True)
        yield Figure(f"{at} motion, % of a core", 100 * share, 50)
        yield Figure(f"{at} idle table, % of a core", 100 * idle, 1)

    resuming = [*TABLE, "--log", game_of(folder, 10_000)]
    resumed, new = (partial(first_frame, command) for command in (resuming, TABLE))
    yield in_pairs("resuming 10,000 rounds, against a new game", resumed, new, 2.5, times=21)
    log = folder / "ui.jsonl"
    with Terminal([*ENDURING, "--log", log]) as terminal:
        terminal.wait("Deal")
        play_until(terminal, log, 1)
        memory = usage(terminal)[1]
        play_until(terminal, log, 2_050)
        yield Figure("growth over 2,000 rounds in the UI, MB", usage(terminal)[1] - memory, 20)
