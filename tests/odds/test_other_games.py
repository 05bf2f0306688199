"""The pay table's arrays, and the charts and reasons of other games."""

from random import Random

import pytest

from blackjack_tui.engine.cards import rank_of
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.payouts import ENDS, finish_of, pay
from blackjack_tui.engine.pose import pose, posed_hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.advice import advise
from blackjack_tui.odds.card_sets import card_sets
from blackjack_tui.odds.chart_shape import FIRST_PAGE
from blackjack_tui.odds.pays import pays_at
from blackjack_tui.strategy.rows import sections_of
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.tables.values import rule_value
from blackjack_tui.words.key_plays import key_plays
from blackjack_tui.words.outcome import each_result
from blackjack_tui.words.reasons import why
from tests.helpers import played, printed, random_rules


@pytest.mark.parametrize("seed", range(6))
def test_the_arrays_pay_every_set_of_cards_as_the_engine_does(seed):
    rules, sets = random_rules(Random(seed), ordinary=False), card_sets()
    pays, ends = pays_at(rules), range(17, ENDS)
    for row in range(sets.size):
        cards = tuple(map(rank_of, sets.held_in(row)))
        finishes = (finish_of(rules, Hand(cards, split=True, doubled=d)) for d in (False, True))
        due = [[float(pay(rules, finish, end).share) for end in ends] for finish in finishes]
        assert pays.shares[pays.kinds[row], :, 17:].tolist() == due
        # The solver takes a doubled hand's losses from the undoubled hand's.
        assert [min(share, 0) for share in due[0]] == [min(share, 0) for share in due[1]]


def posed(table, cards, dealer, **how):
    rules = find_table(table).rules
    hand = posed_hand(rules, cards.split(), **{"token": False, "doubled": False} | how)
    return pose(rules, hand, dealer.split())


@pytest.mark.parametrize(
    ("table", "cards", "dealer", "how", "reason"),
    [
        ("spanish", "8S 5H", "6", {}, "With two cards, stand on 13 against a 6."),
        ("spanish", "6S 7H", "6", {}, "One card could make a bonus."),
        ("spanish", "6S 8H", "5", {}, "With 6-8, stand on 14 against 5 or 6."),
        ("spanish", "2 3 2 4 6", "9", {}, "With 5 cards, stand on 17 against anything but an ace."),
        ("spanish", "6S 8S", "6", {}, "One card could make a bonus."),
        ("spanish", "K 2", "5", {}, "Always hit 12."),
        (
            "spanish",
            "2 3 4 5",
            "4",
            {},
            "With 4 cards and a bonus to reach, hit up to hard 14 against a 4.",
        ),
        (
            "spanish",
            "6 5 3",
            "K",
            {"doubled": True},
            "Rescue 16 or less against 8 to ace, after a double.",
        ),
        ("free-bet", "8 9", "8", {"token": True}, "On a token, hit 17 against 7 to 9 or ace."),
        ("free-bet", "4 4", "T", {}, "Always split any pair but fives or tens."),
        ("exposure", "T 9", "T T", {}, "Hit 19 against 19, 20, soft 19 or soft 20."),
    ],
)
def test_the_chart_and_the_odds_agree_and_say_why(table, cards, dealer, how, reason):
    view = posed(table, cards, dealer, **how)
    advice = advise(view)
    assert (BASIC.move(view), why(view, advice, advice.best)) == (advice.best, reason)


def test_a_token_hits_hard_17_where_money_stands():
    for token, hit_against in ((True, "789A"), (False, "")):
        moves = {up: BASIC.move(posed("free-bet", "8 9", up, token=token)) for up in "23456789TA"}
        assert "".join(up for up in moves if moves[up] is Move.HIT) == hit_against


def test_the_plays_that_matter_most():
    assert key_plays(find_table("free-bet").rules, 2) == [
        "Always split any pair but fives or tens",
        "Always double 9 to 11",
    ]
    assert key_plays(find_table("vegas").rules) == []
    assert key_plays(Rules(bonuses="sevens"), 1) == ["Hit a pair of sevens against 2 or 3"]


def test_a_chart_has_no_rows_for_cards_that_the_pack_lacks():
    sections = sections_of(Rules(pack=rule_value("pack", "4 6 7 7 7 8 9 K Q")), FIRST_PAGE)
    assert list(sections) == ["hard", "pair"]
    assert [row.number for row in sections["pair"]] == [4, 6, 7, 8, 9, 10]
    assert [row.number for row in sections["hard"][:3]] == [8, 10, 11]


def test_a_bonus_that_another_always_outbids_is_not_listed():
    lines = Rules(bonuses="sevens, spanish").bonus_lines
    assert [line.pays for line in lines if line.made_of == (7, 7, 7)] == ["7:1"]
    assert len(lines) == 7


def test_wins_and_losses_that_cancel_out_are_not_called_a_tie():
    moves, cards = "deal 5/5, stand", "K A 9 8 K 9"
    assert (
        each_result(played(moves, "exposure", rules={"spots": 2}, cards=cards).view)
        == "You break even"
    )


def test_odds_takes_a_token_a_rescue_and_a_dealers_total():
    def values(*words):
        return printed("odds", *words, "--json")[0]["ev"]

    assert values("653vK", "--doubled", "--table", "spanish")["surrender"] == -1
    assert values("T9vT", "--token", "--table", "free-bet")["stand"] > 0.3
    assert values("T6v16", "--table", "exposure") == values("T6vT6", "--table", "exposure")
