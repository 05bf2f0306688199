"""A stop's stars, which follow what the game's mistakes cost."""

from typing import NamedTuple

from blackjack_tui.engine.money import money
from blackjack_tui.judging.decisions import judged_rounds
from blackjack_tui.judging.judge import MoveVerdict
from blackjack_tui.judging.marks import STARS_AT, marks_in_words, right_for_a_star, stars_for
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.modes.tour.stop import Stop
from blackjack_tui.modes.tour.taught import taught_at

_STARS = ("a star", "two stars", "three stars")


class Score(NamedTuple):
    """How a game for stars went. Costs are averages in cents, so luck has no part in them."""

    stop: Stop
    # For each hand: whether all of it was right; and whether its bet and its count were.
    marks: list[bool]
    counted: list[bool]
    cost_of_moves: int
    # For each choice of table: what it cost beyond the cheaper one.
    overpaid: list[int]
    # The stars that the release which began the game would give it.
    promised: int

    @property
    def cost(self) -> int:
        return self.cost_of_moves + sum(self.overpaid)

    @property
    def _stars_by_cost(self) -> int:
        return sum(self.cost <= limit for limit in self.stop.star_limits)

    @property
    def stars(self) -> int:
        """A wrong count or bet has no price of its own, so those go by their share of the hands."""
        return max(self.promised, min(self._stars_by_cost, stars_for(self.counted)))

    @property
    def so_far(self) -> str:
        if self.overpaid:
            return f"{self.overpaid.count(0)} of {len(self.overpaid)} tables chosen well"
        return marks_in_words(self.marks)

    @property
    def told(self) -> str:
        """How it went, and what one more star would take."""
        if self.stars == len(STARS_AT):
            return (
                f"{self.so_far}. Mistakes cost only {money(self.cost)}."
                if self.cost
                else self.so_far
            )
        wanted = _STARS[self.stars]
        if self._stars_by_cost > self.stars:
            hands = len(self.counted)
            needed = right_for_a_star(hands, self.stars + 1)
            right = f"Bet and count right: {sum(self.counted)} of {hands}."
            return f"{right} Get {needed} for {wanted}."
        limit = self.stop.star_limits[self.stars]
        aim = f"Keep it to {money(limit)}" if limit else "Make none"
        return f"Mistakes cost {money(self.cost)}. {aim} for {wanted}."


def score_of(stop: Stop, timeline: Timeline, seat: int = 0) -> Score:
    marks, counted, cost = [], [], 0.0
    for each in judged_rounds(timeline, seat, taught_at(stop)):
        verdicts = [decision.verdict for decision in each.decisions]
        if each.finished and verdicts:
            marks.append(all(verdict.right for verdict in verdicts))
            counted.append(all(v.right for v in verdicts if not isinstance(v, MoveVerdict)))
            cost += sum(v.cost * v.view.spot.bet for v in verdicts if isinstance(v, MoveVerdict))
    overpaid = [choice.costs[choice.side] - min(choice.costs) for choice in timeline.choices]
    # Up to release 1.1.0, stars went by the share of hands played right.
    is_from_then = not timeline.header.notes_choices
    promised = stars_for(marks) if is_from_then else 0
    return Score(stop, marks, counted, round(cost), overpaid, promised)
