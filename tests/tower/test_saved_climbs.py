"""A climb's log: killed anywhere, replayed, verified, and opened after the charms have changed."""

import json
import shutil
from random import Random

import pytest
from msgspec import structs

from blackjack_tui import BadFile, Game
from blackjack_tui.errors import IllegalMove
from blackjack_tui.game.history import History
from blackjack_tui.judging.standards import DEFAULTS
from blackjack_tui.log.reader import read_log
from blackjack_tui.modes.tower.collection import read_collection
from blackjack_tui.modes.tower.mode import new_climbs_path
from blackjack_tui.odds.advice import advise
from blackjack_tui.progress import unwatched
from blackjack_tui.reports.verify import verify
from blackjack_tui.tower.content import content
from blackjack_tui.training.from_games import hands_played
from blackjack_tui.training.statistics import gather
from tests.helpers import DATA, answers, blackjack, output_of, printed
from tests.tower.climbers import Climber, new_climb

# A climb to the top with a blunder and hints, under figures that may since have changed.
SAMPLE = DATA / "format-3" / "climb.jsonl"
FIRST_OFFER = Climber(shops=lambda climb, _: 1 if climb.offers[0].price <= climb.chips else None)


def records(path):
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [{key: each for key, each in line.items() if key != "time"} for line in lines]


def test_a_kill_after_any_line_loses_nothing_and_spares_no_heart(rebalance, log, tmp_path):
    rebalance(hands=2, shops=(("plain",) * 3, ("wild", "deck")))

    def one_blunder(view, climb):
        return advise(view).ranked[0 if climb.blunders else -1]

    with Climber(one_blunder).play(new_climb(7, log=log)) as game:
        assert game.climb.blunders and game.climb.cleared
    lines, cut = log.read_text(encoding="utf-8").splitlines(keepends=True), tmp_path / "cut.jsonl"
    for kept in range(1, len(lines)):
        cut.write_text("".join(lines[:kept]), encoding="utf-8")
        Game.open(cut).close()
        is_due = '"ruled"' in lines[kept] and '"asked"' not in lines[kept]
        assert records(cut) == records(log)[: kept + is_due]


def test_a_climb_goes_on_by_its_own_book_after_a_rebalancing(rebalance, log):
    def in_the_second_shop(climb):
        return climb.shopping and climb.cleared

    due = FIRST_OFFER.play(FIRST_OFFER.play(new_climb(3), in_the_second_shop)).climb
    FIRST_OFFER.play(new_climb(3, log=log), in_the_second_shop).close()
    rebalance(hands=2, wares=tuple(structs.replace(w, price=1) for w in content().wares[::2]))
    with Game.open(log) as game:
        assert FIRST_OFFER.play(game).climb == due
    assert "are not this release's" in " ".join(verify(log).sentences())


def test_the_stored_sample_opens_verifies_and_is_collected():
    climb = verify(SAMPLE).timeline.climb
    assert (climb.over, climb.hearts, climb.chips) == ("won", 2, 53079200)
    new_climbs_path().parent.mkdir(parents=True)
    shutil.copy(SAMPLE, new_climbs_path())
    collection = read_collection()
    assert (collection.keys, collection.top_level, collection.sets) == (7, 2, 2)
    assert (collection.best_at(1).chips, len(collection.beaten)) == (climb.chips, 7)
    assert (gather().all_rounds, gather().games_left_out) == (0, 1)
    assert hands_played(DEFAULTS, "You", unwatched).moves == {}


def instead(event):
    return lambda ruling: ruling.update(events=[event])


def test_a_move_and_its_ruling_are_one_write(log, monkeypatch):
    game, writes = new_climb(1, log=log), []
    Climber().play(game, until=lambda _: game.view.turn)
    before = game.view, game.climb

    def full_disk(_file, records):
        writes.append([type(record).__name__ for record in records])
        raise BadFile(log, "no space left")

    monkeypatch.setattr("blackjack_tui.log.writer.LogFile.append", full_disk)
    with game, pytest.raises(BadFile):
        game.play("stand")
    assert (writes, game.view, game.climb) == ([["Step", "Ruled"]], *before)


def test_a_climb_in_progress_keeps_its_code_to_itself(log):
    Climber().play(new_climb(12345, log=log), until=lambda climb: climb.round).close()
    assert "12345" not in output_of("review", "--text", log) + output_of("review", "--json", log)
    assert History.read(log).ending().code is None
    assert "12345" not in blackjack("tower", "--json", "--log", log, "--level", 2).stderr


def edited(path, marker, change):
    """The sample, with one of its first lines that holds the marker changed, or left out."""
    lines = SAMPLE.read_text(encoding="utf-8").splitlines()
    number = next(n for n, line in enumerate(lines) if marker in line and '"began"' not in line)
    record = json.loads(lines[number])
    if change:
        change(record["ruling"])
    else:
        record = json.loads(lines[number + 1]) | {"seq": record["seq"]}
    path.write_text("\n".join([*lines[:number], json.dumps(record), ""]), encoding="utf-8")
    return number + 1


