"""A rule must be known to the odds and the kernel, or be shown to make no difference."""

import pytest
from msgspec import structs

from blackjack_tui.engine.hands import Hand
from blackjack_tui.engine.payouts import ENDS, finish_of, pay
from blackjack_tui.engine.rules import CHOICES, KINDS, PARTS, RANGES, Rules
from blackjack_tui.odds import known_rules
from blackjack_tui.odds.off_the_top import solve_column
from blackjack_tui.simulation import on_kernel
from blackjack_tui.simulation.trial import Trial
from tests.helpers import PUBLISHED_HI_LO

KNOWN_TO_THE_ODDS = (
    "decks",
    "hit_soft_17",
    "dealer_draws",
    "hole_card",
    "naturals",
    "blackjack_pays",
    "double_on",
    "double_after_split",
    "max_hands",
    "resplit_aces",
    "hit_split_aces",
    "surrender",
    "stand_on_21",
    "charlie",
    "original_bets_only",
    *PARTS,
)

# The rules that the kernel plays by, itself or through its table of moves.
KNOWN_TO_THE_KERNEL = (
    "decks",
    "penetration",
    "hit_soft_17",
    "dealer_draws",
    "hole_card",
    "naturals",
    "blackjack_pays",
    "double_on",
    "double_after_split",
    "max_hands",
    "resplit_aces",
    "hit_split_aces",
    "surrender",
    "insurance",
    "stand_on_21",
    "burn",
    "charlie",
    "original_bets_only",
    "face_down",
    "spots",
    "side_bets",
    *PARTS,
)

# A simulation has unlimited funds, no costume and no last round.
NOTHING_TO_THE_KERNEL = (
    "betting",
    "min_bet",
    "max_bet",
    "bankroll",
    "layers",
    "layer_price",
    "dealer_bankroll",
    "rounds",
)

# Every rule can make a difference here.
BASE = Rules(decks=1, hit_split_aces=True, surrender="none")


def changed(key):
    if named := {"side_bets": ("pairs",), "pack": "spanish", "bonuses": "spanish"}.get(key):
        return structs.replace(BASE, **{key: named})
    options = CHOICES.get(key) or RANGES.get(key) or (False, True)
    value = next(option for option in options if option != getattr(BASE, key))
    return structs.replace(base_for(key), **{key: value})


def base_for(key):
    return structs.replace(BASE, hole_card="none") if key == "original_bets_only" else BASE


@pytest.mark.parametrize(
    "listed",
    [KNOWN_TO_THE_ODDS + known_rules.WITHOUT_EFFECT, KNOWN_TO_THE_KERNEL + NOTHING_TO_THE_KERNEL],
    ids=["odds", "kernel"],
)
def test_no_rule_is_left_out(listed):
    assert sorted(listed) == sorted(KINDS)


@pytest.mark.parametrize("key", [key for key in KINDS if key != "stand_on_21"])
def test_the_odds_move_with_just_the_rules_that_they_know(key):
    """Standing on 21 is always best off the top, so that rule shows only in a hand's values."""
    same = all(solve_column(changed(key), up) == solve_column(base_for(key), up) for up in (1, 6))
    assert same == (key in known_rules.WITHOUT_EFFECT)


@pytest.mark.parametrize("key", KINDS)
def test_tables_that_share_a_pay_table_pay_alike(key):
    def paid(rules):
        hands = (Hand(tuple(cards)) for cards in ("AT", "T8", "T65", "678", "22334"))
        return [pay(rules, finish_of(rules, hand), end) for hand in hands for end in range(ENDS)]

    assert paid(known_rules.as_hands_are_paid(changed(key))) == paid(changed(key))


@pytest.mark.parametrize("key", ["penetration", "insurance", "betting", "min_bet", "layers"])
@pytest.mark.xdist_group("kernel")
def test_the_kernel_moves_with_just_the_rules_that_it_knows(key):
    def tally(rules):
        return (
            on_kernel.KernelDealer(Trial(rules, 1, 1, PUBLISHED_HI_LO.at(rules)))
            .play(1, 5000)
            .rounds
        )

    assert (tally(changed(key)) == tally(BASE)).all() == (key in NOTHING_TO_THE_KERNEL)
