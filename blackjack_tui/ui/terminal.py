"""Running the app in a real terminal, and leaving that terminal as it was found."""

import asyncio
import codecs
import gc
import io
import locale
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import TextIO

from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.base.routes import screen_named
from blackjack_tui.ui.kit.replies import ReplyProofParser
from blackjack_tui.words.glyphs import STAND_IN

# Seconds that a tidy exit may take once the process is told to end.
_GRACE = 2.0


def run_app(name: str, arguments: Sequence[object], stream: TextIO | None, *, animate: bool) -> int:
    """Run the app from the screen of that name, or from Home, and return its exit status.

    `stream` is where Textual will draw, if that is a terminal.
    """
    # What is loaded by now lasts as long as the process, so the collector need never search it.
    gc.freeze()
    # More often than suits a short command, or a long game leaves megabytes of garbage about.
    gc.set_threshold(20_000)
    for size in ("COLUMNS", "LINES") if stream else ():
        # Textual would believe these over the terminal, and never follow a resize.
        os.environ.pop(size, None)
    first = (lambda: screen_named(name, *arguments)) if name else None
    app = BlackjackApp(first, animate=animate, ascii_only=_fall_back_to_ascii(stream))
    _forgive_stray_bytes()
    _ignore_replies()
    # A frame hands the lock to background work many times, and waits this long for it each time.
    sys.setswitchinterval(0.001)
    signalled: list[int] = []

    def stop(number: int, _frame: object) -> None:
        signalled.append(128 + number)
        # After a hang-up Textual can wait for ever on the dead terminal. All is saved already.
        watchdog = threading.Timer(_GRACE, os._exit, signalled[:1])
        watchdog.daemon = True
        watchdog.start()
        threading.Thread(target=app.call_later, args=(app.exit,), daemon=True).start()

    for ending in ("SIGTERM", "SIGHUP", "SIGINT"):
        if hasattr(signal, ending):
            signal.signal(getattr(signal, ending), stop)
    # On a loop of our own, since `asyncio.run` would wait for background work to end.
    loop = asyncio.new_event_loop()
    app.run(loop=loop)
    return signalled[0] if signalled else app.return_code or 0


def _fall_back_to_ascii(stream: TextIO | None) -> bool:
    if not isinstance(stream, io.TextIOWrapper):
        return False
    # Python writes UTF-8 under LC_ALL=C too, but there the terminal may not read it.
    encodings = (
        [stream.encoding] if sys.platform == "win32" else [stream.encoding, locale.getencoding()]
    )
    unicode = all(codecs.lookup(encoding).name == "utf-8" for encoding in encodings)
    if unicode and not os.environ.get("TERM", "").startswith(("linux", "vt")):
        return False
    stream.reconfigure(encoding="ascii", errors=STAND_IN)
    return True


def _ignore_replies() -> None:
    """Give our parser to whichever driver the app has loaded. Textual has no setting for it."""
    for driver in ("linux_driver", "web_driver", "win32"):
        if module := sys.modules.get(f"textual.drivers.{driver}"):
            vars(module)["XTermParser"] = ReplyProofParser


def _forgive_stray_bytes() -> None:
    """Make Textual decode input leniently, or one old-style mouse report would crash it."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        def lenient(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
            return partial(codecs.getincrementaldecoder(encoding), errors="replace")

        vars(linux_driver)["getincrementaldecoder"] = lenient
