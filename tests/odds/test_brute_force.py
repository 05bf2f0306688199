"""The odds against every way that the real engine can deal a small shoe."""

from collections import Counter, defaultdict
from itertools import permutations
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from blackjack_tui.engine import shoe
from blackjack_tui.engine.cards import standard_shoe
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.decide import decide
from blackjack_tui.engine.evolve import fold
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.setup import Player, Setup
from blackjack_tui.engine.state import State, opening_state
from blackjack_tui.engine.view import view
from blackjack_tui.engine.wagers import plain_bets
from blackjack_tui.odds import split
from blackjack_tui.odds.advice import advise, chance_to_win
from tests.helpers import played, random_command, random_game, timeline_of, with_another_hole_card

BET = 1000
NO_PEEK = {"hole_card": "no-peek", "surrender": "early"}
NO_HOLE = {"hole_card": "none", "surrender": "none"}
MATCHING = {"dealer_draws": "to-match", "max_hands": 1}
PLAIN_21 = {"naturals": False, "insurance": False, "stand_on_21": False}


class World(NamedTuple):
    """One way that things may be: the shoe is fixed as far as `known`, and `pool` is the rest."""

    chance: float
    state: State
    known: tuple
    pool: tuple


def after(world, move):
    """Every world that the move can lead to. Cards are fixed only as the engine reaches them."""
    state = world.state
    if not state.ran_dry:
        state = structs.replace(state, order=" ".join(world.known + world.pool))
    state = fold(state, decide(state, Command(move, plain_bets(BET) * (move is Move.DEAL))))
    if not world.pool or (state.dealt <= len(world.known) and not state.ran_dry):
        return [world._replace(state=state)]
    worlds = []
    for card, count in Counter(world.pool).items():
        pool = list(world.pool)
        pool.remove(card)
        chance = world.chance * count / len(world.pool)
        worlds += after(World(chance, world.state, (*world.known, card), tuple(pool)), move)
    return worlds


def dealt(rules, hand, up, pool, discards=""):
    rules = Rules(**{"decks": 8, "penetration": 0.9, **rules})
    start = structs.replace(opening_state(Setup(rules, (Player("You"),), 0)), dealt=len(discards))
    worlds = []
    for order in set(permutations(discards)):
        known = tuple(rank + "S" for rank in (*order, hand[0], up, hand[1]))
        worlds += after(World(1, start, known, tuple(rank + "S" for rank in pool)), Move.DEAL)
    if worlds[0].state.phase == "insurance":
        worlds = [each for world in worlds for each in after(world, Move.DECLINE)]
    worlds = [world for world in worlds if world.state.in_round]
    total = sum(world.chance for world in worlds)
    return [world._replace(chance=world.chance / total) for world in worlds]


def value(worlds, move, choose=legal_moves):
    """In bets, weighted by chance, where the player tells apart only what shows on the table."""
    total, alike = 0.0, defaultdict(list)
    for world in (each for old in worlds for each in after(old, move)):
        if world.state.in_round:
            alike[world.state.spots].append(world)
        else:
            total += world.chance * world.state.purses[0].net / BET
    for group in alike.values():
        total += max(value(group, each, choose) for each in choose(group[0].state))
    return total


@pytest.fixture
def discards_keep_their_order(monkeypatch):
    """Their every order is tried instead."""
    monkeypatch.setattr(shoe, "shuffled", lambda cards, seed, shuffle: list(cards))


