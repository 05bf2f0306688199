"""The two principles, and the rules of a climb."""

import re
from collections import Counter
from itertools import chain, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from blackjack_tui import Game, IllegalMove, InvalidInput
from blackjack_tui.engine.cards import value
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.events import GameEnded, Shuffled
from blackjack_tui.engine.pack import pack_of
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.judging.judge import judge
from blackjack_tui.log.climb import in_round_figures
from blackjack_tui.odds.advice import advise
from blackjack_tui.reports.verify import verify
from blackjack_tui.strategy.edges import edge_off_the_top
from blackjack_tui.strategy.strategies import PERFECT
from blackjack_tui.tower import figures, words
from blackjack_tui.tower.code import Code, parse_code
from blackjack_tui.tower.content import content
from blackjack_tui.tower.offers import next_doors
from blackjack_tui.tower.twists import rules_with
from tests.helpers import timeline_of
from tests.tower import climbers
from tests.tower.climbers import Climber, new_climb

TOWER, LEVELS = content().tower, len(content().levels)
TWISTS = (*content().wares, *content().dealers)
FIRST_SHOP = new_climb(0).climb
seeds, levels = st.integers(0, 10**6), st.integers(1, LEVELS)


def the_largest(climb):
    return climb.bets[-1]


def at_a_hand(game):
    return Climber().play(game, until=lambda _: game.view.turn)


def worst(view, _climb=None):
    return advise(view).ranked[-1]


def test_there_is_enough_of_everything_and_each_is_one_sentence():
    charms = [ware for ware in content().wares if ware.is_charm]
    assert len(charms) >= 30 and len(content().dealers) >= 12 and LEVELS > 5
    assert len({each.key for each in TWISTS}) == len({each.name for each in TWISTS}) == len(TWISTS)
    assert [t.key for t in TWISTS if t.says.count(".") != 1 or not t.says.endswith(".")] == []
    assert [each.key for each in (*charms, *content().dealers) if not each.short] == []
    named = {key for ware in content().wares for key in ware.goes_with}
    assert named <= {charm.key for charm in charms}


@pytest.mark.parametrize("twist", TWISTS, ids=lambda twist: twist.key)
def test_each_twist_can_be_played_and_changes_the_game(twist):
    assert rules_with(TOWER, [twist]) not in (None, rules_with(TOWER, []))


@settings(max_examples=8)
@given(seeds, levels)
def test_perfect_moves_reach_the_top_whatever_the_cards(seed, level):
    game = Climber(bets=the_largest).play(new_climb(seed, level), seed=seed)
    climb, events = game.climb, [event for event, _ in timeline_of(game).events()]
    assert (climb.over, climb.hearts, climb.cleared) == ("won", TOWER.hearts, climb.floors)
    assert game.view.round == climb.floors * TOWER.hands
    assert [door.host.boss for door in climb.path] == [False] * (climb.floors - 1) + [True]
    assert {len(door.dealers) for door in climb.path} == {climb.level.twists}
    assert len(climb.charms) <= TOWER.most_charms
    assert {event.source for event in events if isinstance(event, Shuffled)} == {"shoe"}
    assert not any(isinstance(event, GameEnded) for event in events)


@settings(max_examples=25)
@given(seeds, levels)
def test_a_heart_goes_for_a_blunder_and_for_nothing_else(seed, level):
    random, game = Random(seed), new_climb(seed, level)

    def unsteadily(view, climb):
        slips = random.random() < (0.3 if climb.is_wild else 0.03)
        return random.choice(view.legal) if slips else advise(view).best

    while not (before := game.climb).over:
        view, command = game.view, Climber(unsteadily).next_command(game, random)
        game.play(command)
        values = advise(view).values if view.turn else {}
        cost = max(values.values()) - values[command.move] if values else 0
        limit = before.level.blunder
        if values and any(ware.shelf == "wild" for ware in before.owned):
            limit = max(limit, round(before.level.wild_blunder * (1 + max(values.values())), 2))
        assert before.hearts - game.climb.hearts == (cost >= limit)
        assert not values or game.last_verdict.cost == pytest.approx(cost, abs=1e-8)
    assert (before.over == "lost") == (before.hearts == 0)
    assert (game.view.phase, game.view.legal) == ("over", ())
    assert len(game.history().ending().blunders) == TOWER.hearts - before.hearts


