"""Shows saved frames one after another. It changes no game: it only holds views back a moment."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import structs
from textual.timer import Timer

from blackjack_tui.engine import events as ev
from blackjack_tui.log.game_log import Frame
from blackjack_tui.ui.felt.felt import Felt
from blackjack_tui.ui.felt.scene import Scene, seat_in_front

_TICK = 0.03
_SLIDE_TICKS = 5
_CARDS = (ev.CardDealt, ev.DealerDrew, ev.HoleDealt)
# Seconds to dwell on a frame, at normal speed.
_DWELL: dict[type | None, float] = {
    ev.HoleTurned: 0.45,
    ev.DealerDrew: 0.4,
    ev.HandStood: 0.15,
    ev.HandSplit: 0.2,
    ev.HandDoubled: 0.15,
    ev.TurnStarted: 0.25,
    ev.RoundSettled: 0.7,
    ev.LayerRemoved: 1.3,
    ev.LayerBought: 1.0,
}


class _Beat(NamedTuple):
    scene: Scene
    seconds: float
    frame: Frame | None = None


class Pacer:
    def __init__(
        self,
        felt: Felt,
        show: Callable[[Scene], None],
        reached: Callable[[Sequence[Frame]], None],
        done: Callable[[], None],
    ) -> None:
        """`reached` hears of frames as they show; `done` must show the latest view itself."""
        self._felt, self._show, self._reached, self._done = felt, show, reached, done
        self._beats: deque[_Beat] = deque()
        self._timer: Timer | None = None
        self._run = 0

    @property
    def playing(self) -> bool:
        return self._timer is not None

    def play(self, shown: Scene, frames: Sequence[Frame], pace: float) -> None:
        if pace and frames[0].kind:
            self._beats.extend(self._script(shown, frames, pace))
            self._next(self._run)
        else:
            self._done()
            self._reached(frames)

    def finish(self) -> bool:
        """Jump to the end, and say whether there was anything to jump over."""
        if self._timer is None:
            return False
        self._timer.stop()
        self._timer = None
        self._run += 1
        frames = [beat.frame for beat in self._beats if beat.frame]
        self._beats.clear()
        self._done()
        self._reached(frames)
        return True

    def _next(self, run: int) -> None:
        if run != self._run:
            return
        beat = self._beats.popleft()
        if self._beats:
            self._timer = self._felt.set_timer(beat.seconds, lambda: self._next(run))
            self._show(beat.scene)
        else:
            self._timer = None
            self._done()
        if beat.frame:
            self._reached([beat.frame])

    def _script(self, shown: Scene, frames: Sequence[Frame], pace: float) -> Iterator[_Beat]:
        scene = structs.replace(shown, busy=True)
        for frame in frames:
            view = frame.view
            seat = seat_in_front(view, frame.seat, scene.seat)
            opening = view.dealer.face_down or len(view.dealer.cards) < 2
            if frame.kind in _CARDS:
                start, end = self._felt.flight(frame)
                ticks = max(2, round(_SLIDE_TICKS * pace))
                for tick in range(1, ticks + 1):
                    at = start.blend(end, 1 - (1 - tick / (ticks + 1)) ** 2)
                    yield _Beat(structs.replace(scene, seat=seat, flying=at), _TICK)
            elif frame.kind is ev.HoleTurned:
                yield _Beat(scene, 0.2 * pace)
                for share in (0.7, 0.4, 0.1):
                    yield _Beat(structs.replace(scene, turning=share), 1.5 * _TICK * pace)
            dwell = _DWELL.get(frame.kind, 0.06)
            if frame.kind is ev.DealerDrew and opening:
                dwell = 0.06
            elif frame.kind is ev.CardDealt and view.turn:
                dwell = 0.45 if view.seat.bot else 0.25
            scene = Scene(view, seat, busy=True, bets=shown.bets)
            yield _Beat(scene, dwell * pace, frame)
