import json
import os
import shlex
import subprocess

import pytest
from msgspec import structs

from blackjack_tui.storage import places
from blackjack_tui.strategy.edges import solve_for_the_edge, unsolved_for_the_edge
from blackjack_tui.tables.catalogue import find_table
from tests.helpers import BLACKJACK, answers, blackjack, printed, saved, unix_only


def test_json_lines_have_the_documented_shape():
    done = blackjack(
        "play", "--json", "--cards", "AS 9S 6H 2C", lines=["", "DEAL $10", "dance", "Quit", "hit"]
    )
    opening, dealt, refused = answers(done)
    assert (opening["legal"], opening["dealer"]["cards"], opening["seats"][0]["hands"]) == (
        ["deal"],
        [],
        [],
    )
    hand = {"spot": 0, "cards": ["AS", "6H"], "total": 17, "soft": True, "bet": 10, "result": None}
    hand |= {"tokens": 0, "bonus": None}
    assert dealt == {
        "error": None,
        "round": 1,
        "phase": "playing",
        "winner": None,
        "turn": [0, 0],
        "legal": ["hit", "stand", "double", "surrender"],
        "dealer": {"cards": ["9S", "??"], "total": 9, "balance": None, "layers": None},
        "shoe": {"left": 308, "shuffles": 1},
        "seats": [
            {"name": "You", "balance": 990, "insurance": 0, "hands": [hand], "side_bets": []}
        ],
    }
    assert "not a command" in refused["error"]


@pytest.mark.parametrize("flags", [(), ("--bots", "3")])
def test_replay_prints_what_play_printed(log, flags):
    moves = ["deal", "decline", "hint", "hit", "undo", "redo", "stand", "redo", "undo", "stand"] * 4
    live = answers(blackjack("play", "--json", "--seed", 3, "--log", log, *flags, lines=moves))
    assert any("hint" in line and line["hint"]["best"] in line["legal"] for line in live)
    kept = [line for line in live if not line["error"] and "hint" not in line]
    assert answers(blackjack("replay", "--json", log)) == kept


def test_plain_play_and_the_text_replay_tell_the_round(log):
    done = blackjack(
        "play",
        "--plain",
        "--log",
        log,
        "--cards",
        "TS 6H 8D TC 8S",
        lines=["deal 10", "hint", "stay"],
    )
    for words in (
        "You have hard 18",
        "the 6 of hearts",
        "Best: stand",
        "Dealer busts with 24",
        "YOU WIN!",
    ):
        assert words in done.stdout
    assert done.stdout.index("10 of clubs") > done.stdout.index("You stand")
    assert "Dealer draws 8♠: bust 24." in blackjack("replay", "--text", log).stdout
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert "Dealer draws 8S: bust 24." in blackjack("replay", "--text", log, env=ascii_only).stdout


@pytest.mark.parametrize(
    "flags",
    ["--table european", "--rule decks=2", "--seed 2", "--cards AS", "--players Bo", "--bots 1"],
)
def test_flags_that_contradict_a_saved_game_are_refused(log, flags):
    before = saved(log, "deal").read_bytes() + b'{"torn'
    log.write_bytes(before)
    done = blackjack("play", "--json", "--log", log, *flags.split())
    assert (done.returncode, flags.split()[0] in done.stderr, log.read_bytes()) == (2, True, before)


