"""How a player stands with each hand, from their games and their drills together."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from blackjack_tui.strategy.rows import Cell
from blackjack_tui.training.hand_drills import Topic, game_errors
from blackjack_tui.training.results import Progress
from blackjack_tui.training.statistics import Statistics

Grade = Literal["mastered", "right", "improving", "missed", "not met"]


class Standing(NamedTuple):
    """One hand's grade, and how often it has gone wrong in games."""

    grade: Grade
    errors: int


def standings(
    topics: Sequence[Topic], progress: Progress, games: Statistics
) -> dict[Cell, Standing]:
    """Each hand as the drill would find it, where a fresh error in a game undoes mastery."""
    progress = progress.with_game_errors(game_errors(topics, games.misses))

    def standing(topic: Topic) -> Standing:
        known, errors = progress.of(topic.key), games.errors[str(topic.cell)]
        if known.mastered:
            return Standing("mastered", errors)
        if known.wrong or errors:
            return Standing("improving" if known.streak else "missed", errors)
        was_met = known.right or games.faced[str(topic.cell)]
        return Standing("right" if was_met else "not met", 0)

    return {topic.cell: standing(topic) for topic in topics}
