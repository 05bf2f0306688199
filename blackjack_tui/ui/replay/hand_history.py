"""The hand history beside a replay."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from blackjack_tui.engine.cards import SUIT_SIGNS
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.events import RoundSettled, RoundStarted
from blackjack_tui.game.replay import Replay
from blackjack_tui.log.frames import Frame
from blackjack_tui.ui.base.shell import Shell
from blackjack_tui.ui.felt.action_bar import move_span
from blackjack_tui.ui.felt.art.cards import card_span
from blackjack_tui.ui.felt.art.look import Look, look_of
from blackjack_tui.ui.kit.canvas import Canvas, Span, wrap
from blackjack_tui.ui.kit.colours import AUTO
from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.words.history import narrate

_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_VERBS = {
    move.value: move for move in (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
} | {"stay": Move.STAND, "rescue": Move.SURRENDER}
# A card, or a move's verb.
_PICTURED = re.compile(rf"((?:10|[2-9AJQK])[{''.join(_SUITS)}]|\b(?:{'|'.join(_VERBS)})s?\b)")


def _illustrated(span: Span, look: Look) -> Iterator[Span]:
    """A line of the history, with its cards as cards and its moves in their colours."""
    for number, text in enumerate(_PICTURED.split(span.text)):
        if number % 2 and text[-1] in _SUITS:
            yield card_span(text[:-1].replace("10", "T") + _SUITS[text[-1]], look)
        elif number % 2 and not span.bold:
            yield move_span(_VERBS[text.removesuffix("s")], text)
        else:
            yield span._replace(text=text)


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

    app: Shell
    paper = "panel"

    position = 0

    def __init__(self, replay: Replay, asides: Mapping[int, list[str]]) -> None:
        """Make a history, with the mode's own sentences after so many events."""
        super().__init__()
        self._replay, self._asides = replay, asides
        self._sentences = lru_cache(maxsize=32)(self._narrate_round)

    def _narrate_round(self, index: int) -> list[tuple[int, Span]]:
        told = self._asides_after(0) if index == 0 else []
        for position, frame in self._replay.frames(index):
            told += [(position, _sentence(frame)), *self._asides_after(position)]
        return told

    def _asides_after(self, position: int) -> list[tuple[int, Span]]:
        """They go with the next event, which is the first that shows what they changed."""
        texts, shown = self._asides.get(position, ()), min(position + 1, self._replay.end)
        return [(shown, Span(text, "text-warning", bold=True)) for text in texts]

    def paint(self, canvas: Canvas) -> None:
        replay, look = self._replay, look_of(self.app, "")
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
            action, line = f"screen.seek({position})", [span]
            if told and position == told[-1]:
                canvas.fill(0, y, canvas.width, 1, "cursor")
                canvas.put(0, y, "" if span.text.startswith(" ") else "▶", AUTO)
                line = [span._replace(ink=AUTO)]
            elif position > self.position:
                if replay.rules.face_down:
                    # What is still to come would tell the cards that lie face down.
                    break
                line = [span._replace(ink="faint", bold=False)]
            elif span.ink == "text-accent":
                canvas.fill(0, y, canvas.width, 1, "off")
            else:
                line = list(_illustrated(span, look))
            canvas.clickable(0, y, canvas.width, 1, action)
            canvas.write(1, y, [each._replace(action=action) for each in line])
