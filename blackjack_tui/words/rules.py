"""A table's rules in words, always made from the live rules."""

import re
from fractions import Fraction

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.payouts import INSURANCE_COSTS, INSURANCE_PAYS, SURRENDER_LOSES
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.text import counted


def share_name(share: Fraction) -> str:
    return {Fraction(1, 2): "half", Fraction(1, 3): "a third"}.get(share, str(share))


SURRENDER_SHARE = share_name(SURRENDER_LOSES)
INSURANCE_SHARE = share_name(INSURANCE_COSTS)
INSURANCE_ODDS = f"{INSURANCE_PAYS} to 1"

LABELS = {
    "decks": "Decks",
    "penetration": "Shuffle when dealt",
    "hit_soft_17": "Dealer hits soft 17",
    "dealer_draws": "Dealer draws",
    "hole_card": "Hole card",
    "naturals": "Blackjack beats 21",
    "blackjack_pays": "Blackjack pays",
    "double_on": "Double on",
    "double_after_split": "Double after split",
    "max_hands": "Most split hands",
    "resplit_aces": "Split aces again",
    "hit_split_aces": "Hit split aces",
    "surrender": "Surrender",
    "insurance": "Insurance",
    "stand_on_21": "21 stands by itself",
    "betting": "Betting",
    "min_bet": "Smallest bet",
    "max_bet": "Largest bet",
    "bankroll": "Starting money",
    "layers": "Costume layers",
    "layer_price": "Price of a layer",
    "dealer_bankroll": "Dealer's money",
    "rounds": "Rounds in a game",
    "face_down": "Dealt face down",
    "burn": "Burn cards",
    "charlie": "Charlie",
    "original_bets_only": "Lose first bet only",
    "spots": "Spots for a player",
    "side_bets": "Side bets",
}
_DOLLARS = ("min_bet", "max_bet", "bankroll", "layer_price", "dealer_bankroll")
_AT_ZERO = {
    "decks": "endless",
    "penetration": "each round",
    "max_bet": "no limit",
    "layers": "none",
    "rounds": "no limit",
    "burn": "none",
    "charlie": "none",
}

EXPLANATIONS = {
    "decks": "Decks in the shoe. 0 is an endless deck, where every draw has the same chances.",
    "penetration": "How much of the shoe is dealt before a shuffle. 0 shuffles every round.",
    "hit_soft_17": "Whether the dealer draws on a 17 that counts an ace as 11.",
    "dealer_draws": "To 17, as in a casino; or to match you: until level, ahead, or bust.",
    "hole_card": "Peek: checked for blackjack at once. No peek: not checked. None: dealt last.",
    "naturals": "Whether 21 in the first two cards is a blackjack, which beats any other 21.",
    "blackjack_pays": "What a blackjack wins for each dollar bet.",
    "double_on": "The two-card hands that may double. The ranges mean hard totals.",
    "double_after_split": "Whether a hand that came from a split may double.",
    "max_hands": "How many hands a player may split into. 1 is no splitting.",
    "resplit_aces": "Whether split aces may be split again.",
    "hit_split_aces": "Whether split aces play on as usual, instead of taking one card each.",
    "surrender": f"Give up {SURRENDER_SHARE} the bet. Late needs a peek. Early ten bars an ace.",
    "insurance": f"A side bet against an ace: it pays {INSURANCE_ODDS} on a dealer's blackjack.",
    "stand_on_21": "Whether a hand of 21 stands by itself, or you are still asked.",
    "betting": "Without betting there is no money, only a tally of wins, losses and ties.",
    "min_bet": "The smallest bet, in dollars.",
    "max_bet": "The largest bet, in dollars. 0 is no limit.",
    "bankroll": "What each seat starts with, in dollars.",
    "layers": "Layers in the robot dealer's costume, which it sells when broke. 0 is none.",
    "layer_price": "What the dealer gets for a layer, and pays to buy it back.",
    "dealer_bankroll": "What a dealer with a costume starts with, in dollars.",
    "rounds": "The game is over after this many rounds. 0 is never.",
    "face_down": "Whether each player's first two cards are dealt face down, and held in the hand.",
    "burn": "Cards that go to the discards unseen after each shuffle.",
    "charlie": "A hand of this many cards that is not bust wins, unless the dealer has blackjack.",
    "original_bets_only": "Whether doubles and splits come back when a blackjack is found late.",
    "spots": "How many hands one person may bet on in a round, all from one purse.",
    "side_bets": "Extra bets on the first cards: any of pairs, 21+3 and lucky-ladies.",
}


