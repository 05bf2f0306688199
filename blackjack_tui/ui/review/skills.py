"""A counter's scorecard: how each skill went, and the list of slips."""

from collections.abc import Sequence

from textual.content import Content

from blackjack_tui.judging.decisions import Decision
from blackjack_tui.judging.judge import SKILLS
from blackjack_tui.judging.verdict_words import fault_in
from blackjack_tui.modes.scorecard import Skills
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span
from blackjack_tui.ui.kit.lists import Choices


class SkillBars(Panel[Skills]):
    DEFAULT_CSS = "SkillBars { height: 4; }"
    paper = "panel"

    def paint_shown(self, canvas: Canvas, skills: Skills, look: Look) -> None:
        pitch = min(canvas.width // len(SKILLS), 30)
        for number, skill in enumerate(SKILLS):
            x, width = (canvas.width - pitch * len(SKILLS)) // 2 + number * pitch + 1, pitch - 2
            marks = [each.verdict.right for each in skills.decisions if each.verdict.skill == skill]
            told = f"{sum(marks)} of {len(marks)} right" if marks else "none came up"
            right = width * sum(marks) // len(marks) if marks else 0
            rest = Span("━" * (width - right), "text-error" if marks else "faint")
            canvas.put(x, 0, skill.upper(), "text-accent", bold=True)
            canvas.put(x, 1, told, "foreground" if marks else "foreground-muted", bold=bool(marks))
            canvas.write(x, 2, [Span("━" * right, "text-success"), rest])


class Slips(Choices):
    DEFAULT_CSS = """
    Slips, Slips:focus { height: auto; max-height: 32%; padding: 0 1; background: $panel; }
    """
    BINDINGS = [*keys.SLIPS]

    def show(self, slips: Sequence[Decision]) -> None:
        """List them, with the cursor on the first wrong count, from which others may follow."""
        self.set_options(Content(f"Round {s.round:<4,} {fault_in(s.verdict)}") for s in slips)
        counts = (number for number, slip in enumerate(slips) if slip.verdict.skill == "count")
        self.highlighted = next(counts, 0) if slips else None
