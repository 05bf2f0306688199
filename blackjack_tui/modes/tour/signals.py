"""The hand signals by which a move is made in a casino."""

from typing import NamedTuple

from blackjack_tui.engine.commands import Move
from blackjack_tui.log.timeline import Timeline


class Signal(NamedTuple):
    """A signal's name on a button, and what to do."""

    label: str
    how: str


SIGNALS = {
    Move.HIT: Signal("Tap", "tap the felt"),
    Move.STAND: Signal("Wave", "wave a flat hand"),
    Move.DOUBLE: Signal("1 finger", "show one finger"),
    Move.SPLIT: Signal("2 fingers", "show two fingers"),
}


def last_signal(timeline: Timeline) -> Move | None:
    """The signal that the player made last in the latest round."""
    steps = timeline.steps(max(0, timeline.round_count - 1))
    made = [step.command.move for _, step, _ in steps if not step.bot]
    return made[-1] if made and made[-1] in SIGNALS else None
