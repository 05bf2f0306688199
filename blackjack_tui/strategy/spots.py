"""The risk of several spots, which tend to win and lose together since they face one dealer."""

from collections.abc import Sequence

# Of two spots' results.
CORRELATION = 0.37


def joint_square(bets: Sequence[float]) -> float:
    """These bets' variance in one round, as a multiple of that of one bet of 1."""
    apart = sum(bet**2 for bet in bets)
    return apart + CORRELATION * (sum(bets) ** 2 - apart)


def as_one_bet(bets: Sequence[int]) -> float:
    """The one bet that runs the same risk of ruin as these do together."""
    return joint_square(bets) / sum(bets) if any(bets) else 0
