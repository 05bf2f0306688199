"""The rules that make no difference to the odds, or to pays. Tests hold every rule to this."""

from functools import lru_cache

from msgspec import structs

from blackjack_tui.engine.rules import Rules

# Money and other bets, what comes between rounds, and what is merely unseen.
# Insurance is valued wherever it is a legal move.
WITHOUT_EFFECT = (
    "penetration",
    "insurance",
    "betting",
    "min_bet",
    "max_bet",
    "bankroll",
    "layers",
    "layer_price",
    "dealer_bankroll",
    "rounds",
    "face_down",
    "burn",
    "spots",
    "side_bets",
)
# All that the pay table reads, and the rule that says on which totals a dealer can end.
_OF_THE_PAY_TABLE = (
    *("naturals", "blackjack_pays", "tied_naturals", "ties"),
    *("twenty_one_wins", "charlie", "bonuses", "dealer_draws"),
)


def as_the_odds_see(rules: Rules) -> Rules:
    """The same for all tables that share a chart and an edge."""
    return structs.replace(rules, **{key: getattr(Rules(), key) for key in WITHOUT_EFFECT})


def as_a_shoe_is_dealt(rules: Rules) -> Rules:
    """The same for all tables that also share their cut card, and what a counter can do there."""
    kept = {key: getattr(rules, key) for key in ("penetration", "burn", "insurance")}
    return structs.replace(as_the_odds_see(rules), **kept)


@lru_cache(maxsize=256)
def as_hands_are_paid(rules: Rules) -> Rules:
    """The same for all tables that share a pay table."""
    return Rules(**{key: getattr(rules, key) for key in _OF_THE_PAY_TABLE})
