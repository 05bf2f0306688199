"""Rules to remember, and the chance of winning."""

import re

import pytest

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.advice import advise, chance_to_win
from blackjack_tui.odds.answer import LETTERS
from blackjack_tui.odds.chart_shape import UP_CARDS
from blackjack_tui.strategy.chart import chart_letters
from blackjack_tui.strategy.rows import SECTIONS, Cell, Row
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.words.reasons import rule_for, why


def reason(table, cards, up, seen=""):
    view = pose(find_table(table).rules, cards, up, seen)
    advice = advise(view)
    return why(view, advice, advice.best)


@pytest.mark.parametrize(
    ("table", "cards", "up", "rule"),
    [
        ("vegas", "88", "T", "Always split aces and eights."),
        ("european", "88", "T", "Split eights only against 2 to 9."),
        ("vegas", "65", "5", "Double 11 against anything but an ace."),
        ("downtown", "65", "5", "Always double 11."),
        ("vegas", "64", "5", "Double 10 against 2 to 9."),
        ("vegas", "A2", "5", "Double soft 13 or 14 against 5 or 6."),
        ("vegas", "T4", "3", "Stand on 13 to 16 against 2 to 6."),
        ("vegas", "T8", "9", "Always stand on hard 17 or more."),
        ("vegas", "52", "9", "Always hit 8 or less."),
        ("vegas", "TT", "6", "Never split tens: play them as 20."),
        ("vegas", "99", "7", "Split nines only against 2 to 6, 8 or 9."),
        ("vegas", "T6", "T", "Surrender 16 against 9 to ace."),
        ("vegas", "542", "5", "You cannot double now, so hit."),
        ("vegas", "T2", "4", "Usually you stand, but the cards that have gone tip it."),
    ],
)
def test_a_rule_is_one_to_remember(table, cards, up, rule):
    assert reason(table, cards, up) == rule


def named(text, every):
    """The numbers that a phrase like "2 to 6, 8 or 9" names."""
    text = text.replace("an ace", "1").replace("ace", "1")
    found = [int(number) for number in re.findall(r"\d+", text)]
    if "anything but" in text:
        return [each for each in every if each not in found]
    if "or more" in text or "or less" in text:
        return [n for n in every if (n >= found[0] if "more" in text else n <= found[0])]
    for low, high in re.findall(r"(\d+) to (\d+)", text):
        found += every[every.index(int(low)) : every.index(int(high))]
    return found or every


@pytest.mark.parametrize("table", ["vegas", "downtown", "european", "simple"])
def test_every_rule_for_a_total_names_its_own_hand_and_is_true_of_all_that_it_names(table):
    rules = find_table(table).rules
    for kind in ("hard", "soft"):
        totals = [row.number for row in SECTIONS[kind]]
        for cell in (Cell(row, up) for row in SECTIONS[kind] for up in UP_CARDS):
            hands, _, against = rule_for(rules, cell).partition(" against ")
            cells = {
                Cell(Row(kind, total), up)
                for total in named(hands, totals)
                for up in named(against, list(UP_CARDS))
            }
            [move] = {LETTERS[chart_letters(rules, each)[0]] for each in cells}
            assert cell in cells
            assert move in hands.lower()


@pytest.mark.parametrize("decks", [0, 1, 6])
def test_the_chance_to_win_is_that_of_the_dealers_totals(decks):
    view = pose(Rules(decks=decks), "T9", "T")
    ends = advise(view).dealer
    assert chance_to_win(view, Move.STAND) == pytest.approx(ends["17"] + ends["18"] + ends["bust"])


def test_the_chance_after_one_card_is_the_mean_of_the_chances_with_each():
    rules = Rules(decks=0)
    cards = [pose(rules, ["6", "5", rank], "6") for rank in "A23456789TTTT"]
    each = [chance_to_win(view, Move.STAND) for view in cards]
    assert chance_to_win(pose(rules, "65", "6"), Move.DOUBLE) == pytest.approx(sum(each) / 13)
    after = [pose(rules, ["8", rank], "7") for rank in "A23456789TTTT"]
    best = [chance_to_win(view, Move.SURRENDER) for view in after]
    assert chance_to_win(pose(rules, "88", "7"), Move.SPLIT) == pytest.approx(sum(best) / 13)


def test_with_a_charlie_the_chart_and_its_reasons_go_by_the_number_of_cards():
    rules = Rules(charlie=5)
    two, four = pose(rules, "T4", "5"), pose(rules, "2345", "5")
    assert (BASIC.move(two), BASIC.move(four), advise(four).best) == ("stand", "hit", "hit")
    assert why(four, advise(four), Move.HIT).startswith("With 4 cards and a Charlie to reach, hit")
