"""The parts of other games, where they meet each other and the older rules."""

import json

import pytest
from msgspec import structs

from blackjack_tui import BadFile, Game, InvalidInput
from blackjack_tui.engine.bonuses import Bonus
from blackjack_tui.engine.cards import PACK
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import CHOICES, KINDS, PARTS, Rules
from blackjack_tui.log.stored import RulesOfFormat2
from blackjack_tui.reports.verify import verify
from blackjack_tui.strategy.counts import why_no_count
from blackjack_tui.tables.catalogue import all_tables, find_table, save_table
from blackjack_tui.tables.values import rule_value
from blackjack_tui.ui.table.first_visit import is_first_visit
from blackjack_tui.words.rules import twists, what_is_new
from tests.helpers import DATA, branched, played, saved, timeline_of

NO_HOLE = {"hole_card": "none", "surrender": "none"}
FREE = {"free_double": "9-11", "free_split": True}


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "net"),
    [
        # A 22 pushes only live hands, and is no tie to be lost.
        ({"push_22": True, "twenty_one_wins": True}, "T 6 5 T 6 6", "hit", 10),
        ({"push_22": True, "charlie": 5}, "2 6 2 T 3 3 4 6", "hit, hit, hit", 10),
        ({"push_22": True, "ties": "lose"}, "T 6 8 T 6", "stand", 0),
        ({"ties": "lose"}, "6 T 5 9 8", "double", -20),
        ({"ties": "lose"}, "A A K K", "decline", 0),
        # A winning 21 still loses to a natural that is found at the end.
        (NO_HOLE | {"twenty_one_wins": True}, "T A 5 6 K", "hit", -10),
        (NO_HOLE | {"tied_naturals": "win"}, "A A K K", "", 15),
        ({"twenty_one_wins": True, "stand_on_21": False}, "T 6 5 T 6 5", "hit", 10),
        ({"bonuses": "spanish", "charlie": 5}, "2 T 3 T 4 5 7", "hit, hit, hit", 15),
        ({"bonuses": "spanish"}, "6 T 7 4 8 7", "hit", 0),
        ({"bonuses": "spanish"}, "6H T 7H T 8H", "hit", 20),
        (FREE | {"bonuses": "spanish"}, "7S T 7H T T 6D 8D", "split, stand, hit", 5),
        # A rescue costs half of the money, whatever token lies beside it.
        (FREE | {"rescue": True}, "6 T 5 T 2", "double, surrender", -5),
        ({"rescue": True, "surrender": "none"}, "8 T 8 T 3 2 T", "split, double, r, stand", -20),
        (NO_HOLE | {"rescue": True, "original_bets_only": True}, "6 T 5 2 A", "double, r", -10),
        # A token hand's paid double is one bet of money.
        (FREE, "8 T 8 T T A 2", "split, stand, double", 10),
        (FREE, "8 T 8 T T 4 2", "split, stand, double", -20),
        (FREE | {"double_any_cards": True}, "2 T 3 T 5 2", "hit, double", -20),
        (FREE | {"bankroll": 10}, "8 T 8 7 8 T T T", "split, split, stand, stand, stand", 30),
    ],
)
def test_what_a_round_of_ten_dollars_comes_to(rules, cards, moves, net):
    seat = played(f"deal 10, {moves}", rules=rules, cards=cards).view.seat
    assert (seat.outcome is not None, seat.net) == (True, 100 * net)


def test_the_dealer_takes_no_second_card_for_a_natural_that_wins_anyway():
    game = played("deal 10", rules=NO_HOLE | {"tied_naturals": "win"}, cards="A T K 5")
    assert (game.view.dealer.total, game.view.seat.net) == (10, 1500)


def test_a_token_hand_cannot_be_rescued_and_pays_for_a_double_only_if_it_can():
    rules = FREE | {"rescue": True, "bankroll": 10}
    game = played("deal 10, split, stand", rules=rules, cards="8 T 8 T T 4")
    assert (game.view.hand.bet, game.view.hand.tokens, game.view.legal) == (0, 1, ("hit", "stand"))
    game = played("deal 10, split, stand, double", rules=rules, cards="8 T 8 T T 3 2")
    assert not game.view.in_round


@pytest.mark.parametrize(
    "written",
    [
        "A 2 3 4 6 7 8 9 10 J Q K",
        "ks, qs, js, 10s, 9s, 8s, 7s, 6s, 4s, 3s, 2s, as",
        "A2346789TJQK",
        ["AS", "2S", "3S", "4S", "6S", "7S", "8S", "9S", "TS", "JS", "QS", "KS"],
        "['a♠', '2', '3', '4', '6', '7', '8', '9', 't', 'j', 'q', 'k']",
    ],
)
def test_a_pack_is_the_same_however_it_is_written(written):
    assert rule_value("pack", written) == "AS 2S 3S 4S 6S 7S 8S 9S TS JS QS KS"


