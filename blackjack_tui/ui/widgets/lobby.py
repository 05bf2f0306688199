"""Home's picture and menu: the tables first, and everything else in small beneath them."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.ui.art import title
from blackjack_tui.ui.canvas import Canvas, Span, clip, width_of
from blackjack_tui.ui.themes import Colour
from blackjack_tui.ui.widgets.drawing import Drawing


class Choice(NamedTuple):
    name: str
    action: str
    text: str = ""
    figure: str = ""
    key: str = ""


class Lobby(Drawing):
    DEFAULT_CSS = "Lobby { height: 1fr; }"
    paper = "felt"

    _games: Sequence[Choice] = ()
    _places: Sequence[Choice] = ()
    _cursor = 0
    _first_row = 0

    @property
    def chosen(self) -> Choice:
        return [*self._games, *self._places][self._cursor]

    def show(self, games: Sequence[Choice], places: Sequence[Choice]) -> None:
        if len(games) != len(self._games):
            self._cursor = 0
        self._games, self._places = games, places
        self.redraw()

    def move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % (len(self._games) + len(self._places))
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.action_my_scroll(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_my_scroll(-1)

    def action_my_scroll(self, rows: int) -> None:
        self._cursor = max(0, min(self._cursor + rows, len(self._games) - 1))
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if not self._games:
            return
        gap = int(canvas.height >= 21)
        around = title.HEIGHT + 5 + 2 * gap
        pitch = 2 if canvas.height >= around + 2 * len(self._games) + 2 else 1
        rows = max(1, min(len(self._games), canvas.height - around))
        top = max(0, (canvas.height - around - (rows - 1) * pitch) // 2)
        title.paint_title(canvas, top, self.app.card_style(), blocks=not self.app.ascii_only)
        bottom = self._paint_games(canvas, top + title.HEIGHT + 1, rows, pitch)
        self._paint_places(canvas, bottom + gap)

    def _paint_games(self, canvas: Canvas, top: int, rows: int, pitch: int) -> int:
        width = min(canvas.width - 2, 76 if pitch == 1 else 84)
        left, height = (canvas.width - width) // 2, (rows - 1) * pitch + 3 + 2 * (pitch - 1)
        canvas.fill(left, top, width, height, "panel")
        cursor = min(self._cursor, len(self._games) - 1)
        first = self._first_row = max(min(self._first_row, cursor), cursor - rows + 1)
        # On a narrow screen, what makes a table different matters more than its edge.
        roomy = width >= 72
        name_at, text_at, text_end = (5, 19, width - 8) if roomy else (1, 13, width)
        canvas.put(left + name_at, top + pitch - 1, "CHOOSE A TABLE", "muted", bold=True)
        canvas.put(left + width - 12, top + pitch - 1, "House edge" * roomy, "muted")
        for row, choice in enumerate(self._games[first : first + rows]):
            y, chosen = top + 2 * pitch - 1 + row * pitch, first + row == self._cursor
            lit: Colour | None = "black" if chosen else None
            if chosen or choice.action == canvas.hovered:
                canvas.fill(left, y, width, 1, "gold" if chosen else "hover")
                lit = lit or "white"
            canvas.spot(left, y, width, 1, choice.action)
            canvas.put(
                left + roomy, y, "▶ "[not chosen] + f" {choice.key}" * roomy, lit or "accent"
            )
            name = clip(choice.name, text_at - name_at - 1)
            canvas.put(left + name_at, y, name, lit or "text", bold=True)
            canvas.put(left + text_at, y, clip(choice.text, text_end - text_at), lit or "muted")
            canvas.put(left + text_end, y, f"{choice.figure:>6}" * roomy, lit or "text")
        more = [
            Span(f" {arrow} more ", "accent", action=f"my_scroll({target - self._cursor})")
            for arrow, target in (("▲", first - 1), ("▼", first + rows))
            if 0 <= target < len(self._games)
        ]
        canvas.write(left + width - width_of(more) - 1, top + height - 1, more)
        return top + height

    def _paint_places(self, canvas: Canvas, top: int) -> None:
        spans = []
        for index, place in enumerate(self._places, len(self._games)):
            chosen = index == self._cursor
            text = f"{'▶' if chosen else ' '}{place.name} "
            span = Span(text, "black", "gold", bold=True) if chosen else Span(text)
            spans.append(span._replace(action=place.action))
        canvas.centre(top, [Span("Games:", "print"), *spans[:4]])
        canvas.centre(top + 1, [Span("Study:", "print"), *spans[4:]])
