"""What `verify` vouches for, and what it says that it cannot."""

import json

import pytest

from blackjack_tui import BadFile
from blackjack_tui.engine.commands import Move
from blackjack_tui.reports.verify import verify
from blackjack_tui.strategy.strategies import ChartStrategy
from tests.helpers import DATA, blackjack, branched, played, saved


def test_a_shoe_stacked_with_aces_is_refused():
    done = blackjack("verify", DATA / "stacked-branch.jsonl")
    assert (done.returncode, done.stdout, "its shoe holds" in done.stderr) == (1, "", True)


def test_a_branch_is_verified_only_in_the_order_that_its_seed_gives(log):
    branched(played("deal", cards="T 9 6 5"), log).close()
    assert verify(log).sentences()[0].startswith("Verified")
    header = json.loads(log.read_bytes())
    order = header["branch"]["start"]["order"].split()
    header["branch"]["start"]["order"] = " ".join(order[:4] + sorted(order[4:]))
    log.write_text(json.dumps(header))
    told = " ".join(verify(log).sentences())
    assert ("Verified" in told, "order cannot be verified" in told) == (False, True)


def test_undo_and_the_coach_are_counted(log):
    moves = "deal 5, stand, undo, undo, deal 500, stand, deal, hint, stand, deal, hint"
    saved(log, moves, cards="T T T 9 " * 3)
    assert (
        "Help: 1 round undone, 1 round dealt from cards seen before an undo, 2 rounds coached."
        in blackjack("verify", log).stdout
    )


def test_a_bot_that_hits_20_is_named(log, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(ChartStrategy, "move", lambda self, view: Move.HIT)
        saved(log, "deal, stand", bots=1, cards="T T 6 9 K 9 5")
    with pytest.raises(BadFile, match=r"line 4: Gizmo is a bot, and would not hit .* would stand"):
        verify(log)
