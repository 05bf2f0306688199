"""Noticing that the day has changed while a screen is open."""

from collections.abc import Callable

from textual.screen import Screen

from blackjack_tui.modes import daily

# Seconds between looks at the date. One long timer would miss a laptop's sleep, or a flight.
_LOOK_EVERY = 1.0


def on_each_new_day(screen: Screen[None], callback: Callable[[], object]) -> None:
    """Call back when the date has changed, as soon as the screen is the one that shows."""
    known = daily.today()

    def look() -> None:
        nonlocal known
        if screen.is_active and daily.today() != known:
            known = daily.today()
            callback()

    screen.set_interval(_LOOK_EVERY, look)
