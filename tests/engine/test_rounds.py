import json

import pytest

from blackjack_tui import BlackjackError, Game, IllegalMove, InvalidInput
from blackjack_tui.cli.state_json import state_json
from blackjack_tui.engine.rules import Rules
from blackjack_tui.words.outcome import hand_result
from tests.helpers import cases, cut_to, played


@pytest.mark.parametrize(
    "case",
    cases("rounds.jsonl") + cases("casino.jsonl") + cases("variants.jsonl"),
    ids=lambda case: case["name"],
)
def test_worked_round(case):
    players = [f"Seat{n}" for n in range(case["seats"])]
    flags = case.get("flags", [])
    bots = {
        flag[2:].replace("-", "_"): int(n) for flag, n in zip(flags[::2], flags[1::2], strict=True)
    }
    game = Game.new(
        case["table"], rules=case["rules"], players=players, cards=case["cards"], **bots
    )
    for move in case["moves"]:
        if move.startswith("!"):
            before = game.view
            with pytest.raises(BlackjackError):
                game.play(move[1:])
            assert game.view == before
        else:
            game.play(move)
    got = json.loads(json.dumps(state_json(game.view)))
    assert cut_to(case["expect"], got) == case["expect"]


@pytest.mark.parametrize(
    ("rules", "seats", "reason"),
    [
        ({"dealer_draws": "to-match"}, 1, "max_hands = 1"),
        ({"dealer_draws": "to-match", "max_hands": 1}, 2, "one seat"),
        ({"naturals": False}, 1, "insurance = false"),
        ({"hole_card": "none"}, 1, "late needs"),
        ({"surrender": "early"}, 1, "early needs"),
        ({"max_bet": 4}, 1, "max_bet must be at least"),
        ({"bankroll": 4}, 1, "bankroll must be at least"),
        ({"layers": 1, "layer_price": 4}, 1, "layer_price must be at least"),
        ({"layers": 1, "betting": False}, 1, "betting = true"),
        ({"layers": 1}, 2, "one seat"),
        ({"surrender": "early-ten"}, 1, "early-ten needs"),
        ({"original_bets_only": True}, 1, "a peek finds it"),
        ({"hole_card": "exposed"}, 1, "no hidden card to bet on"),
        ({"hole_card": "exposed", "insurance": False, "surrender": "early"}, 1, "early needs"),
        ({"hole_card": "exposed", "insurance": False, "original_bets_only": True}, 1, "at once"),
        ({"tied_naturals": "win", "naturals": False, "insurance": False}, 1, "no naturals to tie"),
        ({"rescue": True, "double_on": "none"}, 1, "rescue needs doubling"),
        ({"free_double": "9-11", "double_on": "none"}, 1, "free_double needs doubling"),
        ({"double_any_cards": True, "double_on": "none"}, 1, "double_any_cards needs doubling"),
        ({"free_split": True, "max_hands": 1}, 1, "free_split needs splitting"),
        ({"pack": "AS KH"}, 1, "could run out in a single hand"),
        ({"pack": "T" * 209}, 1, "at most 208 cards, not 209"),
        ({"pack": "T9876543", "decks": 1}, 1, "make 8 cards, and a shoe needs 13"),
        ({"pack": "A A A A 2 2 3 3 4 4"}, 1, "add up to 22"),
        ({"pack": "french"}, 1, "standard, spanish, or its cards"),
        ({"bonuses": "spanich"}, 1, "bonuses must be any of"),
        ({"side_bets": "pairs:30/10"}, 1, "3 lines, and 2 pays"),
        ({"side_bets": "pairs:5/10/30"}, 1, "from the best line down"),
        ({"side_bets": "pairs:0"}, 1, "from 1 to 100,000"),
        ({"side_bets": "21+3:2.5"}, 1, "whole numbers"),
        ({"side_bets": "pairs:9, pairs:8"}, 1, "given twice"),
        ({"burn": 1, "decks": 0}, 1, "never shuffled"),
        ({"charlie": 4}, 1, "0, 5, 6 or 7"),
        ({"decks": 9}, 1, "from 0 to 8"),
        ({"decks": True}, 1, "whole number"),
        ({}, 8, "at most 7 seats"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(rules, seats, reason):
    with pytest.raises(InvalidInput, match=reason):
        Game.new(rules=rules, players=[str(n) for n in range(seats)])


def test_the_cut_card_is_exact_where_binary_fractions_are_not():
    assert Rules(decks=5, penetration=0.55).cut == 143
    assert Rules(decks=1, penetration=0.6).cut == 32


def test_a_bare_deal_repeats_the_last_bets_while_they_are_affordable():
    game = played("deal 20, stand, deal", rules={"bankroll": 50}, cards="T T 7 9 T T 7 9")
    assert game.view.hand.bet == 2000
    game.play("stand")
    with pytest.raises(IllegalMove, match="more than the balance of \\$10"):
        game.play("deal")


def test_without_a_peek_a_natural_is_not_offered_insurance():
    view = played("deal 10", "strip", cards="A A K 5").view
    assert (view.phase, view.seats[0].hands[0].result) == ("betting", "blackjack")


def test_without_betting_a_double_still_counts_twice_in_the_tally():
    game = played("deal, split, double, stand", rules={"betting": False}, cards="8 T 8 8 3 9 9")
    [seat] = game.view.seats
    assert [hand.result for hand in seat.hands] == ["win", "lose"]
    assert (seat.tally, seat.balance) == ((1, 0, 0), 0)


@pytest.mark.parametrize(("text", "cents"), [("$10", 1000), ("1,000", 100_000), ("$ 25.00", 2500)])
def test_bets_as_people_type_them(text, cents):
    assert played("", rules={"max_bet": 0}).play(f" DEAL  {text} ").seats[0].bet == cents


@pytest.mark.parametrize("text", ["1.000", "10,00", "1e2", "7.5", "9" * 5000])
def test_bets_that_could_be_misread_are_refused(text):
    with pytest.raises(InvalidInput):
        played("").play(f"deal {text}")


def test_names_are_cleaned_but_keep_their_script():
    names = [
        seat.name for seat in Game.new(players=["Al[/]", "\x1b[31mB\x07o", " 太郎 "]).view.seats
    ]
    assert names == ["Al[/]", "[31mBo", "太郎"]
    for refused in (["Ann", "ANN"], [""], ["\u200b"], ["x" * 61]):
        with pytest.raises(InvalidInput):
            Game.new(players=refused)


def test_one_name_is_one_seat_and_a_seed_is_a_whole_number():
    assert [seat.name for seat in Game.new(players="Sam").view.seats] == ["Sam"]
    with pytest.raises(TypeError):
        Game.new(seed=1.5)


@pytest.mark.parametrize(
    ("rules", "moves", "cards", "dealer", "net"),
    [
        # Bust hands come back too, so the dealer's second card is needed even with none left.
        ({"original_bets_only": True}, "split, hit, hit", "8 T 8 8 T 7 T A", 2, -10),
        ({"original_bets_only": True}, "split, hit, hit", "8 9 8 8 T 7 T A", 1, -20),
        ({"original_bets_only": True}, "split, double, stand", "8 T 8 3 T T A", 2, -10),
        ({"original_bets_only": True}, "hit", "T T 6 T A", 1, -10),
        ({"original_bets_only": True, "surrender": "early"}, "surrender", "T T 6 A", 1, -5),
        ({"charlie": 5}, "hit, hit, hit", "2 T 2 2 3 3 A", 2, -10),
        ({"charlie": 5}, "hit, hit, hit", "2 T 2 2 3 3 2", 2, 10),
        ({"charlie": 5}, "hit, hit, hit", "2 6 2 2 3 3", 1, 10),
    ],
)
def test_with_no_hole_card_the_second_comes_only_if_it_matters(rules, moves, cards, dealer, net):
    table = played(f"deal 10, {moves}", "european", rules=rules, cards=cards).view
    assert (len(table.dealer.cards), table.seat.net) == (dealer, 100 * net)


def test_a_program_is_told_the_cards_left_and_the_shuffles():
    rules = {"burn": 2, "penetration": 0}
    game = played("deal, stand", rules=rules, cards="2 3 T T T T")
    assert state_json(game.view)["shoe"] == {"left": 306, "shuffles": 1}
    assert (sum(game.view.shoe.seen), game.play("deal").shoe.shuffles) == (4, 2)
    assert state_json(played("deal", "endless").view)["shoe"] == {"left": None, "shuffles": 0}


def test_a_stake_that_comes_back_is_called_so():
    rules = {"original_bets_only": True}
    table = played(
        "deal 10, split, stand, stand", "european", rules=rules, cards="8 T 8 T 9 A"
    ).view
    assert [hand_result(table, hand) for hand in table.seat.hands] == ["Lose $10", "Returned"]
