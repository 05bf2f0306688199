"""What a run counts. Whole numbers add up the same in any order, and all else follows from them."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.odds.dealer import Ints
from blackjack_tui.simulation.trial import Trial


class Tally(NamedTuple):
    """A run's `rounds` by count and net result, and its `side_lines` in the trial's order."""

    rounds: Ints
    side_lines: Ints

    def plus(self, more: "Tally") -> "Tally":
        return Tally(self.rounds + more.rounds, self.side_lines + more.side_lines)


def empty_tally(trial: Trial) -> Tally:
    rounds = np.zeros((2 * trial.count_reach + 1, 2 * trial.top_net + 1), dtype=np.int64)
    return Tally(rounds, np.zeros(len(trial.side_lines), dtype=np.int64))
