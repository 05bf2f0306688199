from collections import Counter
from itertools import permutations

import pytest

from blackjack_tui import InvalidInput
from blackjack_tui.engine.cards import PACK
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import arrange, endless_card, shuffled
from blackjack_tui.notation.cards import parse_cards


def assert_uniform(seen, outcomes):
    """Chi-squared, within four standard deviations of its mean."""
    expected = seen.total() / len(outcomes)
    statistic = sum((seen[outcome] - expected) ** 2 / expected for outcome in outcomes)
    freedom = len(outcomes) - 1
    assert abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


def test_every_order_of_a_small_pack_is_equally_likely():
    seen = Counter(tuple(shuffled(PACK[:5], seed, 0)) for seed in range(12_000))
    assert_uniform(seen, list(permutations(PACK[:5])))


def test_every_card_is_equally_likely_in_every_place():
    seen = Counter(pair for n in range(2_000) for pair in enumerate(shuffled(PACK, 7, n)))
    assert_uniform(seen, [(place, card) for place in range(52) for card in PACK])


def test_the_endless_deck_is_uniform_and_has_no_memory():
    cards = [endless_card(PACK, 3, position) for position in range(40_000)]
    assert_uniform(Counter(cards), PACK)
    ranks = [card[0] for card in cards]
    pairs = Counter(zip(ranks[::2], ranks[1::2], strict=True))
    assert_uniform(pairs, [(a, b) for a in set(ranks) for b in set(ranks)])


def test_cards_as_people_type_them():
    assert parse_cards("as, 10h t♥ 7 K♣️") == ("AS", "TH", "TH", "7", "KC")
    with pytest.raises(InvalidInput, match="'1S' is not a card"):
        parse_cards("1S")


def test_a_card_without_a_suit_leaves_the_named_ones_alone():
    assert arrange(("8", "8S", "8"), Rules(decks=1)) == ("8H", "8S", "8D")
    for too_many in (("8S", "8S"), ("8",) * 5):
        with pytest.raises(InvalidInput, match="Too many"):
            arrange(too_many, Rules(decks=1))