@pytest.mark.parametrize(
    "rules",
    [
        {},
        NO_PEEK,
        NO_HOLE,
        {"charlie": 5, "stand_on_21": False},
        NO_HOLE | {"charlie": 5, "original_bets_only": True, "surrender": "early-ten"},
        NO_PEEK | {"original_bets_only": True},
        MATCHING,
        MATCHING | NO_HOLE,
        MATCHING | NO_PEEK | PLAIN_21,
        PLAIN_21 | {"hit_soft_17": True},
    ],
)
@pytest.mark.parametrize(
    ("hand", "up", "pool", "discards"),
    [
        ("T2", "A", "A568TTTT", ""),
        ("A6", "T", "A479TTTT", ""),
        ("65", "6", "A59TTTT", ""),
        ("A2", "T", "AA23TTTTT", ""),
        # These run dry.
        ("23", "T", "A24", "TTTT9"),
        ("A2", "2", "25", "TTTT7"),
        ("T2", "A", "2T3", "TTTT6"),
    ],
)
def test_unsplit_hands(rules, hand, up, pool, discards, discards_keep_their_order):
    worlds = dealt(rules, hand, up, pool, discards)
    state = worlds[0].state
    expected = {move: value(worlds, move) for move in legal_moves(state)}
    assert advise(view(state)).values == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("rules", "pair", "up", "pool"),
    [
        (NO_PEEK | {"max_hands": 2}, "9", "T", "A29TTTTTTTT"),
        (NO_HOLE | {"max_hands": 3}, "8", "T", "A388TTTTTTTT"),
        (NO_HOLE | {"max_hands": 3, "original_bets_only": True}, "8", "T", "A388TTTTTTTT"),
        ({"max_hands": 4}, "8", "7", "888TTTTTTTTT"),
        ({"max_hands": 3, "insurance": False}, "8", "A", "88999TTTTTTT"),
        ({"max_hands": 2, "hit_split_aces": True}, "A", "6", "A5TTTTTTTTT"),
        (NO_HOLE | {"resplit_aces": True}, "A", "T", "AAA79TTTTTT"),
        (PLAIN_21 | {"max_hands": 2, "double_after_split": False}, "9", "6", "A2TTTTTTTTT"),
    ],
)
def test_splits_under_the_same_fixed_strategy(rules, pair, up, pool):
    worlds = dealt(rules, pair * 2, up, pool)
    table = view(worlds[0].state)

    def one_hand_best(state):
        """The best move if this were the only hand, with just the pair removed."""
        hand = view(state).hand
        unseen = list(table.shoe.unseen)
        for card in hand.cards[1:]:
            unseen["A23456789T".index(card[0])] -= 1
        legal = tuple(move for move in legal_moves(state) if move is not Move.SPLIT)
        seat = structs.replace(table.seat, spots=(structs.replace(table.spot, hands=(hand,)),))
        left = structs.replace(table.shoe, unseen=tuple(unseen))
        return [advise(structs.replace(table, seats=(seat,), legal=legal, shoe=left)).best]

    def resplitting(state):
        return [Move.SPLIT] if Move.SPLIT in legal_moves(state) else one_hand_best(state)

    expected = max(value(worlds, Move.SPLIT, choose) for choose in (one_hand_best, resplitting))
    assert advise(table).values[Move.SPLIT] == pytest.approx(expected, abs=1e-9)


def test_insurance_is_worth_its_side_bet():
    table = played("deal 10", rules={"decks": 1}, cards="5 A 6 7").view
    assert advise(table).values == pytest.approx({"insure": 16 / 49 - 33 / 49 / 2, "decline": 0})


def test_the_chance_to_bust_allows_for_the_peek():
    worlds = dealt({}, "T6", "T", "AA56TTTT")
    hits = [each for world in worlds for each in after(world, Move.HIT)]
    busts = sum(world.chance for world in hits if world.state.spots[0].hands[0].bust)
    assert advise(view(worlds[0].state)).bust == pytest.approx(busts)


def test_only_affordable_moves_are_valued():
    def values(bankroll):
        return advise(played("deal 10", rules={"bankroll": bankroll}, cards="8 6 8 T").view).values

    assert values(10).keys() == {"hit", "stand", "surrender"}
    two_hands = pose(Rules(max_hands=2, double_after_split=False), "88", "6")
    assert values(20)["split"] == pytest.approx(advise(two_hands).values["split"])


