"""Real processes that are killed, starved of disk, or set against each other."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pytest

from blackjack_tui import BadFile, Game
from blackjack_tui.log.verify import verify
from tests.helpers import BLACKJACK, answers, blackjack, saved

resource = pytest.importorskip("resource")


def start(log, *flags, **options):
    command = [*BLACKJACK, "play", "--json", "--log", log, *flags]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **options
    )


def test_sigkill_loses_no_acknowledged_move(log):
    random, acknowledged = Random(1), 0
    for _ in range(6):
        with start(log, "--table", "simple") as process:
            process.stdout.readline()
            process.stdin.write("deal\nstand\n" * 200)
            process.stdin.flush()
            lines = [process.stdout.readline()]
            time.sleep(random.random() / 50)
            process.kill()
            lines += [line for line in process.stdout if line.endswith("\n")]
        acknowledged += sum(json.loads(line)["error"] is None for line in lines)
        kept = verify(log).timeline.length
        assert acknowledged <= kept <= acknowledged + 1
        acknowledged = kept


def test_a_second_writer_is_refused_but_readers_are_not(log):
    link = log.with_name("link.jsonl")
    link.symlink_to(log)
    with start(log) as first:
        first.stdout.readline()
        for path in (log, link):
            second = blackjack("play", "--json", "--log", path)
            assert (second.returncode, "already open" in second.stderr) == (1, True)
        assert len(answers(blackjack("replay", "--json", log))) == 1
        first.kill()
    assert len(answers(blackjack("play", "--json", "--log", log))) == 1


def test_on_a_full_disk_the_move_is_not_taken(log):
    saved(log, "deal", cards="T T 7 9")
    before = log.read_bytes()

    def nearly_full():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 100,) * 2)

    done = blackjack(
        "play", "--json", "--log", log, lines=["stand", "undo"], preexec_fn=nearly_full
    )
    opening, refused, undone = answers(done)
    assert "not saved" in refused["error"]
    assert refused | {"error": None} == opening
    assert (undone["error"], undone["round"]) == (None, 0)
    assert log.read_bytes().startswith(before + b'{"record":"undo"')


def test_a_read_only_folder_or_file_is_refused():
    # Root may write anywhere, so the process gives that up once it has loaded the code.
    code = (
        "import encodings.utf_8_sig, charset_normalizer, os, filelock, blackjack_tui.cli.play\n"
        "import blackjack_tui.cli.line_modes\n"
        "filelock.FileLock\n"
        "if os.getuid() == 0: os.setuid(65534)\n"
        "blackjack_tui.cli.main()"
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        log = saved(folder / "game.jsonl", "deal")
        log.chmod(0o444)
        for mode in (0o555, 0o777):
            for lock in folder.glob(".*.lock"):
                lock.unlink()
            folder.chmod(mode)
            command = [sys.executable, "-c", code, "play", "--json", "--log", log]
            done = subprocess.run(command, input="", capture_output=True, text=True)
            folder.chmod(0o777)
            assert (done.returncode, done.stdout) == (1, "")
            assert done.stderr.startswith(f"Error: {log}: ")
            assert "Permission denied" in done.stderr


@pytest.mark.parametrize("meddle", [Path.unlink, lambda path: path.write_text("")])
def test_a_file_changed_under_the_game_stops_the_move(log, meddle):
    with Game.new(log=log) as game:
        meddle(log)
        with pytest.raises(BadFile, match="not saved"):
            game.play("deal")
        assert game.view.round == 0


def test_bots_finish_their_turn_after_a_write_that_was_cut_between_lines(log):
    saved(log, "deal, stand", bots=1, cards="T T 6 T T 9")
    *kept, last = log.read_bytes().splitlines(keepends=True)
    assert b'"bot":true' in last
    log.write_bytes(b"".join(kept))
    with Game.open(log) as game:
        assert game.view.phase == "betting"


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
@pytest.mark.parametrize(
    ("size", "command", "cause"),
    [
        (2**40, "replay --json", "larger than the limit of 512 MB"),
        (400 * 2**20, "replay --json", "over the limit of 64 KB"),
        (400 * 2**20, "play --json --table", "larger than the limit of 64 KB"),
        (None, "verify", "not a file"),
    ],
)
def test_huge_input_is_refused_within_a_cap_on_memory_and_time(log, size, command, cause):
    def capped():
        resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

    if size:
        with log.open("wb") as file:
            file.truncate(size)
    else:
        os.mkfifo(log)
    done = blackjack(*command.split(), log, preexec_fn=capped)
    log.unlink()
    assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