def plain_value(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        short = ", ".join(kind.removeprefix("lucky-") for kind in value)
        return "all three" if value == SIDE_BETS else short or "none"
    if value == 0:
        return _AT_ZERO[key]
    if isinstance(value, int | float):
        return (
            money(int(value) * DOLLAR)
            if key in _DOLLARS
            else f"{value:.0%}"
            if key == "penetration"
            else str(value)
        )
    return re.sub(r"(?<=\d)[:-](?=\d)", " to ", str(value)).replace("-", " ")


def with_labels(sentence: str) -> str:
    """The sentence with labels in place of rule keys, for someone who sees only those."""

    def setting(found: re.Match[str]) -> str:
        value = {"true": "yes", "false": "no"}.get(found[2], found[2].replace("-", " "))
        return f"{LABELS[found[1]]} “{value}”"

    keys = "|".join(LABELS)
    sentence = re.sub(rf"\b({keys}) = ([\w-]+)", setting, sentence)
    return re.sub(rf"\b(?:^(?:{keys})|\w+_\w+)\b", lambda key: LABELS.get(key[0], key[0]), sentence)


def decks(rules: Rules) -> str:
    return "endless deck" if rules.endless else counted(rules.decks, "deck")


def natural_odds(rules: Rules) -> str:
    return rules.blackjack_pays.replace(":", " to ")


def limits(rules: Rules) -> str:
    if rules.flat_bets:
        return f"{money(rules.minimum)} a hand"
    top = f"to {money(rules.max_bet * DOLLAR)}" if rules.max_bet else "and up"
    return f"{money(rules.minimum)} {top}"


def main_rules(rules: Rules) -> list[str]:
    """What a casino prints on the felt."""
    printed = []
    if not rules.naturals:
        printed.append("closest to 21 wins")
    elif rules.betting:
        printed.append(f"blackjack pays {natural_odds(rules)}")
    if rules.dealer_draws == "to-match":
        printed.append("dealer draws to match you")
    else:
        printed.append("dealer hits soft 17" if rules.hit_soft_17 else "dealer stands on all 17s")
    return printed


def main_rules_in_capitals(rules: Rules) -> list[str]:
    return [rule.upper().replace("17S", "17s") for rule in main_rules(rules)]


def small_print(rules: Rules) -> list[str]:
    printed = [f"{rules.charlie} cards win"] if rules.charlie else []
    if rules.hole_card != "peek" and rules.naturals:
        printed.append("no hole card" if rules.hole_card == "none" else "no peek")
    if rules.original_bets_only:
        printed.append("original bets only")
    doubling = {"any": "double any two", "none": "no double"}
    printed.append(doubling.get(rules.double_on, f"double {rules.double_on}"))
    printed.append(f"split to {rules.max_hands} hands" if rules.max_hands > 1 else "no split")
    if rules.surrender == "early-ten":
        printed.append("early surrender, not against an ace")
    elif rules.surrender != "none":
        printed.append(f"{rules.surrender} surrender")
    if rules.max_hands > 1 and rules.double_on != "none" and not rules.double_after_split:
        printed.append("no double after split")
    if rules.insurance and rules.betting:
        printed.append(f"insurance {INSURANCE_ODDS}")
    if rules.face_down:
        printed.append("dealt face down")
    if rules.burn:
        printed.append(counted(rules.burn, "burn card"))
    if rules.spots > 1:
        printed.append(f"up to {rules.spots} spots")
    if rules.side_bets:
        printed.append(counted(len(rules.side_bets), "side bet"))
    return printed


def differences(rules: Rules, usual: Rules) -> list[str]:
    """What is to be said of these rules to someone who expects the usual ones."""
    said, expected = ([decks(r), *main_rules(r), *small_print(r)] for r in (rules, usual))
    if rules.surrender == "none" != usual.surrender:
        said.append("no surrender")
    if rules.double_after_split and "no double after split" in expected:
        said.append("double after split")
    if rules.peeks and not usual.peeks:
        said.append("dealer peeks")
    return [rule for rule in said if rule not in expected]


def summary(rules: Rules) -> str:
    return ", ".join([decks(rules), *main_rules(rules), *small_print(rules)]).capitalize()


# The rules by subject, in the order in which they are edited.
GROUPS = {
    "Dealing": (
        *("decks", "penetration", "burn", "face_down"),
        *("hit_soft_17", "dealer_draws", "hole_card", "original_bets_only"),
    ),
    "Moves": (
        *("double_on", "double_after_split", "max_hands", "resplit_aces", "hit_split_aces"),
        *("surrender", "insurance", "stand_on_21"),
    ),
    "Money": (
        *("betting", "min_bet", "max_bet", "bankroll"),
        *("naturals", "blackjack_pays", "spots", "side_bets"),
    ),
    "Extras": ("charlie", "rounds", "layers", "layer_price", "dealer_bankroll"),
}
