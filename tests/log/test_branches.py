"""A branch's start is a position that someone could have edited."""

import json

import pytest

from blackjack_tui import BadFile, Game
from blackjack_tui.log.reader import read_log
from blackjack_tui.reports.verify import verify
from tests.helpers import branched, played


@pytest.fixture
def edited_branch(log):
    def write(edit):
        branched(played("deal 10", "single-deck", cards="8S 9H 8D 5C"), log).close()
        header = json.loads(log.read_bytes())
        start = header["branch"]["start"]
        edit(start, start["spots"][0], start["spots"][0]["hands"][0])
        log.write_text(json.dumps(header) + "\n")
        return log

    return write


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda start, *_: start.update(order=start["order"][:-6] + " AS AS"), "holds . of AS"),
        (lambda start, *_: start.update(order=start["order"][:12] + "AS"), "its shoe holds"),
        (lambda start, *_: start.update(order="", dealt=0), "number of decks"),
        (lambda start, *_: start.update(ran_dry=True, dealt=30), "its shoe holds 0"),
        (lambda start, *_: start.update(dealer=["AS"]), "not those that were dealt"),
        (lambda start, *_: start.update(dealt=20), "not those that were dealt"),
        (lambda start, *_: start.update(round=0), "do not fit each other"),
        (lambda start, *_: start.update(turn=[0, 3]), "does not exist"),
        (lambda _, seat, hand: hand.update(cards=["AS", "KS"]), "not those that were dealt"),
        (lambda _, seat, hand: hand.update(bet=50_000), "not the one that was made"),
        (lambda _, seat, hand: hand.update(result="win"), "do not fit the phase"),
        (lambda _, seat, hand: hand.update(split=True), "a deal or a split"),
    ],
)
def test_a_start_that_does_not_fit_its_shoe_is_refused(edited_branch, edit, cause):
    with pytest.raises(BadFile, match=f"line 1: .*{cause}"):
        read_log(edited_branch(edit))


def test_a_start_that_breaks_the_rules_is_replayed_but_neither_verified_nor_played(edited_branch):
    def over_the_limit(_, seat, hand):
        seat["bet"] = hand["bet"] = 90_000

    path = edited_branch(over_the_limit)
    assert read_log(path).whole().state.spots[0].bet == 90_000
    for door in (verify, Game.open):
        with pytest.raises(BadFile, match="the rules do not allow"):
            door(path)
