"""`make installs`: the docs' commands that install something, which need the package index."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import aiohttp
import pytest

from tests.terminal import Terminal
from tests.test_docs import ROOT, WRITTEN

TOOLS = Path(sys.executable).parent
INSTALLING = [line for line in WRITTEN if line.startswith(("pipx install", "uv tool install"))]


@pytest.fixture
def bin_folder(tmp_path, monkeypatch):
    """Where the installers put their commands, and nothing of theirs outside this test."""
    for name in ("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    for name in ("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "bin"))
    monkeypatch.setenv("PATH", os.pathsep.join([str(TOOLS), os.environ["PATH"]]))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "bin"


@pytest.mark.parametrize("source", [".", ".[sim,sound]", f"git+{ROOT.as_uri()}"])
@pytest.mark.parametrize("line", INSTALLING)
def test_an_installed_game_deals_away_from_the_checkout(line, source, bin_folder):
    subprocess.run([*line.split()[:-1], source], cwd=ROOT, check=True)
    with Terminal([bin_folder / "blackjack", "play", "--cards", "TS 6H TD TC 8S"]) as terminal:
        terminal.wait("Deal")
        terminal.type(" ")
        terminal.wait("hard 20")


async def test_the_game_is_served_to_a_browser(bin_folder):
    [line] = (line for line in WRITTEN if line.startswith("textual serve"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*line.split(), "--host", "127.0.0.1", "--port", str(port)]) as server:
        try:
            while server.poll() is None and not _is_listening(port):
                time.sleep(0.1)
            drawn = await _drawn_until(b"Quit", f"ws://127.0.0.1:{port}/ws?width=80&height=24")
        finally:
            server.terminate()
    assert b"Light" in drawn


async def _drawn_until(text, address):
    """What the server sends to the terminal in the page."""
    drawn = b""
    async with aiohttp.ClientSession() as session, session.ws_connect(address) as page:
        while text not in drawn:
            message = await page.receive(timeout=30)
            assert message.type in (aiohttp.WSMsgType.BINARY, aiohttp.WSMsgType.TEXT)
            drawn += message.data if isinstance(message.data, bytes) else b""
    return drawn


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
