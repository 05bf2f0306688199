"""Giving a long game's memory back. A closed screen can linger, and would keep all of it."""

import threading
import time

from blackjack_tui.log.timeline import Timeline

_AT_A_TIME = 2000


def let_go(timeline: Timeline) -> None:
    """Freeing 100,000 rounds at a stroke would stop the screen for nearly half a second."""
    held = timeline.empty()

    def free() -> None:
        time.sleep(0.1)
        while held:
            del held[-_AT_A_TIME:]
            time.sleep(0.001)

    if len(held) > _AT_A_TIME:
        threading.Thread(target=free, daemon=True).start()
