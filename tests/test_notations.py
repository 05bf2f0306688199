"""What players really type."""

import pytest

from blackjack_tui import InvalidInput
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wagers import plain_bets
from blackjack_tui.notation.commands import Request, parse_line
from blackjack_tui.notation.hands import parse_hand, parse_up_card, split_situation
from blackjack_tui.notation.money import parse_dollars
from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.tables.values import parse_assignments, with_changes
from blackjack_tui.text import parse_number
from tests.helpers import answers, blackjack, played


@pytest.mark.parametrize(
    ("text", "cards", "up"),
    [
        ("A7 v 9", "A 7", "9"),
        ("88 v T", "8 8", "T"),
        ("T6 vs 10", "T 6", "T"),
        ("106 vs. K", "T 6", "K"),
        ("1010v6", "T T", "6"),
        ("22v3", "2 2", "3"),
        ("16vT", "T 6", "T"),
        ("H16 V 11", "T 6", "A"),
        ("soft 18 v 9", "A 7", "9"),
        ("s18 against ace", "A 7", "A"),
        ("11 versus 1", "6 5", "A"),
        ("pair of 8s v A", "8 8", "A"),
        ("pair 55 v 6", "5 5", "6"),
        ("pair of aces v 6", "A A", "6"),
        ("A♠7♥ v 9d", "AS 7H", "9D"),
        ("a-7 v 9", "A 7", "9"),
        ("ace, king v queen", "A K", "Q"),
    ],
)
def test_a_hand_against_an_up_card(text, cards, up):
    player, dealer = split_situation(text)
    assert (" ".join(parse_hand(player).cards), parse_up_card(dealer)) == (cards, up)


def test_the_cards_for_a_total_make_that_total():
    for kind, totals in (("hard", range(4, 22)), ("soft", range(12, 22))):
        for points in totals:
            hand = parse_hand(f"{kind} {points}")
            assert (total(hand.cards), hand.total) == ((points, kind == "soft"), f"{kind} {points}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("soft 9", "not a total"),
        ("hard 25", "not a total"),
        ("16 2", "'16' is not a card"),
        ("pair of A2", "not a pair"),
    ],
)
def test_what_is_no_hand(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse_hand(text)


def test_the_odds_command_says_which_cards_stand_for_a_total():
    [by_cards] = answers(blackjack("odds", "T6", "--vs", "10", "--json"))
    by_total = blackjack("odds", "16vT", "--json")
    assert (answers(by_total), by_total.stderr.strip()) == ([by_cards], "Taking hard 16 as 10 6.")
    assert "Taking soft 18 as A 7." in blackjack("odds", "soft", "18", "v", "9").stdout
    batch = blackjack("odds", "--batch", lines=['{"player": 16, "dealer": 10}'])
    assert answers(batch) == [by_cards]


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("h|H|hit me", Command(Move.HIT)),
        ("s|stay", Command(Move.STAND)),
        ("d|Double Down", Command(Move.DOUBLE)),
        ("p", Command(Move.SPLIT)),
        ("r", Command(Move.SURRENDER)),
        ("y|yes|i|even money", Command(Move.INSURE)),
        ("n|no", Command(Move.DECLINE)),
        ("deal 1k|bet $1,000|deal1000", Command(Move.DEAL, plain_bets(100_000))),
        ("q|exit", Request.QUIT),
        ("u", Request.UNDO),
    ],
)
def test_commands(words, meaning):
    assert {parse_line(word) for word in words.split("|")} == {meaning}


@pytest.mark.parametrize("line", ["d 10", "25", "$5"])
def test_a_bet_without_its_word_is_pointed_to_deal(line):
    with pytest.raises(InvalidInput, match="To bet, type: deal"):
        played("").play(line)


def test_letters_and_status_in_the_line_modes():
    flags, lines = ("--cards", "5 A 6 7 2"), ["deal", "n", "status", "h", "s", "q", "deal"]
    states = answers(blackjack("play", "--json", *flags, lines=lines))
    assert [state["error"] for state in states] == [None] * 6
    assert (states[3], states[-1]["phase"]) == (states[2], "betting")
    told = blackjack("play", "--plain", *flags, lines=lines).stdout
    assert "You: balance $995. The shoe has 308 cards left." in told


@pytest.mark.parametrize(
    ("flags", "key", "value"),
    [
        ("blackjack_pays=1.5|blackjack_pays=1,5|blackjack_pays=3-2", "blackjack_pays", "3:2"),
        ("blackjack_pays=1.2|blackjack_pays=120%|6:5|6/5", "blackjack_pays", "6:5"),
        ("blackjack_pays=1|blackjack_pays=even money", "blackjack_pays", "1:1"),
        ("penetration=4.5/6|penetration=3/4|penetration=.75|75%", "penetration", 0.75),
        ("bankroll=2.5k", "bankroll", 2500),
        ("H17", "hit_soft_17", True),
    ],
)
def test_rule_values(flags, key, value):
    for flag in flags.split("|"):
        assert getattr(with_changes(Rules(penetration=0), parse_assignments([flag])), key) == value


def test_five_decks_of_six_is_exactly_five_decks():
    assert with_changes(Rules(), {"penetration": "5/6", "blackjack_pays": 1.2}).cut == 260


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("stand_on_soft_17", "hit_soft_17"),
        ("dealer_hits_soft17", "hit_soft_17"),
        ("dealer_peeks", "hole_card"),
        ("late_surrender", "surrender"),
        ("das", "double_after_split"),
        ("max_splits", "max_hands"),
        ("num_decks", "decks"),
        ("payout", "blackjack_pays"),
    ],
)
def test_another_programs_name_for_a_rule_points_to_ours(key, meant):
    with pytest.raises(InvalidInput, match=f"Did you mean '{meant}'"):
        parse_assignments([f"{key}=true"])


@pytest.mark.parametrize(
    "text", ["6D H17 DAS LS", "6 decks, h17, das", "6D/H17/DAS", "6D/H17/3:2/75%", "h17 4.5/6"]
)
def test_a_table_in_shorthand(text):
    assert find_table(text).rules == Rules(hit_soft_17=True)


def test_a_table_with_every_kind_of_shorthand():
    assert find_table("2D S17 NDAS NS RSA D10 ENHC 6:5 60%").rules == Rules(
        decks=2,
        double_after_split=False,
        surrender="none",
        resplit_aces=True,
        double_on="10-11",
        hole_card="none",
        blackjack_pays="6:5",
        penetration=0.6,
    )
    assert find_table("8D ENHC no DAS").rules.surrender == "none"
    assert parse_assignments(["ES", "ENHC"]) == parse_assignments(["ENHC", "surrender=early"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("6D H17 S17", "sets hit_soft_17 twice"), ("6D SP3", "'SP3' is not"), ("9D", "decks must be")],
)
def test_shorthand_with_no_one_meaning(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        find_table(text)


def test_numbers():
    assert {parse_number(t) for t in ("1500000", "1,500,000", "1.5M", "1.5e6", "1500k")} == {
        1_500_000
    }
    for parse, text in ((parse_number, "1.500"), (parse_dollars, "1.000k"), (parse_number, "1,5")):
        with pytest.raises(InvalidInput):
            parse(text)
