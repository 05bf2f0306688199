"""Spots and side bets."""

import pytest
from msgspec import structs

from blackjack_tui import Game, IllegalMove, InvalidInput
from blackjack_tui.engine.events import InsuranceDeclined
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import MISS, SIDE_BETS, line_made
from blackjack_tui.engine.view import view
from blackjack_tui.log.frames import frame_of
from blackjack_tui.notation.commands import parse_command
from blackjack_tui.notation.wagers import written
from blackjack_tui.odds.side_bets import side_odds
from blackjack_tui.reports.verify import verify
from blackjack_tui.review.review import review
from blackjack_tui.strategy.strategies import BASIC
from blackjack_tui.words.history import narrate
from tests.helpers import branched, played, timeline_of

ALL = {"side_bets": SIDE_BETS, "spots": 3}


@pytest.mark.parametrize(
    ("kind", "cards", "pays"),
    [
        ("pairs", "8S 8S 2D", 25),
        ("pairs", "8S 8C 2D", 12),
        ("pairs", "8S 8H 8S", 6),
        ("pairs", "TS JS TS", -1),
        ("21+3", "7D 7D 7D", 100),
        ("21+3", "AC 3C 2C", 40),
        ("21+3", "7D 7D 7S", 30),
        ("21+3", "AC KD QC", 10),
        ("21+3", "7D 7D 9D", 5),
        ("21+3", "KC AD 2C", -1),
        ("lucky-ladies", "QH QH 2C", 125),
        ("lucky-ladies", "QD QD 2C", 19),
        ("lucky-ladies", "AS 9S 2C", 9),
        ("lucky-ladies", "QH QD 2C", 4),
        ("lucky-ladies", "AH QH 2C", -1),
    ],
)
def test_only_the_best_line_pays(kind, cards, pays):
    *held, up = cards.split()
    line = line_made(kind, held, up, dealer_natural=False)
    assert Rules().lines_of(kind).get(line, MISS).pays == pays


def test_the_endless_deck_has_side_bet_odds_too():
    pairs = (25 + 12 + 2 * 6 - 48) / 52
    assert side_odds(Rules(decks=0), "pairs").expectation == pytest.approx(pairs, abs=1e-15)


@pytest.mark.parametrize(
    "text",
    [
        "1000[pairs=1000,21+3=1,lucky-ladies=2]/25 0",
        "$1,000 [ Lucky Ladies = $2; 21 + 3 = 1, Perfect Pairs=1,000 ] / 25, 0",
        "1k[pp=1k 21+3=1 ladies=2]/25[] 0",
    ],
)
def test_spots_and_side_bets_as_people_type_them(text):
    bets = parse_command(f"deal {text}").bets
    assert " ".join(map(written, bets)) == "1000[pairs=1000,21+3=1,lucky-ladies=2]/25 0"


@pytest.mark.parametrize(
    ("bets", "cause"),
    [
        ("10[pairs=5", "brackets"),
        ("10]", "brackets"),
        ("10[pairs=1][21+3=1]", "brackets"),
        ("10/", "Each spot needs"),
        ("10[pairs]", "with its stake"),
        ("10[pears=1]", "Did you mean 'pairs'"),
        ("10[pairs=1,pairs=2]", "twice"),
        ("10[pairs=1.5]", "whole dollars"),
        ("10[pairs=0]", "from \\$1 up"),
        ("10[pairs=11]", "up to the spot's bet of \\$10"),
        ("10/0", "minimum"),
        ("10/501", "maximum"),
        ("5/5/5/5", "3 spots here, not 4"),
        ("500/500[pairs=1]", "\\$1,001 in all"),
        ("5 5", "write 10/25"),
    ],
)
def test_bad_bets_are_refused_with_the_cause_and_change_nothing(bets, cause):
    game = played("", rules=ALL)
    with pytest.raises((IllegalMove, InvalidInput), match=cause):
        game.play(f"deal {bets}")
    assert timeline_of(game).records == 0


