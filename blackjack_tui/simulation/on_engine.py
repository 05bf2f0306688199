"""Simulation through the game's own engine: slow, and the standard for the kernel."""

import numpy as np

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.setup import YOU, Player, Setup
from blackjack_tui.engine.state import State, opening_state
from blackjack_tui.engine.view import TableView, view
from blackjack_tui.odds.dealer import Ints
from blackjack_tui.odds.strategy import basic_move
from blackjack_tui.simulation.plan import TALLY_SHAPE, TOP_COUNT, TOP_NET, Plan
from blackjack_tui.study.counting import HI_LO, true_count
from blackjack_tui.study.index_plays import hi_lo_move


def _true_count(table: TableView) -> int:
    return true_count(HI_LO.count(table.shoe.seen), sum(table.shoe.unseen), "floor", "exact")


def sit_down(plan: Plan, seed: int) -> State:
    return opening_state(Setup(plan.unlimited_rules, (Player(YOU),), seed))


def play_round(plan: Plan, state: State) -> tuple[State, int]:
    """The state after one round, and the true count at which it was bet."""
    count = 0 if state.shuffle_due else _true_count(view(state))
    count = max(-TOP_COUNT, min(count, TOP_COUNT))
    state = fold(state, decide(state, Command(Move.DEAL, (plan.units(count) * DOLLAR,))))
    while state.in_round:
        table = view(state)
        move = (
            basic_move(table) if plan.strategy == "basic" else hi_lo_move(table, _true_count(table))
        )
        state = fold(state, decide(state, Command(move)))
    return state, count


class EngineDealer:
    batch = 1_000

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def play(self, seed: int, rounds: int) -> Ints:
        tally = np.zeros(TALLY_SHAPE, dtype=np.int64)
        state = sit_down(self.plan, seed)
        for _ in range(rounds):
            state, count = play_round(self.plan, state)
            [seat] = state.seats
            tally[count + TOP_COUNT, 10 * seat.net // seat.bet + TOP_NET] += 1
        return tally
