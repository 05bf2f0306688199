"""One saved game on its own felt: what it was, how it went, and who played."""

from textual.geometry import Offset, Region

from blackjack_tui.log.saved import SavedGame, Summary
from blackjack_tui.modes.catalogue import mode_for, title_of
from blackjack_tui.text import counted, printable
from blackjack_tui.ui.felt.art.festive import paint_headline, scale_within
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.robot import SMALL_ROBOT, paint_host
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.canvas import Canvas, Span, paragraph
from blackjack_tui.ui.kit.curve import paint_curve
from blackjack_tui.words.outcome import net_result

NO_GAMES = "No games yet. Each is saved here as you play it."


def when_played(game: SavedGame) -> str:
    return f"{game.played.day} {game.played:%B %Y, %H:%M}"


def _about(game: SavedGame) -> list[str]:
    saved = game.summary
    when = when_played(game)
    if saved.fault:
        return [title_of(saved), when, printable(saved.fault).capitalize()]
    notes = {
        f"at {saved.table}": saved.title != saved.table,
        mode_for(saved.occasion).label: saved.title != saved.table,
        counted(saved.rounds, "round"): True,
        "finished": saved.over,
        "a branch of another game": saved.branch,
        "with arranged cards": saved.arranged and saved.occasion is None,
    }
    nets = saved.nets.items() if len(saved.nets) > 1 else ()
    each = " · ".join(f"{name} {net_result(net, betting=saved.betting)}" for name, net in nets)
    return [title_of(saved), " · ".join(n for n in notes if n and notes[n]), each, when]


class GameCard(Panel[SavedGame | str]):
    """A game, or some words in place of one."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    GameCard { width: 1fr; height: 1fr; }
    """

    def show(self, shown: SavedGame | str) -> None:
        self.table = "vegas" if isinstance(shown, str) else shown.summary.table
        super().show(shown)

    def paint_shown(self, canvas: Canvas, shown: SavedGame | str, look: Look) -> None:
        paint_tabletop(canvas, look)
        area = Region(0, 0, canvas.width, canvas.height).shrink((1, 5, 2, 5))
        title, *rest = [shown] if isinstance(shown, str) else _about(shown)
        lines = paragraph(Span(title, look.print, bold=True), area.width)
        lines += [row for text in rest for row in paragraph(Span(text, look.words), area.width)]
        picture, words = area.split_horizontal(max(0, area.height - len(lines)))
        if isinstance(shown, str) or shown.summary.fault:
            top = max(0, (picture.height - SMALL_ROBOT.height // 2) // 2)
            x = (canvas.width - SMALL_ROBOT.width) // 2
            paint_host(canvas, x, 2 * top, "calm", SMALL_ROBOT, look)
            words = words._replace(y=min(words.y, top + SMALL_ROBOT.height // 2 + 1))
        else:
            _paint_result(canvas, picture, shown.summary, look)
        for y, line in enumerate(lines, words.y):
            canvas.centre(y, [line])


def _paint_result(canvas: Canvas, area: Region, game: Summary, look: Look) -> None:
    """Paint the result in lights, over its curve."""
    text = net_result(game.net, betting=game.betting).replace("$", "").upper()
    lights, curve = area.split_horizontal(max(4, area.height // 3 + 1))
    scale = min(scale_within(text, area.width), (2 * lights.height - 2) // 7 or 1)
    middle = Offset(canvas.width // 2, 2 * lights.y + lights.height - 1)
    inks = ("coral", "red") if game.net < 0 else ("gold", "orange")
    paint_headline(canvas, middle, text, inks, scale, look)
    if curve.height > 2:
        paint_curve(canvas, curve.shrink((0, 0, 1, 0)), game.curve or [0], 0)
