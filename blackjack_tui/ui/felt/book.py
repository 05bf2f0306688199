"""Chapters laid out on a table, a page at a time: tabs, example hands, and a card of text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.geometry import Region, Size

from blackjack_tui.engine.rules import Rules
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.felt.art.cards import SMALL
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.felt.art.room import paint_tabletop
from blackjack_tui.ui.felt.examples import examples_size, paint_examples, those_that_fit
from blackjack_tui.ui.kit.canvas import Canvas, Line, Span, accented, first_fit, width_of
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.words.guide import Chapter, Example, Point
from blackjack_tui.words.moves import move_name

_WIDEST, _BUTTON = 100, 11
# The pages that fit a size, for a chapter that lays itself out.
Appendix = Callable[[Size], list[list[Line]]]


class _Page(NamedTuple):
    """One page of a chapter: the rows for its examples, and its text."""

    picture_rows: int
    lines: list[Line]


class Book(Drawing):
    DEFAULT_CSS = "Book { height: 1fr; }"
    app: Shell

    def __init__(self, rules: Rules, chapters: Sequence[Chapter], appendix: Appendix) -> None:
        """The last chapter is only a title, for the pages of the `appendix`."""
        super().__init__()
        self._rules, self.chapters, self._appendix = rules, chapters, appendix
        self.chapter = self.page = 0

    def action_chapter(self, number: int) -> None:
        self.chapter, self.page = number % len(self.chapters), 0
        self.redraw()

    def action_turn(self, step: int) -> None:
        """Turn one page on or back. After the last comes the first."""
        last = len(self._pages()) - 1
        self.page = min(self.page, last) + step
        if not 0 <= self.page <= last:
            self.chapter = (self.chapter + step) % len(self.chapters)
            self.page = 0 if step > 0 else len(self._pages()) - 1
        self.redraw()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.action_turn(1)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.action_turn(-1)

    @property
    def _area(self) -> Region:
        """The room under the tabs and within the rail."""
        width, height = self.size
        across = min(_WIDEST, width - (8 if width >= 76 else 4))
        top, foot = (4, 3) if height >= 30 else (2, 1) if height >= 22 else (1, 1)
        return Region((width - across) // 2, top, across, max(1, height - top - foot))

    @property
    def _examples(self) -> Sequence[Example]:
        """As many of the chapter's examples as there is room for."""
        examples = self.chapters[self.chapter].examples
        return those_that_fit(examples, self._area.width, SMALL.rows + 1)

    def _pages(self) -> list[_Page]:
        """The chapter on one page with the largest cards that allow it, or else on several."""
        chapter, area = self.chapters[self.chapter], self._area
        width = area.width - 4
        if self.chapter == len(self.chapters) - 1:
            return [_Page(0, lines) for lines in self._appendix(Size(width, area.height))]
        points = [self._lines(point, width) for point in chapter.points]
        examples = self._examples
        least = SMALL.rows + 2 if examples else 0
        airy = [line for lines in points for line in (*lines, [])][:-1]
        for text in ([[], *airy, []], airy, [line for lines in points for line in lines]):
            # Air in the text must not cost the cards half the page.
            wanted = least if len(text) < len(airy) else least and max(least, area.height * 2 // 5)
            if len(text) + wanted <= area.height:
                size = examples_size(examples, area.width, area.height - len(text) - 1)
                return [_Page(size.rows + 2 if size and least else 0, text)]
        pages = [_Page(least, [])]
        for lines in points:
            picture_rows, text = pages[-1]
            if text and picture_rows + len(text) + len(lines) > area.height:
                pages.append(_Page(0, []))
            pages[-1].lines.extend(lines)
        return pages

    def _lines(self, point: Point, width: int) -> list[Line]:
        """A point's lines, which hang from its move's button."""
        lead: Line = []
        if point.move:
            name = point.label or move_name(self._rules, point.move)
            lead = [move_span(point.move, name.center(_BUTTON))]
        indent = width_of(lead) + 1 if lead else 0
        rows = _wrapped(point.text, max(1, width - indent))
        return [
            [*lead, Span(" "), *row] if lead and not number else [Span(" " * indent), *row]
            for number, row in enumerate(rows)
        ]

    def paint(self, canvas: Canvas) -> None:
        look, area, pages = look_of(self.app, "vegas"), self._area, self._pages()
        number = min(self.page, len(pages) - 1)
        picture_rows, lines = pages[number]
        paint_tabletop(canvas, look)
        canvas.centre(1 if area.y > 2 else 0, self._tabs(canvas.width, look))
        rows = len(lines)
        y = area.y + max(0, area.height - picture_rows - rows) // 2
        picture = Region(area.x, y, area.width, max(0, picture_rows - 1))
        paint_examples(canvas, picture, self._examples, look)
        y += picture_rows
        canvas.fill(area.x, y, area.width, rows, "panel")
        for row, line in enumerate(lines, y):
            canvas.write(area.x + 2, row, line)
        if len(pages) > 1:
            more = Span(
                f" page {number + 1} of {len(pages)} ", "text-accent", "panel", action="turn(1)"
            )
            canvas.write(area.right - width_of([more]), y + rows, [more])

    def _tabs(self, width: int, look: Look) -> Line:
        """Every chapter's title; or, where they do not fit, this one's between two arrows."""
        inks = look.inks
        lit, unlit = (inks["black"], inks["gold"]), (inks["ivory"], look.tab)

        def tabs(padding: str, gap: str) -> Line:
            line: list[Span] = []
            for number, chapter in enumerate(self.chapters):
                here = number == self.chapter
                text = (
                    f"▶{chapter.title}{padding}" if here else f"{padding}{chapter.title}{padding}"
                )
                line += [
                    Span(text, *(lit if here else unlit), here, f"chapter({number})"),
                    Span(gap),
                ]
            return line[:-1]

        title = f" {self.chapters[self.chapter].title}: {self.chapter + 1} of {len(self.chapters)} "
        back, on = (
            Span(f" {arrow} ", *unlit, action=f"turn({step})")
            for arrow, step in (("◀", -1), ("▶", 1))
        )
        alone = [back, Span(title, *lit, bold=True), on]
        return first_fit(width - 4, tabs(" ", " "), tabs(" ", ""), tabs("", " "), alone)


def _wrapped(text: str, width: int) -> list[Line]:
    """Text in lines of at most this width. What stands between double stars is accented."""
    lines: list[list[Span]] = [[]]
    strong = False
    for word in text.split():
        spans = []
        for number, piece in enumerate(word.split("**")):
            strong ^= number > 0
            spans.append(accented(piece) if strong else Span(piece))
        if lines[-1] and width_of(lines[-1]) + 1 + width_of(spans) > width:
            lines.append([])
        lines[-1] += [Span(" "), *spans] if lines[-1] else spans
    return list(lines)
