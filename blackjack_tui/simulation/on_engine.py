"""Simulation through the game's own engine: slow, and the standard for the kernel."""

import numpy as np

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.setup import YOU, Player, Setup
from blackjack_tui.engine.state import State, opening_state
from blackjack_tui.engine.view import view
from blackjack_tui.odds.dealer import Ints
from blackjack_tui.simulation.trial import TALLY_SHAPE, TOP_NET, Trial
from blackjack_tui.strategy.ramp import TOP_COUNT


def sit_down(trial: Trial, seed: int) -> State:
    return opening_state(Setup(trial.unlimited_rules, (Player(YOU),), seed))


def play_round(trial: Trial, state: State) -> tuple[State, int]:
    """The state after one round, and the true count at which it was bet."""
    plan = trial.plan
    count = 0 if state.shuffle_due else plan.true_count(view(state))
    count = max(-TOP_COUNT, min(count, TOP_COUNT))
    state = fold(state, decide(state, Command(Move.DEAL, (plan.ramp.units(count) * DOLLAR,))))
    while state.in_round:
        state = fold(state, decide(state, Command(plan.move(view(state)))))
    return state, count


class EngineDealer:
    batch = 1_000

    def __init__(self, trial: Trial) -> None:
        self.trial = trial

    def play(self, seed: int, rounds: int) -> Ints:
        tally = np.zeros(TALLY_SHAPE, dtype=np.int64)
        state = sit_down(self.trial, seed)
        for _ in range(rounds):
            state, count = play_round(self.trial, state)
            [purse], [spot] = state.purses, state.spots
            tally[count + TOP_COUNT, 10 * purse.net // spot.bet + TOP_NET] += 1
        return tally
