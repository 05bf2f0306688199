"""Using the app as a player does: by what the screen says."""

import re
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual._xterm_parser import XTermParser

from blackjack_tui.log.saved import new_path
from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.table.screen import TableScreen
from tests.helpers import played


def at_table(moves="", table="vegas", **options):
    return lambda: TableScreen(played(moves, table, **{"log": new_path(), **options}))


_KEYS = [
    *"hsdprinyubcvtkxeoagfmw0123459H?+-/$р",
    *[" ", "\r", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"] * 4,
    *["\x1b[27u", "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~", "\x1b[3~", "\t", "\x7f"],
    *["\x10", "\x19", "\x1a", "\x1b[57412;129;45u"],
]


def click_bytes(x, y):
    """A hover, a press and a release."""
    at = f"{x + 1};{y + 1}"
    return f"\x1b[<35;{at}M\x1b[<0;{at}M\x1b[<0;{at}m"


def random_burst(random, size, clicks=()):
    anywhere = [click_bytes(random.randrange(size[0]), random.randrange(size[1] - 1 or 1))]
    wheel = f"\x1b[<{random.choice((64, 65))};{size[0] // 2 + 1};{size[1] // 2 + 1}M"
    kinds = [_KEYS, _KEYS, _KEYS, clicks or anywhere, clicks or anywhere, anywhere, [wheel]]
    parts = (random.choice(random.choice(kinds)) for _ in range(random.randint(3, 9)))
    return "".join(part * random.choice((1, 1, 1, 2, 3)) for part in parts)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def view(self):
        return self.screen.scene.view

    @property
    def bets(self):
        return tuple(wagers[0].bet for wagers in self.screen.bets.wagers)

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def notices(self):
        return " ".join(notice.message for notice in self.app._notifications)

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def send(self, data):
        """As if the terminal had sent it in one write."""
        for event in XTermParser().feed(data):
            self.app.post_message(event)
        await self.settle()

    async def hold(self, key, times):
        """The key comes at these times, in seconds, the last of them just now."""
        now = events.Event().time
        for time in times:
            event = events.Key(key, key if len(key) == 1 else None)
            event.time = now - times[-1] + time
            self.app.post_message(event)
        await self.settle()

    async def settle(self):
        await self.pilot.pause()
        while self.app.waiting_input or not self.app._is_quiet():
            await self.pilot.pause()

    async def mouse(self, kind, x, y):
        """As the terminal reports it, which Pilot's own clicks go around."""
        self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()

    async def click_at(self, x, y):
        await self.mouse(events.MouseDown, x, y)
        await self.mouse(events.MouseUp, x, y)
        await self.pilot.pause()

    def find(self, label):
        """The lowest place where the label stands as a whole word."""
        for y, line in reversed(list(enumerate(self.lines))):
            if found := re.search(rf"(?<![\w$]){re.escape(label)}(?!\w)", line):
                return cell_len(line[: found.start()]) + len(label) // 2, y
        raise AssertionError(f"{label!r} is not on the screen:\n{self.text}")

    async def click(self, *labels):
        for label in labels:
            await self.click_at(*self.find(label))

    async def sees(self, text):
        for _ in range(1500):
            if text in self.text:
                return
            await self.pilot.pause(0.02)
        raise AssertionError(f"{text!r} never appeared:\n{self.text}")

    async def work_done(self):
        while True:
            await self.pilot.pause(0.05)
            if all(worker.is_finished for worker in self.app.workers):
                await self.pilot.pause(0.05)
                if all(worker.is_finished for worker in self.app.workers):
                    return


@asynccontextmanager
async def playing(first=None, size=(80, 24), animate=False):
    async with BlackjackApp(first, animate=animate).run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)
