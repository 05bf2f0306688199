"""Giving a long game's memory back. A closed screen can linger, and would keep all of it."""

import threading

from blackjack_tui.log.timeline import Timeline, free

_FEW = 2000
_held: list[object] = []


def let_go(timeline: Timeline) -> None:
    """A long one is freed in the background, once the next frame is out."""
    if len(held := timeline.empty()) > _FEW:
        _held.extend(held)
        later = threading.Timer(0.1, finish_letting_go)
        later.daemon = True
        later.start()


def finish_letting_go() -> None:
    """Also before another game is read, so that two are never held."""
    free(_held)
