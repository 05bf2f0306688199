"""Log files that are damaged, re-saved, or read by a later version."""

import json
import pickle
import shutil
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui import BadFile, BlackjackError, Game
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.system_file import find_system
from blackjack_tui.log import saved as saved_games
from blackjack_tui.log.frames import frame_of
from blackjack_tui.log.reader import read_log
from blackjack_tui.log.records import Answer
from blackjack_tui.modes.catalogue import unfinished_game
from blackjack_tui.modes.daily import score_on
from blackjack_tui.modes.scorecard import skills_of
from blackjack_tui.modes.tour.journey import read_journey
from blackjack_tui.reports.verify import verify
from blackjack_tui.review.review import review
from blackjack_tui.settings import Settings, load_settings
from blackjack_tui.strategy.counts import SYSTEMS
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.training.results import Day, load_progress
from blackjack_tui.words.history import narrate
from tests.helpers import DATA, blackjack, play_rounds, saved, timeline_of

SAMPLES = sorted((DATA / "format-1").glob("*.jsonl")) + [
    DATA / "format-1" / "corpus" / f"branch-{name}.jsonl" for name in ("dry-1", "insurance")
]


@pytest.fixture
def game_file(log):
    return saved(log, "deal 10, hit, stand, deal 20", cards="2 T 3 9 4 2 T 3 9", players=["Zoë"])


def edited(path, line, old, new):
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    assert old is None or old in lines[line - 1]
    lines[line - 1] = new if old is None else lines[line - 1].replace(old, new, 1)
    path.write_text("".join(lines), encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "old", "new", "cause"),
    [
        (1, None, "Dear diary\n", "not a blackjack log"),
        (1, '"version":3', '"version":99', "version 99 needs a newer"),
        (1, '"decks":6', '"decks":60', "<= 8 - at `$.decks`"),
        (3, None, "garbage\n", "damaged"),
        (3, None, '{"record":"move","seq"\n', "damaged"),
        (3, None, "", "out of sequence"),
        (3, None, "[" * 60_000 + "\n", "damaged"),
        (3, None, "x" * 70_000 + "\n", "over the limit"),
        (3, '"seat":0', '"seat":4', "seat or hand that does not exist"),
        (3, '"hand":0', '"hand":1', "seat or hand that does not exist"),
        (3, '"seat":0', '"seat":-1', "damaged"),
        (3, '"4S"', '"4X"', "damaged"),
        (3, '"4S"}', '"4S"},{"event":"hand-stood","seat":0,"hand":0}', "no choice to make"),
        (3, '"hit"', '"split"', "cannot come at this point"),
        (5, "]}\n", "]}{}", "damaged"),
        (5, '"seq":4', '"seq":9', "out of sequence"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_damage_is_named_and_the_file_is_untouched(game_file, line, old, new, cause):
    edited(game_file, line, old, new)
    before = game_file.read_bytes()
    done = blackjack("play", "--json", "--log", game_file, lines=["stand"])
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{game_file}, line {line}: " in done.stderr
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert game_file.read_bytes() == before


def test_the_part_before_the_damage_can_still_be_read(game_file):
    edited(game_file, 4, None, "garbage\n")
    recording = read_log(game_file)
    assert (recording.damage.line, recording.timeline.length) == (4, 2)


def test_a_last_line_torn_anywhere_is_set_aside(game_file):
    whole = game_file.read_bytes()
    start = whole.rindex(b"\n", 0, -1) + 1
    for end in range(start + 1, len(whole) - 1, 23):
        game_file.write_bytes(whole[:end])
        with Game.open(game_file) as game:
            assert "line 5" in game.notice
            assert game.play("deal 30").round == 2
        [aside] = game_file.parent.glob("*.torn")
        assert aside.read_bytes() == whole[start:end]
        assert game_file.read_bytes().startswith(whole[:start])
        assert verify(game_file).timeline.length == 4
        aside.unlink()


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("cp1252"),
        lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_a_resaved_log_opens_the_same_and_can_be_played_on(game_file, resave):
    state = read_log(game_file).whole().state
    game_file.write_bytes(resave(game_file.read_text(encoding="utf-8")))
    with Game.open(game_file) as game:
        assert (timeline_of(game).state, game.notice) == (state, None)
        game.play("stand")
    assert verify(game_file).timeline.length == 5
    assert "Zoë" in game_file.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        (3, '"4S"', '"5S"'),
        (4, '"returned":[0]', '"returned":[2000]'),
        (2, '"order":"2S', '"order":"3S'),
    ],
)
def test_verify_names_the_first_line_that_differs(game_file, line, old, new):
    assert blackjack("verify", game_file).returncode == 0
    edited(game_file, line, old, new)
    done = blackjack("verify", game_file)
    assert (done.returncode, f"line {line}:" in done.stderr) == (1, True)


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


