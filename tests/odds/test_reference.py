"""Against figures from Eric Farmer's and Hugues Hoppe's programs: see tests/data/README.md."""

import json

import numpy as np
import pytest

from blackjack_tui.engine.cards import standard_shoe, value
from blackjack_tui.engine.payouts import NATURAL
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.advice import advise
from blackjack_tui.odds.dealer import finals
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.reports.chart import page_json
from blackjack_tui.strategy.edges import edge_off_the_top
from blackjack_tui.tables.values import with_changes
from tests.helpers import DATA, cases


def test_hands():
    for case in cases("hands.jsonl"):
        view = pose(Rules(**case["rules"]), case["player"], case["dealer"], case["removed"])
        assert advise(view).values == pytest.approx(case["ev"], abs=1e-8), case


def test_dealer():
    for case in cases("dealer.jsonl"):
        rules, up = (
            Rules(decks=case["decks"], hit_soft_17=case["hit_soft_17"]),
            value(case["dealer"]),
        )
        shoe = np.array([standard_shoe(rules.decks)])
        shoe[0, up - 1] -= 1
        [chances] = finals(rules, (up,), 0, shoe)
        if case["conditional_on_no_blackjack"]:
            chances[NATURAL] = 0
        assert list(chances[17 : NATURAL + 1] / chances.sum()) == pytest.approx(
            list(case["p"].values()), abs=1e-8
        )


@pytest.mark.parametrize("case", cases("edges.jsonl")[1::6])
def test_edges(case):
    assert edge_off_the_top(Rules(**case["rules"])) == pytest.approx(case["player_ev"], abs=2e-5)


@pytest.mark.parametrize("case", json.loads((DATA / "charts.json").read_text())["charts"])
def test_charts(case):
    for section, rows in page_json(Rules(**case["rules"])).items():
        assert rows == {heading: case[section][heading] for heading in rows}


def test_hands_of_other_games():
    for case in cases("variant-hands.jsonl"):
        found = advise(pose(Rules(**case["rules"]), case["player"], case["dealer"])).values
        within = {"split": case.get("split_within")}
        assert found == {
            move: pytest.approx(worth, abs=within.get(move, 1e-8))
            for move, worth in case["ev"].items()
        }, case


@pytest.mark.parametrize(
    "case",
    cases("casino-edges.jsonl") + cases("variant-edges.jsonl"),
    ids=lambda case: case.get("name") or str(case["rules"]),
)
def test_edges_of_casino_rules_other_games_and_side_bets(case):
    rules = with_changes(Rules(), case["rules"])
    sides = {kind: side_odds(rules, kind).expectation for kind in rules.pay_tables}
    wanted = case.get("side_bets") or case["player_ev"]
    assert (sides or edge_off_the_top(rules)) == pytest.approx(wanted, abs=case["tolerance"])
