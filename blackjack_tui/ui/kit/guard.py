"""A double-click or a held key must not carry over to whatever took its target's place."""

from textual.geometry import Offset

# Seconds. Nobody has read the table again in this time.
DOUBLE_CLICK = 0.35
KEY_REPEAT = 0.12


class RepeatGuard:
    """Tells repeats from new input. It outlives every screen, so give it weak references."""

    def __init__(self) -> None:
        self._gesture: str | Offset | None = None
        self._time = 0.0
        self._repeated = False
        self._target: object = None
        self._screen: object = None

    def note(self, gesture: str | Offset, time: float, screen: object = None) -> bool:
        """Take note of a key or a click. Returns False for a repeat that outlived its screen."""
        last, elapsed = self._gesture, time - self._time
        if isinstance(gesture, Offset) and isinstance(last, Offset):
            self._repeated = gesture.get_distance_to(last) <= 1 and elapsed < DOUBLE_CLICK
        else:
            self._repeated = gesture == last and elapsed < KEY_REPEAT
        self._gesture = gesture
        # A held key repeats for as long as it is held; a run of clicks is not one long double.
        if isinstance(gesture, str) or not self._repeated:
            self._time = time
        if not self._repeated:
            self._target, self._screen = None, screen
        return screen == self._screen

    def admits(self, target: object) -> bool:
        """Whether input counts. A quick repeat does only on the target that the first one hit."""
        if self._repeated and target != self._target:
            return False
        self._target = target
        return True

    def admits_key(self, target: object) -> bool:
        """Whether a key counts. A click that set the same action off has passed already."""
        return isinstance(self._gesture, Offset) or self.admits(target)