def test_a_pack_that_has_a_name_goes_by_it():
    assert rule_value("pack", "A23456789JQK" * 4) == rule_value("pack", " Spanish") == "spanish"
    assert rule_value("pack", list(reversed(PACK))) == "standard"


@pytest.mark.parametrize(
    ("written", "offers"),
    [
        ("Perfect Pairs: 30 / 10 / 5, 21+3:9", ("pairs:30/10/5", "21+3:9")),
        ("pairs:30-10-5,21+3", ("pairs:30/10/5", "21+3")),
        ("pairs:25/12/6 & 21+3:9/9/9/9/9", ("pairs", "21+3:9")),
        (["lucky ladies:1,000/200/25/10/4"], ("lucky-ladies:1000/200/25/10/4",)),
        ("match the dealer", ("match-the-dealer",)),
        ("all", ("pairs", "21+3", "lucky-ladies")),
    ],
)
def test_side_bets_pays_as_people_write_them(written, offers):
    assert rule_value("side_bets", written) == offers


def test_a_table_with_its_own_pack_and_pays_is_saved_whole():
    own = structs.replace(find_table("spanish").rules, pack=rule_value("pack", "A789K" * 30))
    assert save_table("Mine", own).rules == own


def test_an_own_table_with_a_built_in_ones_name_takes_its_place():
    own = save_table("Double Exposure", Rules(decks=2))
    assert [table for table in all_tables()[0] if table.name == own.name] == [own]


@pytest.mark.parametrize("key", PARTS)
def test_each_part_by_itself_is_news_and_ends_counting(key):
    value = {"pack": "spanish", "bonuses": "spanish"}.get(key, CHOICES.get(key, (False, True))[1])
    rules = Rules(**{key: value})
    assert (len(twists(rules)), len(what_is_new(rules)), bool(why_no_count(rules))) == (1, 1, True)
    assert is_first_visit(rules)


def test_every_key_that_release_1_1_0_lacked_is_a_part():
    assert set(KINDS) - set(RulesOfFormat2.__struct_fields__) == set(PARTS)


def test_cards_that_the_pack_lacks_are_refused():
    with pytest.raises(InvalidInput, match="no TS in this table's pack"):
        Game.new("spanish", cards="TS")
    with pytest.raises(InvalidInput, match="no TS in this table's pack"):
        pose(find_table("spanish").rules, ["TS", "6"], "T")
    with pytest.raises(InvalidInput, match="no card of value 5"):
        pose(Rules(pack=rule_value("pack", "A2346789TJQK")), "T5", "6")


@pytest.mark.parametrize(
    ("table", "dealer", "cause"),
    [
        ("exposure", "T", "Give two"),
        ("vegas", ["T", "6"], "one card"),
        ("exposure", ["A", "K"], "blackjack"),
    ],
)
def test_a_question_has_as_many_of_the_dealers_cards_as_show(table, dealer, cause):
    with pytest.raises(InvalidInput, match=cause):
        pose(find_table(table).rules, "T6", dealer)


def test_a_bonus_by_suit_that_the_odds_could_not_follow_is_refused():
    with pytest.raises(ValueError, match="three cards"):
        Bonus("Flush", "2:1", suit="one")


def test_a_branch_keeps_tokens_and_a_rescue_that_is_still_open(tmp_path):
    game = played("deal 10, split, double", rules=FREE | {"rescue": True}, cards="8 T 8 T 3 2")
    with branched(game, tmp_path / "branch.jsonl") as branch:
        assert branch.view.seats == game.view.seats
    with Game.open(tmp_path / "branch.jsonl") as branch:
        assert (branch.view.seats, branch.view.legal) == (game.view.seats, ("stand", "surrender"))
        assert timeline_of(branch).state.spots == timeline_of(game).state.spots


@pytest.mark.parametrize(
    "change",
    [{"pack": "AS"}, {"pack": "XX YY"}, {"bonuses": "newer"}, {"side_bets": ["pairs:1/2"]}],
)
def test_a_log_with_a_pack_or_pays_that_make_no_sense_is_refused(log, change):
    header, *lines = saved(log, "deal", "spanish").read_text().splitlines()
    header = json.loads(header)
    log.write_text("\n".join([json.dumps(header | {"rules": header["rules"] | change}), *lines]))
    with pytest.raises(BadFile) as refusal:
        Game.open(log)
    assert refusal.value.line == 1


@pytest.mark.parametrize(
    ("name", "balance"), [("spanish", 119100), ("free-bet", 100000), ("exposure", 100000)]
)
def test_stored_games_of_these_tables_are_still_paid_as_they_were(name, balance):
    assert verify(DATA / "format-3" / f"{name}.jsonl").timeline.state.purses[0].balance == balance