def use_whatever_opens(path):
    """The only outcomes are a game that works, or a clear error."""
    for read in (verify, Game.open):
        with suppress(BlackjackError):
            opened = read(path)
            if isinstance(opened, Game):
                with opened as game:
                    for event, state in timeline_of(game).events():
                        narrate(frame_of(event, state))
                    review(timeline_of(game), 0, BASIC)
                    for _ in range(3):
                        game.play((*game.view.legal, "deal")[0])
                    game.undo()


@settings(max_examples=300)
@given(st.data())
def test_fuzzed_values(tmp_path_factory, data):
    lines = [
        json.loads(line) for line in data.draw(st.sampled_from(SAMPLES)).read_bytes().splitlines()
    ]
    lines = lines[: data.draw(st.integers(1, len(lines)))]
    *parents, last = data.draw(st.sampled_from(list(places_in(lines))[1:]))
    holder = lines
    for key in parents:
        holder = holder[key]
    junk = st.sampled_from(
        [None, 0, 1, 2, 7, -1, 10**30, True, "", "AS", "hit", [], {}, [0, 0], "drop"]
    )
    holder[last] = data.draw(junk)
    if holder[last] == "drop":
        del holder[last]
    path = tmp_path_factory.mktemp("fuzz") / "game.jsonl"
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    use_whatever_opens(path)


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.integers(0, 4000), st.integers(0, 50), st.binary(max_size=20))
def test_fuzzed_bytes(tmp_path_factory, sample, start, length, junk):
    data = sample.read_bytes()
    path = tmp_path_factory.mktemp("fuzz") / "game.jsonl"
    path.write_bytes(data[:start] + junk + data[start + length :])
    use_whatever_opens(path)


def test_files_of_format_2_open_whole(home):
    shutil.copytree(DATA / "format-2", home)
    ends = {path.stem: verify(path).timeline for path in home.glob("games/*.jsonl")}
    expected = json.loads((home / "expected.json").read_text(encoding="utf-8"))
    assert {name: [t.state.round, t.state.fortune] for name, t in ends.items()} == expected
    assert (read_journey().stars, read_journey().lessons_done) == ({"basics": 3}, {"basics"})
    assert sum(score_on(date(2027, 1, 31)).marks) == 10
    assert ends["practice"].quizzes[2].running == Answer(2, 3)
    assert load_progress()[0].days["tray"] == {date(2027, 1, 31): Day(4, 3, 21.5, 0.5)}
    assert find_system("hi-opt-i").indices[0].at == 3
    assert load_settings() == (Settings(level="new", players=("Ann", "Bo"), bots=1), None)


def test_files_of_format_1_open_whole(home):
    """The logs verify too, so a seed still gives the same cards."""
    shutil.copytree(DATA / "format-1", home)
    ends = {path.stem: verify(path).timeline for path in home.glob("*.jsonl")}
    expected = json.loads((home / "expected.json").read_text(encoding="utf-8"))
    found = {name: [t.title, t.state.round, t.state.purses[0].balance] for name, t in ends.items()}
    assert found == expected
    chosen = {"theme": "light", "speed": "fast", "tutor": 50, "system": "zen", "show_count": True}
    assert load_settings() == (Settings(**chosen), None)
    progress, notice = load_progress()
    assert (progress.of("hard 16 v 10: surrender").wrong, progress.best_times, notice) == (
        1,
        {"zen": 41.5},
        None,
    )
    assert find_table("kitchen").rules.blackjack_pays == "2:1"


