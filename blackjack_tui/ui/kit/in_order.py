"""An app that takes one key or click at a time.

Textual sends each to a widget's own queue, so in a burst a later one can overtake an earlier
one, or reach a screen that the earlier one closes. Here the next waits until all is quiet.
"""

import asyncio
from collections import deque
from itertools import islice, takewhile
from weakref import ref

from textual import events
from textual.app import App

from blackjack_tui.ui.kit.drawing import Drawing
from blackjack_tui.ui.kit.guard import RepeatGuard
from blackjack_tui.ui.kit.holding import HeldKeys, Stroke
from blackjack_tui.ui.kit.keyboards import is_modifier, normalise

_PAUSE = 0.001
# So that a screen which is never quiet still gets its input.
_MOST_PAUSES = 250


class InOrderApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.guard = RepeatGuard()
        self.waiting_input: deque[events.Event] = deque()
        self._click_dropped = False
        self._held_keys = HeldKeys()

    def intercept(self, event: events.Key | events.MouseDown) -> bool:
        """Hear of a key or a click first. Return True to keep it from going any further."""
        return False

    def lets_repeat(self, key: str) -> bool:
        """Whether holding the key down should do its work again and again."""
        return True

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if isinstance(event, events.Key):
                if is_modifier(event):
                    return
                normalise(event)
            self.waiting_input.append(event)
            if len(self.waiting_input) == 1:
                await self._deliver_next()
        else:
            await super().on_event(event)

    async def on_drawing_pressed(self, message: Drawing.Pressed) -> None:
        drawing, action = message.drawing, message.action
        if drawing.is_attached and self.guard.admits((ref(drawing), action, drawing.context)):
            await self.run_action(action, drawing)

    async def _deliver_next(self, pauses: int = 0) -> None:
        if not self.screen_stack:
            return
        event = self.waiting_input[0]
        ready = pauses >= _MOST_PAUSES or self._is_quiet()
        stroke = self._stroke(event) if ready else "unsure"
        if stroke == "unsure":
            await asyncio.sleep(_PAUSE)
            self.call_later(self._deliver_next, pauses + 1)
            return
        self.waiting_input.popleft()
        if self.waiting_input:
            self.call_later(self._deliver_next)
        if isinstance(event, events.Key):
            self._held_keys.note(event.key, event.time, held=stroke == "held")
        if stroke == "pressed" and not self._drops(event):
            await super().on_event(event)

    def _stroke(self, event: events.Event) -> Stroke:
        if not isinstance(event, events.Key):
            return "pressed"
        keys = (
            each for each in islice(self.waiting_input, 1, None) if isinstance(each, events.Key)
        )
        same = takewhile(lambda each: each.key == event.key, keys)
        stroke = self._held_keys.judge(
            event.key, event.time, [each.time for each in same], events.Event().time
        )
        return "pressed" if stroke == "pressed" or self.lets_repeat(event.key) else stroke

    def _is_quiet(self) -> bool:
        pumps = (self, *self.screen_stack, *self.screen.walk_children())
        return self.screen.is_mounted and not any(pump.message_queue_size for pump in pumps)

    def _drops(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            return not self.guard.note(event.key, event.time, ref(self.screen)) or self.intercept(
                event
            )
        if isinstance(event, events.MouseDown):
            fresh = self.guard.note(event.screen_offset, event.time, ref(self.screen))
            self._click_dropped = not fresh or self.intercept(event)
        # The release too, which Textual would otherwise pair with an earlier press.
        return isinstance(event, events.MouseDown | events.MouseUp) and self._click_dropped
