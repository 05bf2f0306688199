from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from blackjack_tui import Game, IllegalMove
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.cards import PACK
from blackjack_tui.engine.commands import Command, Move
from blackjack_tui.engine.soundness import sound_moves
from blackjack_tui.engine.view import view
from blackjack_tui.log.verify import verify
from tests.helpers import random_command, random_game

randoms = st.integers(0, 2**32).map(Random)


def moves_of(game, random, count=80):
    for _ in range(count):
        if game.view.phase == "over":
            return
        yield game.play(random_command(game.view, random))


@given(randoms)
def test_money_is_conserved(random):
    game = random_game(random)
    rules = game.view.rules
    per_bet = {"win": 1, "push": 0, "lose": -1, "bust": -1, "surrender": -0.5}
    wins, staked = map(int, rules.blackjack_pays.split(":"))
    per_bet["blackjack"] = wins / staked
    worth = [seat.balance for seat in game.view.seats]
    for table in moves_of(game, random):
        for index, seat in enumerate(table.seats):
            assert seat.balance >= 0
            if table.in_round:
                assert seat.balance + seat.staked == worth[index]
                continue
            natural = len(table.dealer.cards) == 2 and table.dealer.total == 21
            worth[index] += sum(round(hand.bet * per_bet[hand.result]) for hand in seat.hands)
            worth[index] += seat.insurance * (2 if natural else -1)
            assert seat.balance == worth[index]


@given(randoms, st.integers(1, 5), st.sampled_from([5, 30, 200]))
def test_the_wardrobe_formula_holds(random, layers, price):
    rules = {"layers": layers, "layer_price": price, "dealer_bankroll": 20}
    game = Game.new("strip", rules=rules, seed=random.getrandbits(32))
    for table in moves_of(game, random, 150):
        if not table.in_round:
            off = layers - table.dealer.layers
            assert table.seats[0].balance + table.dealer.balance == 100 * (200 + 20 + price * off)
            assert (table.winner == "player") == (off == layers)
            assert table.phase == "over" or table.dealer.balance >= 500


def follow_the_cards(game):
    """Fail if a card comes that the shoe cannot hold. Returns the kinds of shuffle met."""
    decks, sources = game.view.rules.decks, set()
    available, on_table, discards = Counter(), Counter(), Counter()
    for event, _ in game.log.timeline.events():
        if isinstance(event, ev.Shuffled):
            sources.add(event.source)
            assert event.source == "shoe" or not +available
            assert event.source != "pack" or not discards
            if event.source == "shoe":
                on_table = Counter()
            fresh = {"shoe": Counter(PACK * decks), "pack": Counter(PACK), "discards": discards}
            available, discards = fresh[event.source], Counter()
            assert Counter(event.order.split()) == available
        elif isinstance(event, ev.RoundStarted):
            discards, on_table = discards + on_table, Counter()
        elif isinstance(event, ev.CardDealt | ev.DealerDrew | ev.HoleDealt) and decks:
            assert available[event.card] > 0
            available[event.card] -= 1
            on_table[event.card] += 1
    return sources


@given(randoms)
def test_no_card_comes_more_often_than_the_shoe_holds_it(random):
    game = random_game(random)
    assert list(moves_of(game, random, 150))
    follow_the_cards(game)


def test_a_dry_shoe_takes_the_discards_or_else_a_fresh_pack():
    pairs = "2 3 4 5 6 7 8 9 2 3 4 5 6 7 8 9"
    game = Game.new(
        rules={"decks": 1, "penetration": 0.9}, players=list("abcdefg"), cards=pairs, seed=1
    )
    while (table := game.view).round < 12:
        game.play(next(m for m in (Move.SPLIT, Move.HIT, *table.legal) if m in table.legal))
    assert follow_the_cards(game) == {"shoe", "discards", "pack"}


@settings(max_examples=40)
@given(randoms)
def test_replay_equals_live_play(tmp_path_factory, random):
    path = tmp_path_factory.mktemp("log") / "game.jsonl"
    with random_game(random, log=path) as game:
        live = []
        game.log.subscribe(lambda frames: live.extend(frame.view for frame in frames))
        list(moves_of(game, random))
    replayed = [view(state, n) for n, (_, state) in enumerate(verify(path).timeline.events(), 1)]
    assert replayed == live


@given(randoms)
def test_undo_goes_back_to_the_start_and_redo_changes_nothing(random):
    game = random_game(random)
    timeline = game.log.timeline
    states = [timeline.state, *(timeline.state for _ in moves_of(game, random, 40))]
    for earlier in states[-2::-1]:
        game.undo()
        assert timeline.state == earlier
    assert not timeline.can_undo
    for later in states[1:]:
        game.redo()
        assert timeline.state == later


@given(randoms)
def test_a_refused_command_appends_nothing(random):
    game = random_game(random)
    timeline = game.log.timeline
    for table in moves_of(game, random, 30):
        before = (timeline.records, timeline.state)
        illegal = [Command(move) for move in Move if move not in table.legal]
        for command in (*illegal, Command(Move.DEAL, (150,) * len(table.seats))):
            with pytest.raises(IllegalMove):
                game.play(command)
        assert (timeline.records, timeline.state) == before
        assert sound_moves(timeline.state) == table.legal


def with_another_hole_card(state, random):
    """The hole card changes places with a card that is still in the shoe."""
    order = state.order.split()
    if state.setup.rules.endless:
        return structs.replace(state, hole=random.choice(PACK))
    undealt = [*order[state.dealt :], state.hole]
    random.shuffle(undealt)
    hole = undealt.pop()
    return structs.replace(state, hole=hole, order=" ".join(order[: state.dealt] + undealt))


@given(randoms)
def test_no_view_reveals_the_hole_card_or_the_order(random):
    game = random_game(random)
    list(moves_of(game, random, 40))
    for _, state in game.log.timeline.events():
        if state.hole:
            assert view(with_another_hole_card(state, random)) == view(state)