@pytest.mark.parametrize(
    ("marker", "change", "cause"),
    [
        ("heart-lost", lambda ruling: ruling["events"].pop(1), "not the one that the climb's book"),
        ("heart-lost", lambda ruling: ruling["events"][0].update(cost=0), "costing 0.0000 bets"),
        ("heart-lost", lambda ruling: ruling["events"][0].update(best="decline"), "names decline"),
        ("heart-lost", None, "ruling on the move before is missing"),
        ("floor-cleared", lambda ruling: ruling.update(chips=10**9), "not the one"),
        ("floor-entered", lambda ruling: ruling["rules"].update(charlie=6), "not the one"),
        ("ware-taken", lambda ruling: ruling.update(number=9), "the Tower refuses this"),
        ("hint-bought", lambda ruling: ruling.update(chips=0), "not the one"),
    ],
)
def test_verify_finds_an_edited_ruling(log, marker, change, cause):
    line = edited(log, marker, change)
    read_log(log).whole()
    with pytest.raises(BadFile, match=cause) as fault:
        verify(log)
    assert fault.value.line == line


@pytest.mark.parametrize(
    ("marker", "change"),
    [
        ("ware-taken", lambda ruling: ruling["events"][0].update(ware="no-such-thing")),
        ("ware-taken", lambda ruling: ruling.update(chips=-(10**9))),
        ("floor-entered", lambda ruling: ruling["rules"].update(pack="AS")),
        ("floor-entered", lambda ruling: ruling["rules"].update(decks="many")),
        ("hint-bought", lambda ruling: ruling.update(rules={})),
        ("floor-entered", lambda ruling: ruling["rules"].update(decks=0)),
        ("floor-entered", None),
        ("hint-bought", instead({"event": "move-judged", "best": "hit", "cost": 1, "limit": 1})),
        ("hint-bought", instead({"event": "shop-opened", "wares": ["crown"], "prices": [1]})),
        ("hint-bought", instead({"event": "doors-shown", "doors": [["fox"]], "prizes": [1]})),
        ("hint-bought", instead({"event": "floor-cleared", "prize": 1})),
        ("ware-taken", instead({"event": "floor-cleared", "prize": 1})),
    ],
)
def test_a_ruling_that_cannot_be_is_named_as_damage(log, marker, change):
    line = edited(log, marker, change)
    with pytest.raises(BadFile) as fault:
        Game.open(log)
    assert fault.value.line == line


def test_any_moment_of_a_finished_climb_branches_into_a_sound_game():
    history = History.read(SAMPLE)
    for position in (0, *(history.replay().round_end(index) + 1 for index in range(0, 60, 4))):
        with Game.start(history.branch(position)) as game:
            game.play(game.view.legal[0].value)
            assert game.climb is None
        assert verify(game.path).timeline.length


def test_the_line_modes_play_a_whole_climb_that_replays_state_for_state(log):
    game, random, lines = new_climb(11), Random(0), []
    while not game.climb.over:
        command = FIRST_OFFER.next_command(game, random)
        lines.append(command if isinstance(command, str) else command.move.value)
        game.play(lines[-1])
    states = answers(blackjack("tower", "--json", "--seed", 11, "--log", log, lines=lines))
    assert [state["error"] for state in states] == [None] * (len(lines) + 1)
    assert states[-1]["tower"].pop("code") == "1D-11"
    assert (states[-1]["tower"]["over"], states[-1]["tower"]["floor"]) == ("won", 7)
    assert printed("replay", "--json", log) == states
    told = blackjack("tower", "--plain", "--code", "1d-11", lines=["status", *lines[:24]]).stdout
    assert all(part in told for part in ("were worth", "Tip: ", "Its edge is", "Unseen: "))


def test_the_cost_in_json_is_what_odds_gives_for_its_rules():
    states = answers(
        blackjack("tower", "--json", "--seed", 5, lines=["take 1", "skip", "deal", "hit"])
    )
    before, after = states[-2:]
    hand, up = before["seats"][0]["hands"][0]["cards"], before["dealer"]["cards"][0]
    question = {"rules": before["tower"]["rules"], "player": hand, "dealer": up}
    [odds] = answers(blackjack("odds", "--batch", lines=[json.dumps(question)]))
    assert before["tower"]["cost"] is None
    assert after["tower"]["cost"] == pytest.approx(
        max(odds["ev"].values()) - odds["ev"]["hit"], abs=1e-6
    )


def test_the_other_commands_know_a_climb():
    assert "Taken: " in output_of("replay", "--text", SAMPLE)
    assert "You reached the top" in output_of("review", "--text", SAMPLE)
    assert len(printed("review", "--json", SAMPLE)[0]["blunders"]) == 1
    assert len(blackjack("export", SAMPLE).stdout.splitlines()) == 1 + 63


@pytest.mark.parametrize(
    ("flags", "refusal"),
    [
        (["--seed", 1], "already holds another climb"),
        (["--level", 2], "already holds another climb"),
        (["--code", "1A-1", "--seed", 1], "its own seed"),
        (["--level", 7], "not in the range"),
    ],
)
def test_flags_that_do_not_fit_are_refused(log, flags, refusal):
    shutil.copy(SAMPLE, log)
    done = blackjack("tower", "--json", "--log", log, *flags)
    assert (done.returncode, refusal in done.stderr) == (2, True)
    assert log.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize("torn", [0, 50])
def test_a_climb_that_lost_its_first_ruling_has_no_review_and_says_why(log, torn):
    header, ruling = SAMPLE.read_bytes().splitlines(keepends=True)[:2]
    log.write_bytes(header + ruling[:torn])
    history = History.read(log)
    for look in (history.check_may_be_reviewed, history.ending):
        with pytest.raises(IllegalMove, match="has not begun"):
            look()
