"""How work on a thread is stopped, and shares its time with the screen."""

import time

from textual.worker import get_current_worker

from blackjack_tui.progress import Cancelled

# Seconds.
_BETWEEN_PAUSES, _PAUSE = 0.005, 0.0003
_paused_at = 0.0


def stop_if_cancelled(*_progress: int) -> None:
    """Raise if this worker is cancelled, and now and then give the screen its turn.

    A thread that keeps reading files lets go of Python's lock so often, and so briefly, that a
    waiting thread is never judged to have waited long enough. A real pause hands it over.
    """
    global _paused_at
    if get_current_worker().is_cancelled:
        raise Cancelled
    if time.monotonic() > _paused_at + _BETWEEN_PAUSES:
        time.sleep(_PAUSE)
        _paused_at = time.monotonic()
