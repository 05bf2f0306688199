"""Setting a simulation up."""

from collections.abc import Sequence
from importlib.util import find_spec

from blackjack_tui.engine.money import parse_dollars
from blackjack_tui.game import fresh_seed
from blackjack_tui.simulation.trial import Trial, plan_to_try
from blackjack_tui.strategy.ramp import DEFAULT_RAMP, Ramp, parse_ramp
from blackjack_tui.ui import keys
from blackjack_tui.ui.fields import TablePicker
from blackjack_tui.ui.form_page import FormPage
from blackjack_tui.ui.kit.form import Field, cycled

_SPREADS = ("1:1,2:2,3:4", str(DEFAULT_RAMP), "1:2,2:4,3:8,4:12", "1:2,2:6,3:12,4:16", "0:1")
_BANKROLLS = (500, 1000, 2000, 5000, 10_000, 50_000)
_ROUNDS = (20_000, 1_000_000, 20_000_000, 200_000_000, 1_000_000_000)


class SimulatorSetup(FormPage):
    HEADING = "Simulator"
    BINDINGS = [*keys.SIMULATOR]

    def __init__(self) -> None:
        super().__init__()
        self._picker = TablePicker()
        self._counting = True
        self._spread = str(DEFAULT_RAMP)
        self._spots = 1
        self._bankroll = 5000
        self._rounds = 20_000_000 if find_spec("numba") else 20_000

    def fields(self) -> Sequence[Field]:
        about_spread = "True count:minimum bets. 2:4 bets four minimums from a true count of +2."
        about_bankroll = "The money that you would bring, for the risk of ruin."
        counting = self._counting
        return [
            self._picker.field(),
            Field(
                "Strategy",
                "Hi-Lo" if counting else "basic",
                "Hi-Lo adds a bet spread, insurance and index plays to basic strategy.",
                self._step_strategy,
            ),
            Field(
                "Bet spread",
                self._spread,
                about_spread,
                self._step_spread,
                self.asking("Bet spread", about_spread, self._spread, parse_ramp, self._set_spread),
            )
            if counting
            else Field("Bet spread", "flat", "Basic strategy always bets the minimum."),
            Field(
                "Spots",
                str(self._spots_played),
                "Hands in each round, each with the same bet. The table's rules set the most.",
                self._step_spots,
            ),
            Field(
                "Bankroll",
                f"${self._bankroll:,}",
                about_bankroll,
                self._step_bankroll,
                self.asking(
                    "Bankroll",
                    about_bankroll,
                    str(self._bankroll),
                    parse_dollars,
                    self._set_bankroll,
                ),
            ),
            Field(
                "Rounds",
                f"{self._rounds:,}",
                "Four times the rounds halve the error. You can stop early.",
                self._step_rounds,
            ),
            Field(
                "Start",
                "run it",
                "Nothing here changes your games.",
                enter=self.action_start,
                apart=True,
            ),
        ]

    @property
    def _spots_played(self) -> int:
        return min(self._spots, self._picker.table.rules.spots)

    def _step_spots(self, step: int) -> None:
        self._spots = cycled(range(1, self._picker.table.rules.spots + 1), self._spots_played, step)

    def _step_strategy(self, _: int) -> None:
        self._counting = not self._counting

    def _step_spread(self, step: int) -> None:
        self._spread = cycled(_SPREADS, self._spread, step)

    def _set_spread(self, ramp: Ramp) -> None:
        self._spread = str(ramp)

    def _step_bankroll(self, step: int) -> None:
        self._bankroll = cycled(_BANKROLLS, self._bankroll, step)

    def _set_bankroll(self, dollars: int) -> None:
        self._bankroll = dollars

    def _step_rounds(self, step: int) -> None:
        self._rounds = cycled(_ROUNDS, self._rounds, step)

    def action_start(self) -> None:
        from blackjack_tui.ui.simulator.results import SimulatorResults

        rules, ramp = self._picker.table.rules, parse_ramp(self._spread) if self._counting else None
        plan = plan_to_try(rules, ramp, counting=self._counting)
        trial = Trial(rules, self._rounds, fresh_seed(), plan, self._spots_played)
        self.app.push_screen(SimulatorResults(trial, self._bankroll, self._picker.table.name))
