"""Earlier code, run in turns with today's."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import ratio, timed
from tests.helpers import answers, blackjack

TODAY = Path(__file__).parents[2]
RELEASE = "ea75ba0"
# What that release's uncached edge takes on the machine that the limits in seconds were set for.
SECONDS_AN_EDGE = 0.71
# It prints the seconds that its rounds take, in any release.
ROUNDS = """
import time
from blackjack_tui.engine.rules import Rules
from blackjack_tui.simulation.run import simulate
from blackjack_tui.simulation.trial import Trial
list(simulate(Trial(Rules(), 1000, 1), 1))
start = time.perf_counter()
list(simulate(Trial(Rules(), 20_000_000, 1), 1))
print(time.perf_counter() - start)
"""


@cache
def checked_out(commit, folder):
    """A folder with the package as it was at a commit, with its bytecode."""
    archive = subprocess.check_output(["git", "archive", commit, "blackjack_tui"], cwd=TODAY)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / commit, filter="data")
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / commit], check=True)
    return folder / commit


def seconds_in(source, script):
    """Python puts the working folder first on its path, and so takes the package from there."""
    return float(subprocess.check_output([sys.executable, "-c", script], cwd=source))


def uncached(*command, source=TODAY):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"BLACKJACK_HOME": home}
        return timed(lambda: answers(blackjack(*command, "--json", env=environment, cwd=source)))


def releases_edge(folder):
    return uncached("edge", source=checked_out(RELEASE, folder))


def in_edges(seconds):
    return round(seconds / SECONDS_AN_EDGE, 3)


def within_seconds(what, taken, seconds, folder):
    """A limit in seconds, as a ratio to the release's edge, which is timed straight afterwards."""
    edge = median(releases_edge(folder) for _ in range(5))
    return ratio(f"{what}, in 1.1.0's edges", taken, edge, in_edges(seconds))
