"""How long work tells how far it has got, and is stopped."""

from collections.abc import Callable

# Told how much is done, and how much there is in all. It may raise to stop the work.
OnProgress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    pass


class Cancelled(Exception):
    pass