def test_a_table_has_seven_spots_and_someone_who_sits_out_takes_none():
    game = played("", rules=ALL, players=list("abc"), bots=1)
    with pytest.raises(IllegalMove, match="7 spots, and these bets need 8"):
        game.play("deal 5/5/5 5/5/5 5")
    with pytest.raises(IllegalMove, match="minimum"):
        game.play("deal 5 5 0[pairs=1]")
    assert [len(seat.hands) for seat in game.play("deal 5/5/5 5/5/5 0").seats] == [3, 3, 0, 1]


def test_a_bare_deal_repeats_spots_and_side_bets_and_a_round_is_tallied_once():
    game = played("deal 10[pairs=2]/5, stand, stand, deal", rules=ALL, cards="T 9 T K 8 8 2 2 2 2")
    assert (written(game.view.seat.wagers), game.view.seat.tally) == ("10[pairs=2]/5", (1, 0, 0))


@pytest.mark.parametrize(
    ("up", "second", "net"), [("K", "A", 1000), ("K", "5", 125), ("5", "", 125)]
)
def test_with_no_hole_card_the_second_comes_if_the_ladies_hang_on_it(up, second, net):
    game = played("deal 5[ladies=1], hit", "european", rules=ALL, cards=f"QH {up} QH T {second}")
    [side] = game.view.seat.side_bets
    assert (side.net, len(game.view.dealer.cards)) == (100 * net, 2 if second else 1)


def test_a_side_bet_goes_by_the_first_cards_after_resplits_and_in_a_branch(tmp_path):
    game = played("deal 5[pairs=1], split, stand, split", rules=ALL, cards="8H 6S 8D T T 8S 2")
    path = tmp_path / "branch.jsonl"
    branched(game, path).close()
    with Game.open(path) as resumed:
        resumed.play("stand")
        assert resumed.play("stand").seat.side_bets[0].net == 1200
    assert not verify(path).order_on_trust


@pytest.mark.parametrize(("face_down", "told_at"), [(False, "hard 16"), (True, "split")])
def test_a_hit_shows_once_the_cards_lie_face_up(face_down, told_at):
    rules = ALL | {"face_down": face_down}
    game = played("deal 5[pairs=1]", rules=rules, cards="8H 2 6S 8D 2 T 9", bots=1)
    bots_view = view(timeline_of(game).state, viewer=1)
    assert (bots_view.seats[0].side_bets[0].line is None) == face_down
    game.play("split")
    told = [narrate(frame_of(*each)) for each in timeline_of(game).events()]
    [hit] = [line for line in told if "Coloured pair pays 12 to 1" in line]
    assert told_at in hit


def test_the_review_gives_the_side_bets_their_own_line():
    moves = "deal 10[pairs=5]/10[pairs=5], stand, stand"
    with_them, without = (
        review(timeline_of(played(each, rules=ALL, cards="KS 9 7 KS T T")), 0, BASIC)
        for each in (moves, moves.replace("[pairs=5]", ""))
    )
    assert (with_them.side_staked, with_them.side_result) == (10, 120)
    assert with_them.side_expected == pytest.approx(-0.6109324759)
    assert with_them.table - without.table == pytest.approx(with_them.side_expected)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"side_bets": "pairs", "betting": False}, "side_bets needs betting"),
        ({"spots": 2, "betting": False}, "spots needs betting"),
        ({"spots": 2, "dealer_draws": "to-match", "max_hands": 1}, "needs spots = 1"),
        ({"spots": 4}, "from 1 to 3"),
        ({"side_bets": "royal match"}, "not a side bet"),
        ({"side_bets": True}, "any of pairs"),
    ],
)
def test_rules_for_bets_that_make_no_sense_are_refused(rules, cause):
    with pytest.raises(InvalidInput, match=cause):
        Game.new(rules=rules)


def test_events_in_an_order_that_no_dealer_follows_can_still_be_told():
    rules = ALL | {"face_down": True}
    game = played("deal 5[pairs=1] 0", rules=rules, players=["a", "b"], cards="A 5 K")
    state = timeline_of(game).state_at(5)
    assert view(structs.replace(state, dealer=())).seats[0].side_bets[0].line is None
    assert narrate(frame_of(InsuranceDeclined(1), state)) == "b declines insurance."
