"""Logs that release 1.0.0 wrote, held to the answers that it gave."""

import gzip
import json
import shutil
from typing import get_args

import msgspec
import pytest
from click.testing import CliRunner
from msgspec import structs

from blackjack_tui import BadFile, Game
from blackjack_tui.cli import blackjack
from blackjack_tui.cli.state_json import state_json
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.rules import CHOICES, KINDS, RANGES, Rules
from blackjack_tui.log import stored
from blackjack_tui.log.header import stored_header, stored_rules
from blackjack_tui.log.reader import read_header, read_log
from blackjack_tui.reports.verify import verify
from blackjack_tui.tables.table_file import as_toml
from tests.helpers import DATA, cut_to, saved

CORPUS = DATA / "format-1" / "corpus"
ANSWERS = json.loads(gzip.decompress((CORPUS / "answers.json.gz").read_bytes()))
each_log = pytest.mark.parametrize("path", sorted(CORPUS.glob("*.jsonl")), ids=lambda p: p.stem)


def printed(*args):
    done = CliRunner().invoke(blackjack, list(map(str, args)), catch_exceptions=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


@each_log
def test_it_opens_and_replays(path):
    due = ANSWERS[path.stem]["replay"]
    assert cut_to(due, printed("replay", "--json", path)) == due


@each_log
def test_it_verifies(path):
    assert verify(path).timeline.records == len(path.read_bytes().splitlines()) - 1


@each_log
def test_it_plays_on(path, tmp_path):
    copy = shutil.copy(path, tmp_path)
    with Game.open(copy) as game:
        assert game.view.phase == ANSWERS[path.stem]["replay"][-1]["phase"]
        for command, due in ANSWERS[path.stem]["played_on"]:
            assert cut_to(due, json.loads(json.dumps(state_json(game.play(command))))) == due


@each_log
def test_it_reviews(path):
    due, [got] = dict(ANSWERS[path.stem]["review"]), printed("review", "--json", path)
    mistakes = [pytest.approx(mistake) for mistake in due.pop("mistakes")]
    assert got["mistakes"] == mistakes
    assert cut_to(due, got) == pytest.approx(due)


@each_log
def test_its_header_would_be_written_the_same_today(path):
    line = msgspec.json.encode(stored_header(read_header(path)))
    assert line == path.read_bytes().splitlines()[0]


def test_the_corpus_has_every_event_and_every_choice_of_format_1():
    timelines = [read_log(path).timeline for path in CORPUS.glob("*.jsonl")]
    assert {type(event) for t in timelines for event, _ in t.events()} == set(get_args(Event))
    for key in msgspec.structs.fields(stored.RulesOfFormat1):
        used = {getattr(timeline.header.rules, key.name) for timeline in timelines}
        if key.type is bool:
            assert used == {False, True}
        elif key.name in CHOICES:
            assert used == set(get_args(key.type))
        else:
            assert len(used) > 1


def test_a_log_outlives_a_rule_that_it_was_played_by(monkeypatch, tmp_path):
    same_rank = property(lambda hand: len({card[0] for card in hand.cards}) == 1)
    monkeypatch.setattr(Hand, "pair", same_rank)
    path = shutil.copy(CORPUS / "tens.jsonl", tmp_path / "tens.jsonl")
    assert len(printed("replay", "--json", path)) == len(ANSWERS["tens"]["replay"])
    assert printed("review", "--json", path)[0]["result"] == ANSWERS["tens"]["review"]["result"]
    with Game.open(path) as game:
        assert game.play("deal").round == 2
    with pytest.raises(BadFile, match="line 3: the rules refuse this split"):
        verify(path)


def test_every_rule_and_value_has_a_format_that_can_hold_it():
    newest = stored.RULE_FORMATS[stored.NEWEST_VERSION]
    assert set(newest.__struct_fields__) == set(KINDS)
    for key, values in (CHOICES | RANGES).items():
        for value in values:
            assert stored_rules(Rules(**{key: value}))[1].get(key, value) == value


def test_what_is_new_is_written_only_where_it_is_used(log):
    assert stored_rules(Rules()) == (1, structs.asdict(stored.RulesOfFormat1()))
    version, values = stored_rules(Rules(rounds=5))
    assert (version, values["rounds"]) == (2, 5)
    header = json.loads(saved(log, "").read_text())
    assert list(header) == list(stored.StoredHeader.__struct_fields__)
    assert "rounds" not in as_toml("Mine", Rules())