def test_flags_that_agree_with_a_saved_game_resume_it(log):
    flags = [
        "--table",
        "Downtown",
        "--rule",
        "decks=4",
        "--seed",
        1,
        "--cards",
        "T T 7 9",
        "--players",
        "Ann",
    ]
    rounds = [
        answers(blackjack("play", "--json", "--log", log, *flags, lines=["deal"]))[0]["round"]
        for _ in "12"
    ]
    assert rounds == [0, 1]


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        ("", 2, "--plain"),
        ("play", 2, "--plain"),
        ("drill", 2, "terminal"),
        ("play --json --plain", 2, "one of"),
        ("play --json --table vegsa", 2, "'vegas'"),
        ("play --json --table gone.toml", 1, "gone.toml: "),
        ("play --json --rule decks", 2, "KEY=VALUE"),
        ("play --json --rule hole_card=none", 2, "surrender"),
        ("play --json --seed x", 2, "--seed"),
        ("play --json --log .", 1, "folder"),
        ("replay gone.jsonl", 1, "gone.jsonl"),
        ("odds T T 5 --vs 6", 2, "bust"),
        ("odds A A --vs A --seen A,A --rule decks=1", 2, "holds 4"),
        ("simulate --rounds many", 2, "not a whole number"),
        ("dance", 2, "dance"),
    ],
)
def test_errors_are_a_line_that_names_the_cause(args, status, cause, tmp_path):
    done = blackjack(*args.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_commands_piped_from_windows(encoding):
    typed = "deal 10\r\nstand\r\n".encode(encoding)
    done = subprocess.run(
        [*BLACKJACK, "play", "--json", "--cards", "T T 7 9"], input=typed, capture_output=True
    )
    assert [line["error"] for line in answers(done)] == [None] * 3


def test_stray_bytes_and_a_huge_line_are_one_refusal_each():
    typed = b"\x01\xff\x1b[31m\n" + b"x" * 1_000_000 + b"\ndeal\n"
    lines = answers(
        subprocess.run([*BLACKJACK, "play", "--json"], input=typed, capture_output=True)
    )
    assert [bool(line["error"]) for line in lines] == [False, True, True, False]
    assert "\x1b" not in lines[1]["error"]


def test_a_closed_pipe_ends_the_game_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*BLACKJACK, "play", "--json"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"deal\nstand\n")
        process.stdin.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_analysis_as_json_and_as_text(log):
    [odds] = answers(blackjack("odds", 8, 8, "--vs", "10", "--json"))
    question = json.dumps({"player": ["8", "8"], "dealer": "T"})
    batch = blackjack("odds", "--batch", lines=["{", question])
    assert (batch.returncode, json.loads(batch.stdout.splitlines()[1])) == (1, odds)
    assert "Split      -0.47" in blackjack("odds", 8, 8, "--vs", "T").stdout
    assert answers(blackjack("edge", "--json"))[0]["player_ev"] == pytest.approx(-0.0033, abs=1e-4)
    assert answers(blackjack("edge", "--json"))[0]["with_cut_card"] == pytest.approx(
        -0.0036, abs=1e-4
    )
    assert "House edge: 0.36%" in blackjack("edge").stdout
    assert "no house edge" in blackjack("edge", "--table", "simple").stdout
    assert answers(blackjack("chart", "--json"))[0]["hard"]["16"][8] == "Rh"
    assert "   16  S   S   S   S   S   H   H   Rh  Rh  Rh" in blackjack("chart").stdout
    assert len(blackjack("tables").stdout.splitlines()) == 12
    saved(log, "deal 10, hit", cards="T 6 T T T")
    [review] = answers(blackjack("review", log, "--json", "--seat", "you"))
    [values] = (each["ev"] for each in answers(blackjack("odds", "TT", "v", 6, "--json")))
    cost = pytest.approx(10 * (values["stand"] - values["hit"]))
    assert (review["result"], -review["parts"]["playing"]) == (-10, cost)
    assert review["parts"]["table"] == pytest.approx(-0.036, abs=1e-3)
    assert review["mistakes"] == [{"round": 1, "played": "hit", "best": "stand", "cost": cost}]
    assert review.keys().isdisjoint({"table", "skill", "luck"})
    assert "Played hit; best was stand." in blackjack("review", log, "--text").stdout


