"""Giving a long game's memory back. A closed screen can linger, and would keep all of it."""

import threading
import time

from blackjack_tui.log.timeline import Timeline

_AT_A_TIME = 2000
_held: list[object] = []


def let_go(timeline: Timeline) -> None:
    """Freeing 100,000 rounds at a stroke would stop the screen for nearly half a second."""
    if len(held := timeline.empty()) > _AT_A_TIME:
        _held.extend(held)
        later = threading.Timer(0.1, finish_letting_go)
        later.daemon = True
        later.start()


def finish_letting_go() -> None:
    """In the background, and before another game is read, so that two are never held."""
    while _held:
        del _held[-_AT_A_TIME:]
        time.sleep(0.001)