@given(st.integers(100 * TOWER.broke, 10**12))
def test_the_largest_bet_and_every_hint_leave_enough_to_split_and_double(cents):
    climb = structs.replace(FIRST_SHOP, chips=cents)
    hints = max(level.hints for level in content().levels) * climb.hint_price
    assert cents - 4 * climb.bets[-1] - hints >= 100
    assert list(climb.bets) == sorted(set(climb.bets))


@settings(max_examples=40)
@given(st.lists(st.sampled_from(TWISTS), max_size=6, unique_by=lambda twist: twist.key))
def test_no_deck_can_run_dry(twists):
    """The longest round is two hands and the dealer's, each drawing small cards to its limit."""
    if rules := rules_with(TOWER, twists):
        left = sorted(map(value, rules.shoe_cards))[: len(rules.shoe_cards) - max(rules.cut - 1, 0)]
        assert sum(left[:-3]) + min(left[-3:]) > 20 + 20 + 16


def test_no_twist_at_a_door_is_idle_or_undoes_a_charm():
    wares = {ware.key: ware for ware in content().wares}
    owned = (wares["crown"], wares["x-ray-glasses"])
    doors = set()
    for held, floor, seed in product(((), owned), (4, 7), range(60)):
        climb = structs.replace(new_climb(0, 2).climb, owned=held, floor=floor)
        shown = next_doors(climb, seed).doors
        assert [len(door) for door in shown] == [2, 2]
        assert not held or {"magpie", "penguin", "bat", "owl"}.isdisjoint(chain(*shown))
        doors |= set(map(frozenset, shown))
    idle = [
        *product(("magpie", "penguin", "bat"), ("raccoon", "dragon", "yeti")),
        *[
            ("magpie", "penguin"),
            ("bat", "penguin"),
            ("bear", "raccoon"),
            ("bear", "yeti"),
            ("fox", "kraken"),
        ],
    ]
    assert len(doors) > 80
    assert [pair for pair in idle if frozenset(pair) in doors] == []


def test_a_broke_climber_is_staked_again(rebalance):
    rebalance(broke=290, staked=400)
    game = Climber().play(new_climb(1), until=lambda climb: climb.just_staked)
    climb = game.climb
    assert (climb.chips, climb.hearts, climb.over) == (40_000, TOWER.hearts, None)
    assert "stakes you $1" in words.staked_told(climb)


def test_a_climb_that_ends_in_mid_hand_gives_the_stake_back(rebalance):
    rebalance(hearts=1)
    for seed in range(50):
        game = Climber(lambda *_: Move.HIT).play(new_climb(seed))
        if game.view.seat.outcome is None:
            before = timeline_of(game).checkpoint(game.view.round - 1).state
            assert game.climb.chips == game.view.seat.balance == before.fortune
            return
    pytest.fail("no climb ended in mid-hand")


def test_offers_come_first_and_bets_are_of_three_sizes():
    game = new_climb(1)
    for command, refusal in [
        ("deal", "Choose first"),
        ("take 4", "Take 1, 2 or 3"),
        ("take 0", "Take"),
    ]:
        with pytest.raises(IllegalMove, match=refusal):
            game.play(command)
    assert [offer.price for offer in game.climb.offers] == [0, 0, 0]
    game.play("skip")
    first_door = game.climb.offers[0]
    game.play("skip")
    assert (game.climb.owned, game.climb.door, game.climb.bets) == (
        (),
        first_door,
        (1500, 3000, 6000),
    )
    for command, refusal in [("deal 20", r"Bet \$15, \$30 or \$60"), ("take 1", "Nothing is on")]:
        with pytest.raises(IllegalMove, match=refusal):
            game.play(command)
    assert game.play("deal").seat.bet == 1500
    with pytest.raises(IllegalMove, match="no undo"):
        game.undo()


