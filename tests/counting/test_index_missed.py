"""A slip names an index only where that index is about the move that was played."""

import pytest

from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.pose import pose
from blackjack_tui.engine.rules import Rules
from blackjack_tui.judging.judge import judge
from blackjack_tui.strategy.counts import HI_LO
from blackjack_tui.strategy.indices import published_indices
from blackjack_tui.strategy.strategies import ChartStrategy


@pytest.mark.parametrize(("move", "index"), [(Move.SPLIT, 5), (Move.DOUBLE, None)])
def test_the_index_for_splitting_tens_is_not_named_for_doubling_them(move, index):
    counter = ChartStrategy(HI_LO, published_indices(Rules()))
    assert judge(pose(Rules(), ["Q", "Q"], "6", []), move, counter).index_missed == index
