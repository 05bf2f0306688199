"""Whether a player has met a table's twists before. Tables with the same ones count as one."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.training.results import load_progress, save_progress
from blackjack_tui.words.rules import twist_keys


def _mix(rules: Rules) -> str:
    """The twists by their keys and values, which outlast any change of wording."""
    return " ".join(f"{key}={getattr(rules, key)}" for key in sorted(twist_keys(rules)))


def is_first_visit(rules: Rules) -> bool:
    return bool(mix := _mix(rules)) and mix not in load_progress()[0].introduced


def remember_visit(rules: Rules) -> None:
    save_progress(lambda progress: progress.introduced_to(_mix(rules)))