def test_a_ware_is_paid_for_and_changes_the_table():
    game = Climber().play(new_climb(2), until=lambda climb: climb.shopping and climb.cleared)
    before = game.climb
    game.play("take 1")
    offer, after = before.offers[0], game.climb
    assert (after.chips, after.owned[-1]) == (before.chips - offer.price, offer.ware)
    assert offer.price == in_round_figures(offer.ware.price * max(100, before.chips // 300))
    assert game.view.rules == rules_with(TOWER, after.owned) != rules_with(TOWER, before.owned)


def test_a_ware_that_is_too_dear_is_refused(rebalance):
    rebalance(wares=tuple(structs.replace(ware, price=10**6) for ware in content().wares))
    game = Climber().play(new_climb(2), until=lambda climb: climb.shopping and climb.cleared)
    with pytest.raises(IllegalMove, match=r"costs \$\d,\d00,000, and you have"):
        game.play("take 1")


def test_with_no_room_a_charm_replaces_the_cheapest(rebalance):
    rebalance(most_charms=2, hands=1, shops=(("wild",), ("rule",), ("plain",), ("wild",)))
    game = new_climb(3)
    Climber().play(game, until=lambda climb: climb.shopping and climb.cleared == 2)
    (wild, rule), [offer] = game.climb.charms, game.climb.offers
    assert offer.says.endswith(f"It replaces your {rule.name}.")
    game.play("take 1")
    assert game.climb.charms == (wild, offer.ware)
    assert game.view.rules == rules_with(TOWER, [wild, offer.ware])


def test_the_player_may_choose_which_charm_makes_room(rebalance, log):
    rebalance(most_charms=2, hands=1, shops=(("wild",), ("rule",), ("plain",), ("wild",)))
    with new_climb(3, log=log) as game:
        with pytest.raises(IllegalMove, match="no charm need go"):
            game.play("take 1 drop 1")
        Climber().play(game, until=lambda climb: climb.shopping and climb.cleared == 2)
        (_, rule), [offer] = game.climb.charms, game.climb.offers
        with pytest.raises(IllegalMove, match="from 1 to 2"):
            game.play("take 1 drop 3")
        game.play("take 1 drop 1")
    assert verify(log).timeline.climb.charms == game.climb.charms == (rule, offer.ware)


def test_a_wild_hands_blunder_is_told_with_its_figures_and_its_card():
    rules = structs.replace(rules_with(TOWER, []), bonuses="ace-x4, twenty-one-x5")
    view = pose(rules, ["KS", "QS"], "3H", bet=10_000)
    assert figures.pays_after_a_card(view) == [20, *[0] * 9]
    assert words.why_best(view, Move.DOUBLE) == "An ace (4 of 49 cards) would pay ×20."
    told = words.blunder_told(judge(view, Move.STAND, PERFECT))
    assert re.search(r"On average: \w+ \+\$[\d.]+, Stand \+\$[\d.]+\.", told)


def test_hints_are_bought_once_for_a_choice_and_run_out():
    game = at_a_hand(new_climb(5))
    for left in reversed(range(game.climb.level.hints)):
        before = game.climb
        assert (
            game.hint() == game.hint() == {m.value: v for m, v in advise(game.view).values.items()}
        )
        assert (game.climb.chips, game.climb.hints_left) == (before.chips - before.hint_price, left)
        game.play(advise(game.view).best.value)
        at_a_hand(game)
    with pytest.raises(IllegalMove, match="no hints left on this floor"):
        game.hint()
    with pytest.raises(IllegalMove, match="no hints at this level"):
        at_a_hand(new_climb(5, LEVELS)).hint()


def test_a_shops_figures_are_the_edges_that_follow():
    game = new_climb(4)
    worth = figures.worth_of(game.climb, game.climb.shop)
    game.play("take 2")
    assert worth.gains[1] > 0
    assert figures.next_hands_edge(game.view) == pytest.approx(worth.before + worth.gains[1])
    assert worth.before == pytest.approx(edge_off_the_top(rules_with(TOWER, [])))


def test_the_meter_follows_the_cards_that_are_left():
    game = Climber().play(new_climb(4), until=lambda climb: climb.round == 2)
    Climber().play(game, until=lambda _: not game.view.in_round)
    rules, left = game.view.rules, timeline_of(game).state.order.split()[-game.view.shoe.left :]
    assert Counter(map(value, left)) == +Counter(
        dict(enumerate(figures.cards_to_come(game.view), 1))
    )
    just_these = Rules(**structs.asdict(rules) | {"pack": pack_of(left)})
    assert figures.next_hands_edge(game.view) == pytest.approx(edge_off_the_top(just_these))


@pytest.mark.parametrize(
    ("bonuses", "tip"),
    [
        ("sixteen-or-less-x3", "Stand on 12 to 16 against anything but an ace"),
        ("five-cards-x10", "With 4 cards, always hit 12 to 18"),
    ],
)
def test_tips_are_read_off_the_solver(bonuses, tip):
    rules = structs.replace(rules_with(TOWER, []), bonuses=bonuses)
    assert figures.tips(structs.replace(FIRST_SHOP, rules=rules))[0] == tip


def test_a_blunder_is_explained_in_a_line():
    game = Climber(worst).play(new_climb(1), until=lambda climb: climb.blunders)
    told = words.verdict_told(game.climb, game.last_verdict)
    assert told.startswith(f"Blunder! Better: {game.last_verdict.best} ")


def test_a_slip_is_told_in_few_words():
    view = pose(rules_with(TOWER, []), ["KS", "2S"], "3H", bet=10_000)
    told = words.verdict_told(FIRST_SHOP, judge(view, Move.STAND, PERFECT))
    assert re.fullmatch(r"A slip: Hit was \$\d\.\d\d better", told)


def test_copying_the_dealer_does_not_last():
    climbs = (Climber(climbers.like_the_dealer).play(new_climb(seed)).climb for seed in range(10))
    assert {climb.over for climb in climbs} == {"lost"}


@pytest.mark.parametrize(
    "text",
    [
        "2C-48213",
        " 2c - 48213.",
        "2c48213",
        "2C\u201348213",
        "The Tower: level 2, 7 floors, $1,200. Try my climb: 2C-48213",
        "try 2c-48213!",
        "_2C-48213_",
        "试试2C-48213",
        "room 9B-12: 2C-48213, yes, 2C-48213",
    ],
)
def test_a_code_is_read_as_people_type_it(text):
    assert (parse_code(text), str(parse_code(text))) == (Code(2, 3, 48213), "2C-48213")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "48213",
        "2C",
        "9A-1",
        "1Z-1",
        "1A-" + "9" * 5000,
        "BJ1-2C-4821-3AAA",
        "1A-48,213",
        "1A-11 2A-48213",
        "1A-11, try 2A-48,213",
        "Try 1A-48\n213",
        "1A-48.213",
        "Try 1A-48 213",
        "I beat 1A-11, try 2A-48213",
        " " * 995 + "1A-48213",
    ],
)
def test_a_bad_code_is_refused(text):
    with pytest.raises(InvalidInput, match=r"code|no climb"):
        parse_code(text)


def test_other_games_have_no_offers():
    with pytest.raises(IllegalMove, match="offers are made in the Tower"):
        Game.new().play("take 1")