def test_piped_output_keeps_names_and_suits(log):
    saved(log, "deal", players=["李雷"], cards="8S")
    assert "李雷 gets 8♠" in blackjack("replay", "--text", log).stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pl", "play"),
        ("play --table d", "downtown"),
        ("edge --rule dec", "decks="),
        ("x --h", "--help"),
    ],
)
def test_shell_completion(typed, offered):
    environment = os.environ | {
        "_BLACKJACK_COMPLETE": "bash_complete",
        "COMP_WORDS": f"blackjack {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert blackjack(env=environment).stdout.strip() == f"plain,{offered}"


def last_line_with_no_thread_limits(code):
    environment = {key: value for key, value in os.environ.items() if "THREADS" not in key}
    printed = subprocess.check_output([BLACKJACK[0], "-c", code], env=environment, text=True)
    return printed.splitlines()[-1]


def test_numpy_is_held_to_one_thread_before_any_command_loads_it():
    code = (
        "import os, sys, blackjack_tui.cli as cli\n"
        "cli._run = lambda: print('numpy' in sys.modules, os.environ['OPENBLAS_NUM_THREADS'])\n"
        "cli.main()"
    )
    assert last_line_with_no_thread_limits(code) == "False 1"


def test_a_program_that_uses_the_package_keeps_its_environment():
    code = (
        "import os, sys; before = dict(os.environ)\n"
        "import blackjack_tui.odds, blackjack_tui.cli\n"
        "from blackjack_tui.strategy.edges import player_edge\n"
        "player_edge(blackjack_tui.Game.new(seed=1).view.rules)\n"
        "print('numpy' in sys.modules, dict(os.environ) == before)"
    )
    assert last_line_with_no_thread_limits(code) == "True True"


def test_no_line_mode_or_replay_tells_a_face_down_card_early(log):
    cards = "TH TS 7H 2D 9S TD 6C"
    flags = ["--rule", "face_down=yes", "--bots", 1, "--bots-first", 1, "--cards", cards]
    told = blackjack("play", *flags, "--log", log, "--plain", lines=["deal", "status"]).stdout
    told += "".join(blackjack("replay", log, way).stdout for way in ("--text", "--json"))
    assert all(seen in told for seen in ("the 6 of clubs", "6 showing", '"??", "??", "6C"'))
    assert not any(secret in told for secret in ("2 of diamonds", "2♦", "2D", "TH", "10♥", "18"))
    after = blackjack("play", "--log", log, "--plain", lines=["stand"]).stdout
    assert "Gizmo shows the 10 of hearts, the 2 of diamonds, the 6 of clubs." in after


def test_a_bots_cards_are_told_as_soon_as_they_are_turned():
    cards = "TS 6H 8C AS 9C 7D 6S 5H 8D KS 9D TD KH 2C TH TC"
    flags = ["--rule", "face_down=yes", "--bots", 4, "--bots-first", 4, "--cards", cards]
    told = blackjack("play", *flags, "--plain", lines=["deal"]).stdout
    hands = ("10 of spades, the 6 of spades", "6 of hearts, the 5 of hearts", "8 of clubs; the 8")
    bots = ("Gizmo", "Rivet", "Sprocket", "Widget")
    for bot, hand in zip(bots, (*hands, "ace of spades, the king of spades"), strict=True):
        assert told.count(f"{bot} shows the {hand}") == 1


@unix_only
@pytest.mark.parametrize("before", ["", "trap '' CHLD;", 'touch "$BLACKJACK_HOME";'])
def test_the_edge_is_the_same_on_two_cores_whatever_becomes_of_the_second(before):
    command = f"{before} exec {shlex.join(BLACKJACK)} edge --json"
    said = json.loads(subprocess.check_output(["bash", "-c", command]))
    assert said == printed("edge", "--json")[0]


@pytest.mark.parametrize("table", ["vegas", "endless"])
def test_the_edge_shares_out_only_the_columns_that_the_cache_lacks(table, monkeypatch, tmp_path):
    monkeypatch.setattr(places, "cache", lambda: tmp_path / "empty")
    rules = structs.replace(find_table(table).rules, charlie=9)
    assert unsolved_for_the_edge(rules) == list(range(1, 11))
    solve_for_the_edge(rules, 6)
    assert unsolved_for_the_edge(rules) == [1, 2, 3, 4, 5, 7, 8, 9, 10]
