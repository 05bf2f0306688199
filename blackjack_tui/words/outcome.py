"""How a round or a game ended."""

from collections import Counter

from blackjack_tui.engine.money import money
from blackjack_tui.engine.setup import YOU
from blackjack_tui.engine.state import Tally
from blackjack_tui.engine.view import HandView, SeatView, TableView
from blackjack_tui.text import counted
from blackjack_tui.words.rule_book import SURRENDER_SHARE
from blackjack_tui.words.rules import natural_odds

HEADLINES = {"win": "YOU WIN!", "lose": "YOU LOSE!", "tie": "YOU TIED!"}
RESULTS = {
    "blackjack": "Blackjack",
    "win": "Win",
    "push": "Tie",
    "lose": "Lose",
    "bust": "Bust",
    "surrender": "Surrendered",
}
_ENDS = {"blackjack": "won", "win": "won", "push": "tied"}


def does(seat: SeatView, verb: str) -> str:
    if seat.name == YOU:
        return f"You {verb}"
    return f"{seat.name} {'has' if verb == 'have' else verb + 's'}"


def result_word(hand: HandView) -> str:
    """A hand's result in a word. "Returned" is where only original bets are lost."""
    returned = hand.result in ("lose", "bust") and 0 < hand.bet == hand.returned
    return "Returned" if returned else RESULTS[hand.result or "push"]


def amount_after(word: str, net: int) -> str:
    """What a hand paid, to follow the word for its result. "Lose" has its own minus."""
    return money(abs(net)) if word == RESULTS["lose"] else money(net, signed=True)


def hand_result(hand: HandView) -> str:
    word, net = result_word(hand), hand.returned - hand.bet
    return f"{word} {amount_after(word, net)}" if net else word


def dealer_result(view: TableView) -> str:
    if view.rules.dealer_has_natural(view.dealer.cards):
        return "Dealer has blackjack"
    return f"Dealer {'busts with' if view.dealer.total > 21 else 'has'} {view.dealer.total}"


def each_result(view: TableView) -> str:
    """The result of each human who played, like "Ann wins $25 · Bob ties"."""
    return " · ".join(
        does(seat, seat.outcome) + (f" {money(abs(seat.net))}" if seat.net else "") + _aside(seat)
        for seat in view.humans
        if seat.outcome
    )


def _aside(seat: SeatView) -> str:
    """What else went into the result, which its hands' labels do not show."""
    return ", with side bets" if seat.side_bets else ", insured" if seat.insured else ""


def reason(view: TableView, seat: SeatView) -> str:
    if all(hand.bust and not hand.returned for hand in seat.hands) and len(seat.hands) > 1:
        text = "Every hand busts"
    else:
        text = _hand_reason(view, seat.hands[0]) if len(seat.hands) == 1 else dealer_result(view)
    if not seat.insured:
        return text
    paid = view.rules.dealer_has_natural(view.dealer.cards)
    return f"{text}; insurance {'pays' if paid else 'is lost'}"


def each_hand(seat: SeatView) -> str:
    """A split in a few words, like "2 hands won, 1 lost"."""
    ends = Counter(_ENDS.get(hand.result or "", "lost") for hand in seat.hands)
    (first, count), *rest = ((end, ends[end]) for end in ("won", "lost", "tied") if ends[end])
    return ", ".join([f"{counted(count, 'hand')} {first}", *(f"{n} {end}" for end, n in rest)])


def _hand_reason(view: TableView, hand: HandView) -> str:
    natural = view.rules.dealer_has_natural(view.dealer.cards)
    match hand.result:
        case "blackjack":
            return f"Blackjack pays {natural_odds(view.rules)}"
        case "bust" if hand.returned:
            return "Dealer has blackjack: the double comes back"
        case "bust":
            return f"Bust with {hand.total}"
        case "surrender":
            return f"Surrendered {SURRENDER_SHARE} the bet" if view.rules.betting else "Surrendered"
        case "push":
            return f"Both have {'blackjack' if natural else hand.total}"
        case "win" if hand.charlie:
            return f"{len(hand.cards)} cards: a Charlie"
        case _ if natural or view.dealer.total > 21:
            return dealer_result(view)
        case "win":
            return f"{hand.total} beats the dealer's {view.dealer.total}"
        case _:
            return f"Dealer's {view.dealer.total} beats {hand.total}"


def in_brief(view: TableView, seat: SeatView) -> str:
    """A settled round in a few words, like "20 beat 18" or "dealer busts"."""
    hands, dealer = seat.hands, view.dealer
    natural = view.rules.dealer_has_natural(dealer.cards)
    if len(hands) > 1:
        return (
            "dealer blackjack"
            if natural
            else each_hand(seat).replace(" hands ", " ").replace(" hand ", " ")
        )
    [hand] = hands
    if hand.result in ("blackjack", "surrender"):
        return RESULTS[hand.result].lower()
    if hand.bust:
        return f"bust with {hand.total}"
    if natural:
        both = "both blackjack" if hand.natural else ""
        return both or ("insurance won" if seat.insured else "dealer blackjack")
    if hand.charlie:
        return "Charlie"
    if dealer.bust:
        return "dealer busts"
    verb = {"win": "beat", "push": "tied with"}.get(hand.result or "", "lost to")
    return f"{hand.total} {verb} {dealer.total}"


def costume_decided(view: TableView) -> bool:
    """Whether the game is over because the costume was won, or the player went broke over it."""
    return bool(view.rules.layers) and view.phase == "over" and not ran_its_course(view)


def ran_its_course(view: TableView) -> bool:
    return view.phase == "over" and view.rules.is_last(view.round) and view.dealer.layers != 0


def ending(view: TableView) -> str:
    if ran_its_course(view):
        return "That was the last round."
    if view.winner == "player":
        return "You won the whole costume. You are really cool!"
    who = "Everyone is" if len(view.humans) > 1 else "You are"
    if view.rules.layers:
        costume = "dresses again" if view.dealer.layers_sold < 0 else "keeps its costume"
        return f"{who} broke. The dealer {costume} and wins."
    return f"{who} out of money. The dealer wins."


def tally(rounds: Tally) -> str:
    return f"{rounds.won:,} won  {rounds.lost:,} lost  {rounds.tied:,} tied"


def net_result(net: int, *, betting: bool) -> str:
    """A game's net: money, or without betting wins less losses."""
    if betting:
        return money(net, signed=True)
    return f"{abs(net):,} {'ahead' if net > 0 else 'behind'}" if net else "level"
