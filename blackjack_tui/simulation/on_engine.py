"""Simulation through the game's own engine: slow, and the standard for the kernel."""

from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.money import DOLLAR
from blackjack_tui.engine.setup import YOU, Setup, seat_players
from blackjack_tui.engine.side_bets import MISS
from blackjack_tui.engine.state import State, opening_state
from blackjack_tui.engine.view import view
from blackjack_tui.engine.wagers import Wager
from blackjack_tui.simulation.tally import Tally, empty_tally
from blackjack_tui.simulation.trial import Trial
from blackjack_tui.strategy.strategies import BASIC


def sit_down(trial: Trial, seed: int) -> State:
    return opening_state(
        Setup(trial.unlimited_rules, seat_players([YOU], trial.others, trial.others), seed)
    )


def play_round(trial: Trial, state: State) -> tuple[State, int]:
    """The state after one round at $1 on each bet, and the count at which it was bet."""
    strategy = trial.strategy
    count = strategy.count_to_bet(view(state))
    wager = Wager(DOLLAR, tuple((kind, DOLLAR) for kind in trial.rules.pay_tables))
    state = fold(state, decide(state, Command(Move.DEAL, ((wager,) * trial.spots,))))
    while state.in_round:
        table = view(state, viewer=state.seat_to_move)
        move = (BASIC if state.bot_to_move else strategy).move(table)
        state = fold(state, decide(state, Command(move)))
    return state, max(-trial.count_reach, min(count, trial.count_reach))


def nets_of(state: State) -> tuple[int, int]:
    """The hands', in tenths of the bet; and the side bets', in their stakes."""
    sides = sum((side.returned or 0) - side.bet for spot in state.spots for side in spot.side_bets)
    return 10 * (state.purses[-1].net - sides) // DOLLAR, sides // DOLLAR


class EngineDealer:
    batch = 1_000

    def __init__(self, trial: Trial) -> None:
        self.trial = trial

    def play(self, seed: int, rounds: int) -> Tally:
        tally, lines = empty_tally(self.trial), self.trial.side_lines
        state = sit_down(self.trial, seed)
        for _ in range(rounds):
            state, count = play_round(self.trial, state)
            net = nets_of(state)[0] + self.trial.top_net
            tally.rounds[count + self.trial.count_reach, net] += 1
            for side in view(state).seat.side_bets if lines else ():
                tally.side_lines[lines.index((side.kind, side.line or MISS))] += 1
        return tally
