"""The rating with its curve, beside each theme's form. A theme is chosen here."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Offset, Region

from blackjack_tui.puzzles.glicko import START
from blackjack_tui.puzzles.record import ANSWERS_FOR_A_FORM, PuzzleRecord, load_record
from blackjack_tui.puzzles.runs import Rated
from blackjack_tui.puzzles.themes import MIXED, THEMES, Theme
from blackjack_tui.text import counted
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.felt.art.festive import paint_headline
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.panel import Panel
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import Canvas, Span, clip, muted
from blackjack_tui.ui.kit.charts import meter, paint_heading
from blackjack_tui.ui.kit.curve import paint_curve
from blackjack_tui.ui.kit.lists import Choices
from blackjack_tui.ui.kit.notes import Notes, content_of

_KEYS = (MIXED, *THEMES)
_METER = 8


def _strongest_and_weakest(record: PuzzleRecord) -> dict[str, Theme]:
    themes = [
        theme for key in record.themes_by_form() for theme in THEMES.values() if theme.key == key
    ]
    return {"Strongest": themes[0], "Weakest": themes[-1]} if themes[1:] else {}


class RatingCard(Panel[PuzzleRecord]):
    DEFAULT_CSS = "RatingCard { width: 1fr; height: 1fr; }"

    def paint_shown(self, canvas: Canvas, record: PuzzleRecord, look: Look) -> None:
        paint_tabletop(canvas, look)
        rail, scale = (6, 2) if canvas.width >= 90 and canvas.height > 28 else (4, 1)
        area = Region(0, 0, canvas.width, canvas.height).shrink((1, rail, rail // 2, rail))
        middle = Offset(canvas.width // 2, 2 * area.y + 3 * scale)
        paint_headline(canvas, middle, str(record.points), ("gold", "orange"), scale, look)
        lines = [Span(_standing(record), look.words)]
        named = _strongest_and_weakest(record).items()
        lines += [Span(f"{word}: {theme.name}", look.print, bold=True) for word, theme in named]
        top = area.y + 3 * scale + 1
        for y, line in enumerate(lines, top):
            canvas.centre(y, [line._replace(text=clip(line.text, canvas.width - 2))])
        _paint_ratings(canvas, area.split_horizontal(top + len(lines) - area.y)[1], record)


def _standing(record: PuzzleRecord) -> str:
    if not record.answers:
        return "Everyone starts here"
    so_far = f"highest {record.highest}" if record.is_settled else "still settling"
    return f"{counted(record.answers, 'puzzle')}, {so_far}"


def _paint_ratings(canvas: Canvas, area: Region, record: PuzzleRecord) -> None:
    ratings = [each.rating for each in record.latest]
    ratings = (
        [round(START), *ratings] if len(ratings) == record.answers else ratings or [record.points]
    )
    canvas.fill(*area, "panel")
    span = f"low {min(ratings)}, high {max(ratings)}" if ratings[1:] else ""
    paint_curve(
        canvas,
        paint_heading(canvas, area.shrink((0, 1, 0, 1)), "RATING", span),
        ratings,
        min(ratings),
    )


class ThemesScreen(Page):
    HEADING = "Puzzle themes"
    DEFAULT_CSS = """
    ThemesScreen { background: $panel; }
    ThemesScreen > Horizontal { height: 1fr; }
    ThemesScreen Choices, ThemesScreen Choices:focus {
        width: 35; height: 1fr; padding: 1 0; background: $panel;
    }
    ThemesScreen.-narrow Choices, ThemesScreen.-narrow Choices:focus { width: 26; }
    ThemesScreen.-wide Choices, ThemesScreen.-wide Choices:focus { width: 43; padding: 2 4; }
    ThemesScreen Notes { height: 1; }
    ThemesScreen Notes Static { text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [*keys.THEMES]

    def __init__(self) -> None:
        super().__init__()
        self.themes, self.card = Choices(), RatingCard("endless")
        self.about, self.buttons = Notes(), Buttons()

    def body(self) -> ComposeResult:
        yield from (Horizontal(self.themes, self.card), self.about, self.buttons)

    def on_screen_resume(self) -> None:
        record, notice = load_record()
        if notice:
            self.app.complain(notice)
        self.card.show(record)
        self._list_themes()
        self.buttons.show([KeyButton("Play these puzzles", "play-theme", "gold")])

    def on_resize(self) -> None:
        self._list_themes()

    def _list_themes(self) -> None:
        if (record := self.card.shown) is None:
            return
        size, at = self.app.size, self.themes.highlighted
        gap, width = "\n" * (size.height > 32), _METER * (size.width >= 76)
        rows = [Content.assemble((" A mix of them all", "bold"))]
        rows += [_row(record, theme, width) for theme in THEMES.values()]
        self.themes.set_options(row + gap for row in rows)
        self.themes.highlighted = _KEYS.index(self.app.settings.puzzle_theme) if at is None else at

    @property
    def _theme(self) -> Theme | None:
        return THEMES.get(_KEYS[self.themes.highlighted or 0])

    def on_option_list_option_highlighted(self) -> None:
        wanted = f"Do {ANSWERS_FOR_A_FORM} of a theme to see how strong you are."
        self.about.show(muted(self._theme.about if self._theme else wanted))

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("play", self)

    def action_play(self) -> None:
        self.app.change_settings(puzzle_theme=self._theme.key if self._theme else MIXED)
        self.app.open("puzzles", Rated(self._theme))


def _row(record: PuzzleRecord, theme: Theme, width: int) -> Content:
    """A theme's latest answers. Its bar is green where they beat what the rating foretold."""
    form = record.form_in(theme.key)
    is_known = form.asked >= ANSWERS_FOR_A_FORM
    ink = "foreground-muted" if not is_known else "hover" if form.surplus >= 0 else "gold"
    bar = meter(form.right / form.asked if form.asked else 0, width, ink)
    tally = f" {form.right:>2} of {form.asked}" if form.asked else ""
    return content_of([Span(f" {theme.name:<16}", bold=True), *bar, Span(tally)])
