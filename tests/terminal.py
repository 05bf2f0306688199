"""A program in a real pseudo-terminal, for the terminal tests and the benchmarks."""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time

import pyte

from tests.ui.driving import click_bytes

# Queries and keyboard protocols that pyte would show as text.
_FOREIGN = re.compile(rb"\x1b\[(?:[<>=?][\d;]*u|\?\d+\$p)")


class Terminal:
    def __init__(self, command, size=(80, 24), **environment):
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        base = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | base | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read_raw(self, timeout):
        return (
            os.read(self.master, 1 << 16)
            if select.select([self.master], [], [], timeout)[0]
            else b""
        )

    def read(self, timeout):
        return self.show(self.read_raw(timeout))

    def show(self, data):
        self.output += data
        self._stream.feed(_FOREIGN.sub(b"", data))
        return data

    def wait(self, text):
        deadline = time.monotonic() + 60
        while text not in self.text:
            assert time.monotonic() < deadline, f"{text!r} never appeared:\n{self.text}"
            self.read(0.05)
        while self.read(0.05):
            pass

    def ended(self):
        deadline = time.monotonic() + 30
        while self.read(0.05) or self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.process.returncode

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def click(self, label):
        y, line = [(y, line) for y, line in enumerate(self.screen.display) if label in line][-1]
        self.type(click_bytes(line.index(label), y))

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None
