"""The table in a real pseudo-terminal. Memory and processor time are read from Linux's /proc."""

import os
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import Figure, game_of, ratio, side_by_side
from tests.helpers import BLACKJACK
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
ENDURING = [*TABLE, "--seed", "1", "--rule", "insurance=no", "--rule", "bankroll=1000000"]


def wait_for_first_frame(terminal):
    output = b""
    while b"Deal" not in output:
        assert terminal.process.poll() is None, output
        output += terminal.read_raw(1)
    return time.perf_counter() - terminal.started


def first_frame(command):
    with Terminal(command) as terminal:
        return wait_for_first_frame(terminal)


def paint_time(terminal, key, whole):
    """To the frame's last byte, or its first. None if the key changed nothing."""
    start, end = time.perf_counter(), None
    terminal.type(key)
    while terminal.read_raw(0.15):
        end = time.perf_counter() if whole or end is None else end
    return end and end - start


def key_to_paint():
    with Terminal(BARE) as bare, Terminal(ENDURING) as table, Terminal(ENDURING) as coached:
        for terminal in (bare, table, coached):
            terminal.wait("Deal")
        coached.type("c")
        coached.wait("COACH")
        # The coach's answer is a later frame, which no key waits for.
        runs = [
            [
                paint_time(terminal, key, terminal is not coached)
                for terminal in (bare, table, coached)
            ]
            for key in " s" * 25 + " hs" * 5
        ]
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


def figures(folder):
    long_game = game_of(folder, 10_000)
    bare, new, resumed = side_by_side(
        lambda: first_frame(BARE),
        lambda: first_frame(TABLE),
        lambda: first_frame([*TABLE, "--log", long_game]),
        times=11,
    )
    yield ratio("launch, against a bare app", new, bare, 1.6)
    yield ratio("resuming 10,000 rounds, against a new game", resumed, new, 2)
    bare, table, coached = key_to_paint()
    yield ratio("key to paint, against a bare app", table, bare, 5)
    yield ratio("key to paint with the coach open", coached, bare, 5)

    log = folder / "ui.jsonl"
    with Terminal([*ENDURING, "--log", log]) as terminal:
        terminal.wait("Deal")
        play_until(terminal, log, 1)
        time.sleep(1)
        seconds, memory = usage(terminal)
        time.sleep(10)
        yield Figure("idle table, % of a core", 10 * (usage(terminal)[0] - seconds), 1)
        play_until(terminal, log, 2_050)
        yield Figure("growth over 2,000 rounds in the UI, MB", usage(terminal)[1] - memory, 20)
