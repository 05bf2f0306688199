"""How to play under one table's rules, in short chapters, for someone who has never played."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.engine.cards import FACE_DOWN, RANKS
from blackjack_tui.engine.commands import Move
from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.payouts import natural_pays, share_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counts import why_no_count
from blackjack_tui.text import counted, listed
from blackjack_tui.words.bonuses import bonus_example, bonus_odds, bonus_pays
from blackjack_tui.words.cards import rank_label
from blackjack_tui.words.moves import RESCUE, move_name
from blackjack_tui.words.rule_book import (
    INSURANCE_ODDS,
    INSURANCE_SHARE,
    SURRENDER_SHARE,
    free_totals,
)
from blackjack_tui.words.rules import limits, twists, what_is_new
from blackjack_tui.words.side_bets import NAMES, WON_BY, odds_of, side_edge

_FACE_DOWN = (
    "The first two are dealt **face down**, so you do not see a bot's. They are turned over on a "
    "bust, a double, a split, a surrender or a blackjack, and at the end."
)
# Cards that win each side bet, and what their caption adds to its name.
_SIDE_BET_CARDS = {
    "pairs": ("8H 8D", ""),
    "21+3": ("5C 6C 7C", ""),
    "lucky-ladies": ("QH QH", ""),
    "match-the-dealer": ("9H 4C", "'s 9"),
}
_TOKENS = (
    "A free move puts down a gold **token** in place of your money. If the hand wins, the token "
    "wins as much as your bet. If not, it costs you nothing."
)
KEY_PLAYS = "The plays that matter most"
_SPOTS = (
    "You may play up to {} **spots**: click the empty circle. Each is a hand with a bet of its "
    "own, from your one purse. Clear a spot's bet to give it up."
)


class Example(NamedTuple):
    """Some cards and their caption. One that is `lit` stands out from those beside it."""

    cards: Sequence[str]
    caption: str
    lit: bool = False


class Point(NamedTuple):
    """A short paragraph, perhaps about a move. A new word stands between double stars.

    The move has its usual name, unless it is given a `label`.
    """

    text: str
    move: Move | None = None
    label: str = ""


class Chapter(NamedTuple):
    title: str
    points: Sequence[Point]
    examples: Sequence[Example] = ()


def _example(cards: str, caption: str, *, lit: bool = False) -> Example:
    return Example(cards.split(), caption, lit)


def _chapter(title: str, texts: Sequence[str], *examples: Example) -> Chapter:
    return Chapter(title, list(map(Point, texts)), examples)


def charlie_example(rules: Rules) -> Example:
    cards = ("2H", "3S", "2C", "4D", "AS", "3H", "AD", "2S", "AC", "AH")[: rules.charlie]
    return Example(cards, f"{rules.charlie} cards, no bust: a win", True)


def twist_examples(rules: Rules) -> list[Example]:
    """Hands that show what is different at this table."""
    shown = [
        (rules.exposed, _example("KD 6C", "Dealer has 16", lit=True)),
        (rules.free_double != "none", _example("6S 5H", "Free double", lit=True)),
        (rules.push_22, _example("KC 6D 6H", "Dealer's 22 ties")),
        (rules.free_split, _example("8C 8D", "Free split", lit=True)),
        (rules.ties == "lose", _example("QH 8S", "18 loses to 18")),
        (rules.charlie, charlie_example(rules)),
        (rules.twenty_one_wins, _example("KS 5D 6C", "21 always wins")),
    ]
    bonuses = (
        Example(cards, bonus_pays(bonus), True)
        for bonus in rules.bonus_lines
        if (cards := bonus_example(bonus, rules.pack))
    )
    bonus = sorted(bonuses, key=lambda example: len(example.cards))[:1]
    return [*bonus, *(example for applies, example in shown if applies)]


def _new_here(rules: Rules, plays: Sequence[str]) -> Chapter:
    texts = what_is_new(rules)
    if plays:
        texts.append(f"**{KEY_PLAYS}:** {' '.join(f'{play}.' for play in plays)}")
    return _chapter("New here", texts, *twist_examples(rules))


def how_to_play(rules: Rules, plays: Sequence[str] = ()) -> list[Chapter]:
    """The chapters. At a table with twists the first tells those, and its key `plays`."""
    second, shows = "" if rules.hole_card == "none" else FACE_DOWN, "Dealer shows 9"
    if rules.exposed:
        second, shows = "7C", "Dealer has 16"
    ten = "T" if any(card[0] == "T" for card in rules.pack_cards) else "J"
    draws = _example("9D 7C 3S", "16 draws: 19")
    if rules.dealer_draws == "to-match":
        draws = _example("9D 7C 3S", "Behind you, so draws")
    natural = [_example("AS KH", "Blackjack!", lit=True)] if rules.naturals else []
    chapters = [
        *([_new_here(rules, plays)] if twists(rules) else []),
        _aim(rules, ten),
        _chapter(
            "Cards",
            _cards(rules),
            _example("7D", "7"),
            _example("KS", "10"),
            _example("AH", "11 or 1"),
            _example("AC 6H", "soft 17", lit=True),
        ),
        Chapter("Moves", _moves(rules), _examples_of_moves(rules)),
        _chapter("Dealer", _dealer(rules), _example(f"9D {second}", shows), draws),
        _chapter(
            "Winning",
            _winning(rules),
            *natural,
            _example("QD 9S", "19 beats 18", lit=not natural),
            _example(f"{ten}C 6D 8H", "24 is bust"),
        ),
    ]
    if rules.side_bets:
        winners = ((NAMES[kind], *_SIDE_BET_CARDS[kind]) for kind in rules.pay_tables)
        examples = (_example(cards, name + more) for name, cards, more in winners)
        chapters.append(_chapter("Side bets", _side_bets(rules), *examples))
    if rules.layers:
        chapters.append(
            _chapter("Costume", _costume(rules), _example("KD QS", "Win chips", lit=True))
        )
    return [
        *chapters,
        _chapter(
            "Edge",
            _house_edge(rules),
            _example(f"{ten}S 5H 9C", "You bust first, and lose", lit=True),
            _example("6D KC 8S", "Dealer busts too"),
        ),
        _counting(rules),
    ]


def _aim(rules: Rules, ten: str) -> Chapter:
    until = "level with you or ahead" if rules.dealer_draws == "to-match" else "it has 17 or more"
    points = [
        Point("**The aim**: get closer to 21 than the dealer, without going over."),
        Point("Take one more card. Over 21 is a **bust**, and loses.", Move.HIT),
        Point(f"Stop. The dealer then draws until {until}.", Move.STAND),
    ]
    examples = [_example("KS QH", "You: 20 wins", lit=True), _example(f"{ten}D 8C", "Dealer: 18")]
    if rules.dealer_draws == "to-match":
        examples[1] = _example(f"{ten}D 8C 6S", "Dealer: 24 is bust")
    return Chapter("Aim", points, examples)


def _cards(rules: Rules) -> list[str]:
    start = f"Bet {limits(rules)} in play money, then deal" if rules.betting else "Deal"
    burnt = counted(rules.burn, "card")
    return [
        "Number cards count their number. Jacks, queens and kings count 10.",
        "An ace counts 11, or 1 if 11 would bust. A hand with an ace at 11 is **soft**: "
        "one more card cannot bust it. Any other hand is **hard**.",
        *([_pack(rules)] if rules.pack != "standard" else []),
        f"{start}. You get two cards, and see {'both' if rules.exposed else 'one'} "
        "of the dealer's.",
        *([_SPOTS.format(rules.spots)] if rules.spots > 1 else []),
        *([_FACE_DOWN] if rules.face_down else []),
        *([f"Each shuffle **burns** {burnt}, put away unseen."] if rules.burn else []),
    ]


def _pack(rules: Rules) -> str:
    held = {card[0] for card in rules.pack_cards}
    missing = [f"{rank_label(rank)}s" for rank in RANKS if rank not in held]
    without = f", with no {listed(missing, 'or')}" if missing else ""
    return f"A **pack** here has {len(rules.pack_cards)} cards{without}."


def _examples_of_moves(rules: Rules) -> list[Example]:
    return [
        _example("5D 3C", "Low: hit"),
        _example("KH 9S", f"High: {move_name(rules, Move.STAND).lower()}"),
        *([_example("6S 5H", "11: double")] if rules.double_on != "none" else []),
        *([_example("8C 8D", "Two 8s: split")] if rules.max_hands > 1 else []),
    ]


def _moves(rules: Rules) -> list[Point]:
    by_itself = " A hand of 21 does so by itself." if rules.stand_on_21 else ""
    points = [
        Point("Take a card. Hit as often as you like.", Move.HIT),
        Point(f"Keep your hand.{by_itself}", Move.STAND),
    ]
    if rules.double_on != "none":
        points.append(Point(_doubling(rules), Move.DOUBLE))
    if rules.rescue:
        text = (
            f"After a double that is under 21, give the hand up and keep {SURRENDER_SHARE} of its "
            "money. Or stand, and play it out."
        )
        points.append(Point(text, Move.SURRENDER, RESCUE))
    if rules.max_hands > 1:
        aces = "play on as usual" if rules.hit_split_aces else "get one card each"
        again = "may" if rules.resplit_aces else "may not"
        text = (
            "Play two cards of equal value as two hands, with a bet on each, "
            f"up to {rules.max_hands} hands. Split aces {aces}, and {again} split again."
        )
        free = " Any pair but tens splits for **free**." * rules.free_split
        points.append(Point(text + free, Move.SPLIT))
    if rules.surrender != "none":
        unless = " Not against an ace." if rules.surrender == "early-ten" else ""
        text = f"Give up your first two cards, and {SURRENDER_SHARE} the bet.{unless}"
        points.append(Point(text, Move.SURRENDER))
    if rules.insurance:
        text = (
            f"When the dealer shows an ace, bet {INSURANCE_SHARE} as much again that the dealer "
            f"has blackjack. It pays {INSURANCE_ODDS}, and is rarely worth it."
        )
        points.append(Point(text, Move.INSURE))
    if rules.free_split or rules.free_double != "none":
        bold = " So a hand with only a token takes more risks: a tie wins it nothing."
        points.append(Point(_TOKENS + bold * rules.free_split))
    return points


def _doubling(rules: Rules) -> str:
    hands = "any two cards" if rules.double_on == "any" else f"a two-card hard {rules.double_on}"
    if rules.double_any_cards:
        hands = "any hand" if rules.double_on == "any" else f"a hard {rules.double_on}"
        hands += ", of however many cards"
    after = "" if rules.double_after_split else ", but not after a split"
    free = f" A two-card hard {free_totals(rules)} doubles for **free**."
    told = f"Double the bet for exactly one card. On {hands}{after}."
    return told + free * (rules.free_double != "none")


def _costume(rules: Rules) -> list[str]:
    return [
        f"The dealer starts with {money(rules.dealer_bankroll * DOLLAR)} and "
        f"{counted(rules.layers, 'layer')} of costume, and matches your bets, "
        "on credit if need be.",
        f"Short of a bet, it sells a layer for {money(rules.layer_price * DOLLAR)}. With money to "
        "spare, it buys layers back.",
        "**Win the last layer to win the game.**",
    ]


def _dealer(rules: Rules) -> list[str]:
    if rules.hole_card == "none":
        second = "The dealer's second card comes only after you have played."
    elif rules.exposed:
        second = "Both of the dealer's cards lie **face up** while you play."
    else:
        second = "The dealer's second card, the **hole card**, lies face down while you play."
    if rules.peeks:
        second += " Under an ace or a ten the dealer peeks, and a blackjack ends the round."
    elif rules.natural_comes_first:
        second += " If they are a blackjack, the round ends at once."
    elif rules.original_bets_only:
        second += " If it makes a blackjack, that takes only your opening bet."
    elif rules.naturals:
        second += " If it makes a blackjack, that takes your doubles and splits too."
    soft = "but draws on a soft 17" if rules.hit_soft_17 else "soft or hard"
    draws = f"Then the dealer draws on 16 or less, and stands from 17 up, {soft}."
    if rules.dealer_draws == "to-match":
        draws = "Then the dealer draws until level with you, ahead of you, or bust."
    tie = (
        "A dealer's **22** is no bust: it ties with every hand that is still in play. A hand that "
        "has already won or gone bust stays that way."
    )
    return [second, draws, *[tie] * rules.push_22]


def _winning(rules: Rules) -> list[str]:
    tie = "; a tie gives the bet back" if rules.ties == "push" else ""
    pays = f" A win pays as much as you bet{tie}." if rules.betting else ""
    pays += " **A tie loses.**" * (rules.ties == "lose")
    lines = [f"You win with the higher total, or if the dealer busts and you have not.{pays}"]
    if rules.naturals:
        prize = money(share_of(10 * DOLLAR, natural_pays(rules)))
        lines.append(
            "An ace and a ten-value card as your first two cards are a **blackjack**, which "
            "beats any other 21." + (f" It wins {prize} on a $10 bet." if rules.betting else "")
        )
        if rules.tied_naturals == "win":
            lines[-1] += " Yours beats the dealer's too."
        elif rules.ties == "lose":
            lines[-1] += " If the dealer has one too, that tie does not lose."
    unless = ", unless the dealer has blackjack" if rules.naturals else ""
    if rules.twenty_one_wins:
        late = "" if rules.natural_comes_first else unless
        lines.append(f"**Any 21** of yours wins, whatever the dealer draws{late}.")
    if rules.bonus_lines:
        lines.append(_bonuses(rules))
    if rules.charlie:
        lines.append(
            f"{rules.charlie} cards without a bust are a **Charlie**, which wins{unless}. "
            "So with many cards you hit more: the chart says how much."
        )
    if rules.betting:
        lines.append("The game ends when no player can make the smallest bet.")
    if rules.rounds:
        lines.append(f"This game is over after {counted(rules.rounds, 'round')}.")
    return lines


def _bonuses(rules: Rules) -> str:
    by_odds: dict[str, list[str]] = {}
    for bonus in reversed(rules.bonus_lines):
        by_odds.setdefault(bonus_odds(bonus), []).insert(0, bonus.name)
    pays = " ".join(f"**{odds}**: {listed(names, 'or')}." for odds, names in by_odds.items())
    doubled = any(bonus.outlives_a_double for bonus in rules.bonus_lines)
    if any(bonus.multiplies for bonus in rules.bonus_lines):
        pays += " Where a win earns several, they multiply."
    return f"Some wins pay a **bonus**{'' if doubled else ', unless you doubled'}. {pays}"


def _side_bets(rules: Rules) -> list[str]:
    lines = [
        "Beside your bet you may stake from $1 up to as much again on your first cards, whatever "
        "then becomes of the hand. You never have to, and they cost far more than the game does."
    ]
    for kind in rules.pay_tables:
        pays = "; ".join(
            f"{line.name.lower()} {odds_of(line)}" for line in rules.lines_of(kind).values()
        )
        lines.append(
            f"**{NAMES[kind]}** wins if {WON_BY[kind]}. It pays: {pays}. "
            f"Its house edge here is {side_edge(rules, kind)}."
        )
    return lines


def _house_edge(rules: Rules) -> list[str]:
    rest = "whole advantage. Blackjack's bonus, doubling and splitting win most of it back."
    if twists(rules):
        rest = "oldest advantage. Of this table's own rules, some add to it and some win it back."
    return [
        "You play first, and a bust loses at once, even if the dealer then busts too. That is the "
        f"house's {rest}",
        "What is left is the **house edge**: the share of each bet that basic strategy loses in "
        "the long run. At 0.5%, a hundred bets of $10 cost $5. Each table shows its own.",
        "**Basic strategy** is the best move for each hand. Each mistake adds to the edge, and no "
        "pattern of bets takes anything off it. Luck decides an evening; the edge, a year.",
    ]


def _counting(rules: Rules) -> Chapter:
    lines = [
        "Tens and aces favour you, and small cards the dealer. A counter keeps track of which have "
        "gone, and bets more when the cards left are good.",
        "In **Hi-Lo**, add 1 for each 2 to 6 that you see, and take 1 off for each ten or ace. "
        "That is the **running count**. Divided by the decks left, it is the **true count**.",
        "Each point of true count is worth about 0.5% to you. Even done perfectly, the gain is "
        "small and luck is large. The Tour teaches basic strategy first, and then this.",
    ]
    if rules.endless or not rules.penetration:
        lines.append("Here every round has a fresh shoe, so counting gains next to nothing.")
    if not rules.endless and (reason := why_no_count(rules)):
        return _chapter("Counting", [lines[0], reason])
    return _chapter(
        "Counting",
        lines,
        _example("2S 6H", "2 to 6: +1"),
        _example("7C 9D", "7 to 9: 0"),
        _example("KH AS", "10 to ace: -1"),
    )