def test_the_endless_deck_ignores_what_was_seen():
    rules = Rules(decks=0)
    assert advise(pose(rules, "88", "T", "5" * 99)) == advise(pose(rules, "88", "T"))


@settings(max_examples=40)
@given(st.integers(0, 2**32).map(Random))
def test_any_real_position_has_advice_that_the_hole_card_does_not_change(random):
    game = random_game(random)
    for _ in range(50):
        if game.view.phase == "over":
            break
        table = game.play(random_command(game.view, random))
        if table.turn and (0 < (table.shoe.left or 0) < 12 or random.random() < 0.1):
            advice, state = advise(table), timeline_of(game).state
            assert tuple(advice.values) == table.legal
            assert all(-8 <= worth <= 8 for worth in advice.values.values())
            assert table.phase == "insurance" or sum(advice.dealer.values()) == pytest.approx(1)
            if state.hole:
                assert advise(view(with_another_hole_card(state, random))) == advice


@pytest.mark.parametrize(
    ("rules", "pair", "up", "pool", "discards"),
    [
        ({"max_hands": 2}, "T", "5", "49TTTT", "TTTT"),
        ({"max_hands": 3}, "T", "5", "49TTTT", "TTTT"),
        (NO_HOLE | {"max_hands": 2}, "8", "T", "A3T", "TTTTTT"),
        ({"max_hands": 2, "insurance": False}, "9", "A", "27T", "TTTTTT"),
        (NO_PEEK | {"original_bets_only": True, "max_hands": 2}, "7", "T", "A48", "TTTTTT"),
        ({"resplit_aces": True, "max_hands": 3}, "A", "6", "A59T", "TTTTT"),
        ({"charlie": 5, "max_hands": 2}, "2", "9", "A2346", "TTTTTTT"),
    ],
)
def test_a_split_from_the_last_cards(rules, pair, up, pool, discards, discards_keep_their_order):
    worlds = dealt(rules, pair * 2, up, pool, discards)
    found = advise(view(worlds[0].state)).values[Move.SPLIT]
    assert found == pytest.approx(value(worlds, Move.SPLIT), abs=1e-9)


def test_the_last_cards_are_not_mixed_with_the_discards():
    seen = Counter("A23456789TTTT" * 4) - Counter("TT5") - Counter("49TTTT")
    table = pose(Rules(decks=1), "TT", "5", [*seen.elements()])
    values = advise(table).values
    assert (values["stand"], values["split"] > 1.86) == (1, True)
    assert chance_to_win(table, Move.STAND) == pytest.approx(1)


@pytest.mark.parametrize("left", range(1, 9))
@pytest.mark.parametrize("pair", "A28T")
def test_a_pair_has_a_value_down_to_the_last_card(pair, left):
    shoe = Counter("A23456789TTTT" * 4) - Counter(pair * 2 + "3") - Counter("99T9TT7A"[:left])
    values = advise(
        pose(Rules(decks=1, resplit_aces=True), pair * 2, "3", [*shoe.elements()])
    ).values
    assert -2 <= values["split"] <= 4


@pytest.mark.parametrize("seed", range(4))
def test_resplits_that_are_left_out_could_only_have_lost(seed, monkeypatch):
    random = Random(seed)
    rules = Rules(decks=1 + seed % 2, resplit_aces=True, double_after_split=seed < 2)
    cards = [v for v, count in enumerate(standard_shoe(rules.decks), 1) for _ in range(count)]
    splits = []
    for _ in range(25):
        left = random.sample(cards, random.randint(15, len(cards) - 3))
        shoe = tuple(map(left.count, range(1, 11)))
        splits.append((rules, random.randint(1, 10), random.randint(1, 10), shoe, 4, seed < 2))
    quick = [split.split_gain(*each) for each in splits]
    monkeypatch.setattr(split, "_SWAY", 10**9)
    assert quick == [split.split_gain(*each) for each in splits]
