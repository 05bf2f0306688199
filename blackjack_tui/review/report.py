"""What a review holds."""

import math

from msgspec import Struct, field

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.review.luck import Occurrences
from blackjack_tui.strategy.rows import Cell


class Mistake(Struct, frozen=True):
    """A move that departed from the standard. `position` counts the events before it."""

    round: int
    position: int
    cell: Cell
    cards: tuple[str, ...]
    played: Move
    best: Move
    # In dollars.
    cost: float
    helped: bool
    # Whether the best move was another than basic strategy's.
    off_chart: bool
    # Under a counting plan: its count then, and the index that decided the move.
    count: int | None = None
    index: int | None = None
    # The dealer's cards that showed.
    dealer: tuple[str, ...] = ()
    # How many of the review's rounds had been played, with this one.
    rounds_played: int = 0


class Review(Struct):
    """One seat's finished rounds, added up. Amounts are in dollars, or without betting in bets."""

    seat: str
    seat_number: int
    title: str
    rules: Rules
    # Whether its hands were set beforehand, as on the Tour.
    set_hands: bool = False
    rounds: int = 0
    result: float = 0
    table: float = 0
    variance: float = 0
    # What was staked on side bets, what they should have brought (a part of `table`), and did.
    side_staked: float = 0
    side_expected: float = 0
    side_result: float = 0
    staked: float = 0
    # What varying the bet with the shoe was worth, and what good moves added to the chart's.
    from_bets: float = 0
    beyond_the_chart: float = 0
    # Under a counting plan.
    bets_off_the_ramp: int = 0
    mistakes: list[Mistake] = field(default_factory=list)
    # Departures from a counting plan that happened to cost nothing.
    harmless: list[Mistake] = field(default_factory=list)
    # After each round: the result so far, and the same without luck.
    actual: list[float] = field(default_factory=list)
    expected: list[float] = field(default_factory=list)
    # The rest leaves out rounds that undo or the coach helped with.
    nets: list[int] = field(default_factory=list)
    verdicts: list[bool] = field(default_factory=list)
    faced: dict[str, int] = field(default_factory=dict)
    naturals: Occurrences = field(default_factory=Occurrences)
    dealer_busts: Occurrences = field(default_factory=Occurrences)
    # And these are of those rounds alone.
    helped_nets: list[int] = field(default_factory=list)
    helped_verdicts: list[bool] = field(default_factory=list)

    @property
    def betting(self) -> bool:
        return self.rules.betting

    @property
    def lost_to_mistakes(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)

    @property
    def departures(self) -> list[Mistake]:
        return [*self.mistakes, *self.harmless]

    @property
    def parts(self) -> dict[str, float]:
        """What each part brought. Luck is what is left of the result after the other three."""
        playing = self.beyond_the_chart - self.lost_to_mistakes
        luck = self.result - self.table - self.from_bets - playing
        return {"table": self.table, "betting": self.from_bets, "playing": playing, "luck": luck}

    @property
    def luck_in_deviations(self) -> float:
        return self.parts["luck"] / math.sqrt(self.variance) if self.variance else 0.0
