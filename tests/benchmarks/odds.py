from functools import partial
from importlib import import_module
from statistics import median

from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.advice import advise
from tests.benchmarks.measuring import in_pairs, timed
from tests.benchmarks.releases import in_edges, releases_edge, uncached, within_seconds
from tests.helpers import cases

_WEEKEND = "--rule min_bet=15 --bankroll 15000 --risk 2% --trip 12h"
_TWO_SPOTS = f"{_WEEKEND} --rule spots=2 --max-spots 2 --others 2"
# Each command, and the seconds that it may take.
COUNTING = {
    "indices": ("indices", 5),
    "ramp": ("ramp --bankroll 10000", 10),
    "ramp, two spots, entering and leaving": (f"ramp {_TWO_SPOTS} --enter 1 --leave -1", 10),
    "ramp, Halves": (f"ramp {_TWO_SPOTS} --system halves", 10),
    "ramp, Red 7": (f"ramp {_TWO_SPOTS} --system red-7", 10),
    "ramp, Hi-Opt II with aces": (f"ramp {_TWO_SPOTS} --system hi-opt-ii --ace-count", 10),
    "compare, two tables": (f"compare vegas downtown {_WEEKEND}", 10),
}


def figures(folder):
    ours, theirs = partial(uncached, "edge"), partial(releases_edge, folder)
    yield in_pairs("uncached edge, against 1.1.0's", ours, theirs, 0.6, times=41)
    views = [
        pose(Rules(**case["rules"]), case["player"], case["dealer"], case["removed"])
        for case in cases("hands.jsonl")
    ]
    # Loading NumPy is no part of any hand's time.
    import_module("blackjack_tui.odds.move_values")
    times = [timed(partial(advise, view)) for view in views]
    yield within_seconds("the median hand", median(times), 0.004, folder)
    yield within_seconds("the worst hand", max(times), 0.2, folder)
    for name, (command, seconds) in COUNTING.items():
        ours, limit = partial(uncached, *command.split()), in_edges(seconds)
        yield in_pairs(f"uncached {name}, in 1.1.0's edges", ours, theirs, limit, times=5)
