"""The hand history beside a replay."""

from functools import lru_cache

from blackjack_tui.engine.events import RoundSettled, RoundStarted
from blackjack_tui.game.replay import Replay
from blackjack_tui.log.frames import Frame
from blackjack_tui.ui.kit.canvas import Canvas, Span, wrap
from blackjack_tui.ui.kit.colours import AUTO
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.words.history import narrate


def _sentence(frame: Frame) -> Span:
    ink = "text-accent" if frame.kind is RoundStarted else "foreground"
    return Span(narrate(frame), ink, bold=frame.kind in (RoundStarted, RoundSettled))


class HandHistory(Drawing):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    HandHistory { width: 28; height: 1fr; }
    .-narrow HandHistory { width: 22; }
    .-wide HandHistory { width: 36; }
    """

    paper = "panel"

    position = 0

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self._sentences = lru_cache(maxsize=32)(self._narrate_round)

    def _narrate_round(self, index: int) -> list[tuple[int, Span]]:
        return [(position, _sentence(frame)) for position, frame in self._replay.frames(index)]

    def paint(self, canvas: Canvas) -> None:
        replay = self._replay
        here, reach = replay.round_at(self.position), canvas.height // 8 + 1
        rows = [
            (position, span._replace(text=f" {text}" if number else text))
            for index in range(max(0, here - reach), min(here + reach + 1, len(replay.rounds)))
            for position, span in self._sentences(index)
            for number, text in enumerate(wrap(span.text, canvas.width - 3))
        ]
        told = [position for position, _ in rows if position <= self.position]
        first = max(0, min(len(told) - canvas.height * 2 // 3, len(rows) - canvas.height))
        for y, (position, span) in enumerate(rows[first : first + canvas.height]):
            action = f"screen.seek({position})"
            if told and position == told[-1]:
                canvas.fill(0, y, canvas.width, 1, "cursor")
                canvas.put(0, y, "" if span.text.startswith(" ") else "▶", AUTO)
                span = span._replace(ink=AUTO)
            elif position > self.position:
                if replay.rules.face_down:
                    # What is still to come would tell the cards that lie face down.
                    break
                span = span._replace(ink="faint", bold=False)
            canvas.clickable(0, y, canvas.width, 1, action)
            canvas.write(1, y, [span._replace(action=action)])
