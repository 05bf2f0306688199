"""How to play under one table's rules, in Markdown, for someone who has never played."""

from blackjack_tui.engine.money import DOLLAR, money
from blackjack_tui.engine.payouts import winnings
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import PAY_TABLES
from blackjack_tui.text import counted
from blackjack_tui.words.rules import INSURANCE_ODDS, INSURANCE_SHARE, SURRENDER_SHARE, limits
from blackjack_tui.words.side_bets import NAMES, WON_BY, side_edge

_FACE_DOWN = (
    "The first two are dealt **face down**, so you do not see a bot's. They are turned over on a "
    "bust, a double, a split, a surrender or a blackjack, and at the end."
)
_SPOTS = (
    "You may play up to {} **spots**: click the empty circle. Each is a hand with a bet of its "
    "own, from your one purse. Clear a spot's bet to give it up."
)


def how_to_play(rules: Rules) -> str:
    sections = {
        "The aim": _aim(rules),
        "Your moves": _moves(rules),
        "The dealer": _dealer(rules),
        "Winning": _winning(rules),
    }
    if rules.side_bets:
        sections["Side bets"] = _side_bets(rules)
    if rules.layers:
        sections["The costume"] = [
            f"The dealer starts with {money(rules.dealer_bankroll * DOLLAR)} and "
            f"{counted(rules.layers, 'layer')} of costume, and matches your bets, on credit if "
            f"need be. Short of a bet, it sells a layer for {money(rules.layer_price * DOLLAR)}; "
            "with money to spare, it buys layers back. Win the last layer to win the game."
        ]
    sections |= {"The house edge": _house_edge(), "Counting cards": _counting(rules)}
    return "\n\n".join(
        f"## {title}\n\n" + "\n".join(f"- {line}" for line in lines)
        for title, lines in sections.items()
    )


def _aim(rules: Rules) -> list[str]:
    start = f"Bet {limits(rules)} in play money, then deal" if rules.betting else "Deal"
    return [
        "Get closer to 21 than the dealer, without going over. Over 21 is a **bust**, and loses.",
        "Number cards count their number. Jacks, queens and kings count 10.",
        "An ace counts 11, or 1 if 11 would bust. A hand with an ace at 11 is **soft**: "
        "one more card cannot bust it. Any other hand is **hard**.",
        f"{start}. You get two cards, and see one of the dealer's.",
        *([_SPOTS.format(rules.spots)] if rules.spots > 1 else []),
        *([_FACE_DOWN] if rules.face_down else []),
        *(
            [f"Each shuffle **burns** {counted(rules.burn, 'card')}, put away unseen."]
            if rules.burn
            else []
        ),
    ]


def _moves(rules: Rules) -> list[str]:
    lines = [
        "**Hit**: take a card. Hit as often as you like.",
        f"**{'Stay' if rules.layers else 'Stand'}**: keep your hand."
        + (" A hand of 21 does so by itself." if rules.stand_on_21 else ""),
    ]
    if rules.double_on != "none":
        hands = (
            "any two cards" if rules.double_on == "any" else f"a two-card hard {rules.double_on}"
        )
        after = "" if rules.double_after_split else ", but not after a split"
        lines.append(f"**Double**: double the bet for exactly one card. On {hands}{after}.")
    if rules.max_hands > 1:
        aces = "play on as usual" if rules.hit_split_aces else "get one card each"
        again = "may" if rules.resplit_aces else "may not"
        lines.append(
            "**Split**: play two cards of equal value as two hands, with a bet on each, "
            f"up to {rules.max_hands} hands. Split aces {aces}, and {again} split again."
        )
    if rules.surrender != "none":
        unless = " Not against an ace." if rules.surrender == "early-ten" else ""
        lines.append(
            f"**Surrender**: give up your first two cards, and {SURRENDER_SHARE} the bet.{unless}"
        )
    if rules.insurance:
        lines.append(
            f"**Insurance**: when the dealer shows an ace, bet {INSURANCE_SHARE} as much again "
            f"that the dealer has blackjack. It pays {INSURANCE_ODDS}, and is rarely worth it."
        )
    return lines


def _dealer(rules: Rules) -> list[str]:
    if rules.hole_card == "none":
        second = "The dealer's second card comes only after you have played."
    else:
        second = "The dealer's second card, the **hole card**, lies face down while you play."
    if rules.peeks:
        second += " Under an ace or a ten the dealer peeks, and a blackjack ends the round."
    elif rules.original_bets_only:
        second += " If it makes a blackjack, that takes only your opening bet."
    elif rules.naturals:
        second += " If it makes a blackjack, that takes your doubles and splits too."
    if rules.dealer_draws == "to-match":
        return [second, "Then the dealer draws until level with you, ahead of you, or bust."]
    soft = "but draws on a soft 17" if rules.hit_soft_17 else "soft or hard"
    return [second, f"Then the dealer must draw to 16, and stands from 17 up, {soft}."]


def _winning(rules: Rules) -> list[str]:
    pays = " A win pays as much as you bet; a tie gives the bet back." if rules.betting else ""
    lines = [f"You win with the higher total, or if the dealer busts and you have not.{pays}"]
    if rules.naturals:
        prize = money(winnings(rules, "blackjack", 10 * DOLLAR))
        lines.append(
            "An ace and a ten-value card as your first two cards are a **blackjack**, which "
            "beats any other 21." + (f" It wins {prize} on a $10 bet." if rules.betting else "")
        )
    if rules.charlie:
        unless = ", unless the dealer has blackjack" if rules.naturals else ""
        lines.append(
            f"{rules.charlie} cards without a bust are a **Charlie**, which wins{unless}. "
            "So with many cards you hit more: the chart says how much."
        )
    if rules.betting:
        lines.append("The game ends when no player can make the smallest bet.")
    if rules.rounds:
        lines.append(f"This game is over after {counted(rules.rounds, 'round')}.")
    return lines


def _side_bets(rules: Rules) -> list[str]:
    lines = [
        "Beside your bet you may stake from $1 up to as much again on your first cards, whatever "
        "then becomes of the hand. You never have to, and they cost far more than the game does."
    ]
    for kind in rules.side_bets:
        pays = ", ".join(f"{line.name.lower()} {line.pays:,}" for line in PAY_TABLES[kind])
        lines.append(
            f"**{NAMES[kind]}** wins if {WON_BY[kind]}. To one, it pays: {pays}. "
            f"Its house edge here is {side_edge(rules, kind)}."
        )
    return lines


def _house_edge() -> list[str]:
    return [
        "You play first, and a bust loses at once, even if the dealer then busts too. That is the "
        "house's whole advantage. Blackjack's bonus, doubling and splitting win most of it back.",
        "What is left is the **house edge**: the share of each bet that basic strategy loses in "
        "the long run. At 0.5%, a hundred bets of $10 cost $5. Home shows it for each table.",
        "**Basic strategy** is the best move for each hand. Each mistake adds to the edge, and no "
        "pattern of bets takes anything off it. Luck decides an evening; the edge, a year.",
    ]


def _counting(rules: Rules) -> list[str]:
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
    return lines
