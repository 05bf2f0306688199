"""What the robot tells a player who is new to a table's twists."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.felt.art.cards import SMALL
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import paint_host
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.examples import paint_examples, those_that_fit
from blackjack_tui.ui.felt.layout import scale_for
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, accented, muted, wrap
from blackjack_tui.words.guide import KEY_PLAYS, twist_examples
from blackjack_tui.words.key_plays import key_plays
from blackjack_tui.words.rules import new_in_three_lines

_WIDEST, _PLAYS = 110, 3
_WAY_ON = " Press any key. You can find this again in Help. "


def solve_key_plays(rules: Rules) -> list[str]:
    """The table's key plays, as background work that can be cancelled."""
    for solved in (rules, Rules()):
        BASIC.at(solved, stop_if_cancelled)
    return key_plays(rules, _PLAYS)


class News(NamedTuple):
    """A table's rules, and its key plays once they are worked out."""

    rules: Rules
    plays: Sequence[str] | None = None


class Introduction(Panel[News]):
    DEFAULT_CSS = "Introduction { width: 1fr; height: 1fr; display: none; }"

    def paint_shown(self, canvas: Canvas, news: News, look: Look) -> None:
        paint_tabletop(canvas, look)
        width = min(_WIDEST, canvas.width - (12 if canvas.width >= 100 else 4))
        left, scale = (canvas.width - width) // 2, scale_for(canvas.width, canvas.height)
        robot, room = scale.robot, canvas.height - 1
        picture_rows = max(robot.height // 2, scale.cards.rows + 1)
        changes, plays = _sections(news, width - 4)
        airy: list[list[Line]] = [[[], *changes, [], *plays, []], [*changes, [], *plays]]
        fitting = (each for each in airy if picture_rows + len(each) < room)
        lines = next(fitting, [*changes, *plays])
        picture_rows = min(picture_rows, room - len(lines))
        if picture_rows < robot.height // 2:
            picture_rows = 0
        y = max(0, room - picture_rows - len(lines)) // 2
        if picture_rows:
            paint_host(canvas, left + 2, 2 * (y + picture_rows) - robot.height, "glad", robot, look)
            area = Region(left + robot.width + 4, y, width - robot.width - 6, picture_rows)
            rows = min(picture_rows, max(SMALL.rows + 1, picture_rows * 3 // 4))
            examples = those_that_fit(twist_examples(news.rules), area.width, rows)
            paint_examples(canvas, area, examples, look)
        y += picture_rows
        canvas.fill(left, y, width, len(lines), "panel")
        for row, line in enumerate(lines, y):
            canvas.write(left + 2, row, line)
        way_on = Span(_WAY_ON, look.inks["black"], look.inks["gold"], bold=True)
        canvas.centre(min(room, y + len(lines)), [way_on])


def _sections(news: News, width: int) -> tuple[list[Line], list[Line]]:
    """What is different, and the key plays, which keep their room while they are awaited."""
    changes = _section("What is different here", new_in_three_lines(news.rules), width)
    if news.plays is None:
        waiting: list[Line] = [[accented(KEY_PLAYS)], [muted("  Working them out…")]]
        return changes, waiting + [[]] * (_PLAYS - 1)
    plays = [f"{play}." for play in news.plays]
    return changes, _section(KEY_PLAYS, plays, width) if plays else []


def _section(title: str, sentences: Sequence[str], width: int) -> list[Line]:
    lines: list[Line] = [[accented(title)]]
    for sentence in sentences:
        for number, row in enumerate(wrap(sentence, width - 2)):
            lines.append([accented("  " if number else "• "), Span(row)])
    return lines
