"""Four small sounds, synthesised here.

Run as a module, this plays the sounds named on standard input. That is a process of its own
because audio libraries print their troubles straight onto the screen.
"""

import math
import subprocess
import sys
import time
from array import array
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from random import Random
from typing import Literal

from blackjack_tui.engine import events as ev
from blackjack_tui.log.frames import Frame

Sound = Literal["card", "chip", "win", "loss"]
RATE = 22_050
_BELL_GAP = 0.6


def _tone(hertz: float, seconds: float) -> list[float]:
    count = int(RATE * seconds)
    return [
        math.sin(2 * math.pi * hertz * n / RATE) * min(1, n / 60) * (1 - n / count) ** 2
        for n in range(count)
    ]


def samples(sound: str) -> "array[int]":
    if sound == "card":
        noise, count = Random(0), RATE // 14
        wave = [noise.uniform(-0.6, 0.6) * (1 - n / count) ** 3 for n in range(count)]
    else:
        notes, seconds = {
            "chip": ((2600, 3100), 0.035),
            "win": ((523, 659, 784, 1047), 0.11),
            "loss": ((330, 262), 0.2),
        }[sound]
        wave = [level for hertz in notes for level in _tone(hertz, seconds)]
    return array("h", (int(level * 9000) for level in wave))


def sound_of(frames: Sequence[Frame]) -> Sound | None:
    """The one that matters most."""
    kinds = {frame.kind for frame in frames}
    if ev.RoundSettled in kinds:
        outcomes = [seat.outcome for seat in frames[-1].view.seats if not seat.bot]
        return "win" if "win" in outcomes else "loss" if "lose" in outcomes else "chip"
    if kinds & {ev.CardDealt, ev.DealerDrew, ev.HoleDealt, ev.HoleTurned}:
        return "card"
    staked = kinds & {ev.RoundStarted, ev.HandDoubled, ev.HandSplit, ev.InsuranceTaken}
    return "chip" if staked else None


class Speaker:
    def __init__(self, bell: Callable[[], None]) -> None:
        self._bell = bell
        self._last_bell = -math.inf
        self._player: subprocess.Popen[bytes] | None = None
        if find_spec("miniaudio"):
            with suppress(OSError):
                quiet = subprocess.DEVNULL
                command = [sys.executable, "-P", "-m", __name__]
                self._player = subprocess.Popen(
                    command, bufsize=0, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
                )

    def play(self, sound: Sound) -> None:
        if self._player and self._player.stdin and self._player.poll() is None:
            with suppress(OSError):
                self._player.stdin.write(f"{sound}\n".encode())
        elif sound in ("win", "loss") or time.monotonic() - self._last_bell > _BELL_GAP:
            self._last_bell = time.monotonic()
            self._bell()

    def close(self) -> None:
        if self._player:
            self._player.kill()
            self._player.communicate()


def stream_of(waiting: "array[int]") -> Generator["array[int]", int, None]:
    """A stream for miniaudio, from the front of `waiting` and then of silence."""
    wanted = yield array("h")
    while True:
        chunk = waiting[:wanted]
        del waiting[:wanted]
        wanted = yield chunk + array("h", [0] * (wanted - len(chunk)))


def play_all(names: Iterable[str], backends: list[object] | None = None) -> None:
    """Play the sounds that are named, each cutting the one before it short."""
    import miniaudio

    waiting = array("h")
    source = stream_of(waiting)
    next(source)
    with miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=RATE, buffersize_msec=40, backends=backends
    ) as device:
        device.start(source)
        for name in names:
            waiting[:] = samples(name.strip())


if __name__ == "__main__":
    play_all(sys.stdin)