def test_saved_games_are_listed_renamed_and_deleted():
    game = saved(saved_games.new_path(), "deal 10, stand", cards="T T T 9")
    saved(saved_games.new_path(), "")
    game.with_name("broken.jsonl").write_text("what?")
    saved_games.rename(game, "Lucky")
    listed = {each.summary.title: each.summary for each in saved_games.saved_games()}
    assert listed.keys() == {"Lucky", "broken.jsonl"}
    assert (listed["Lucky"].rounds, listed["Lucky"].net) == (1, 1000)
    assert "not a blackjack log" in listed["broken.jsonl"].fault
    assert unfinished_game(saved_games.saved_games()).path == game
    with Game.open(game), pytest.raises(BadFile, match="already open"):
        saved_games.delete(game)
    saved_games.delete(game)
    assert unfinished_game(saved_games.saved_games()) is None


def test_a_game_undone_to_its_start_is_still_listed():
    path = saved(saved_games.new_path(), "deal, undo")
    assert [game.path for game in saved_games.saved_games()] == [path]


def test_what_is_no_log_gets_no_lock_beside_it(log):
    log.write_text("notes")
    with pytest.raises(BadFile) as refusal:
        Game.open(log)
    assert list(log.parent.iterdir()) == [log]
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_a_name_late_in_a_long_log_keeps_its_letters(log, encoding):
    with play_rounds(Game.new(seed=1, log=log), 500) as game:
        game._log.rename("Café")
    log.write_bytes(log.read_text(encoding="utf-8").encode(encoding))
    assert read_log(log).whole().title == "Café"


def test_a_line_torn_within_a_letter_leaves_the_other_names_alone(game_file):
    saved_games.rename(game_file, "李雷")
    game_file.write_bytes(game_file.read_bytes()[:-4])
    with Game.open(game_file) as game:
        assert (game.view.seat.name, "torn" in game.notice) == ("Zoë", True)


def test_a_torn_line_is_known_after_an_editor_has_ended_it(game_file):
    saved_games.rename(game_file, 'a "b" \\ c')
    *lines, move, renamed = game_file.read_bytes().splitlines(keepends=True)
    for before, last in ((lines, move), ([*lines, move], renamed)):
        for end in range(1, len(last) - 1):
            game_file.write_bytes(b"".join(before) + last[:end] + b"\r\n")
            recording = read_log(game_file)
            assert (recording.torn_line, recording.damage) == (len(before) + 1, None), last[:end]


@pytest.mark.parametrize("last", ["garbage", '{"record" "move"}', '{"seq":4}', '{"a":1}}'])
def test_a_whole_last_line_that_is_wrong_is_never_set_aside(game_file, last):
    edited(game_file, 5, None, f"{last}\n")
    assert read_log(game_file).damage.line == 5


@pytest.mark.parametrize(
    ("resave", "title"),
    [
        (lambda data: data.replace("é".encode(), b"\xe9"), "Caf\ufffd"),
        (lambda data: b"\xef\xbb\xbf" + data.replace("é".encode(), b"\xe9").rstrip(), "Caf\ufffd"),
        (lambda data: data[:-4] + b"\n", "Vegas"),
        (lambda data: data.decode().encode("utf-16").replace(b"\xe9\0", b"\0\xd8"), "Caf\ufffd"),
    ],
)
def test_one_bad_letter_spoils_no_other_line(game_file, resave, title):
    saved_games.rename(game_file, "Café")
    game_file.write_bytes(resave(game_file.read_bytes()))
    Game.open(game_file).close()
    timeline = read_log(game_file).whole()
    assert (timeline.header.setup.seats[0].name, timeline.title) == ("Zoë", title)


def test_a_turn_on_a_bust_hand_is_damage_even_where_undo_alone_would_reach_it(log):
    saved(log, "deal, hit, stand", cards="K 9 5 9 2")
    edited(log, 3, '"2S"', '"KH"')
    assert read_log(log).damage.line == 3


def test_a_log_of_format_3_opens_whole():
    path = DATA / "format-3" / "practice.jsonl"
    timeline = verify(path).timeline
    assert saved_games.summarise(path).begun_on == (date(2027, 1, 31),)
    assert [timeline.standard_at(at).plan.system for at in (0, timeline.event_count)] == [
        "Hi-Lo",
        "KO",
    ]
    assert timeline.quizzes[3].true.is_right
    skills = skills_of(timeline, 0, Plan(SYSTEMS["zen"]))
    assert (len(skills.decisions), [slip.round for slip in skills.slips]) == (14, [3])
