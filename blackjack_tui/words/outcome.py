"""How a round or a game ended."""

from collections import Counter

from blackjack_tui.engine.money import money
from blackjack_tui.engine.setup import YOU
from blackjack_tui.engine.state import Tally
from blackjack_tui.engine.view import HandView, SeatView, TableView
from blackjack_tui.text import counted
from blackjack_tui.words.bonuses import bonus_pays
from blackjack_tui.words.cards import is_pushing_22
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
_TIE_LOSES, _TIED_BY_22 = "Tie loses", "Dealer has 22, which is a tie here"
_NO_BONUS = "a double gets no bonus"
_ENDS = {"blackjack": "won", "win": "won", "push": "tied"}


def does(seat: SeatView, verb: str) -> str:
    if seat.name == YOU:
        return f"You {verb}"
    return f"{seat.name} {'has' if verb == 'have' else verb + 's'}"


def dealer_busts(view: TableView) -> bool:
    """Whether the dealer has gone over 21, and not with a 22 that ties."""
    return view.dealer.bust and not is_pushing_22(view.rules, view.dealer.cards)


def tied_by_22(view: TableView, hand: HandView) -> bool:
    return hand.result == "push" and is_pushing_22(view.rules, view.dealer.cards)


def _lost_a_tie(view: TableView, hand: HandView) -> bool:
    natural = view.rules.dealer_has_natural(view.dealer.cards)
    return hand.result == "lose" and hand.total == view.dealer.total and not natural


def _wins_as_21(view: TableView, hand: HandView) -> bool:
    return hand.result == "win" and hand.total == 21 and view.rules.twenty_one_wins


def _doubled_a_bonus_away(view: TableView, hand: HandView) -> bool:
    lines = (b for b in view.rules.bonus_lines if dealer_busts(view) or not b.dealer_busts)
    plain_win = hand.result == "win" and hand.doubled and not hand.bonus
    return plain_win and any(bonus.fits(hand.cards, doubled=False) for bonus in lines)


def result_word(view: TableView, hand: HandView) -> str:
    """A hand's result in a word. "Returned" is where only original bets are lost."""
    if hand.result in ("lose", "bust") and 0 < hand.bet == hand.returned:
        return "Returned"
    if hand.result == "surrender" and hand.doubled:
        return "Rescued"
    if _lost_a_tie(view, hand):
        return _TIE_LOSES
    return "Bonus" if hand.bonus else RESULTS[hand.result or "push"]


def hand_result(view: TableView, hand: HandView) -> str:
    """A hand's result, and what that paid. A word for losing has its own minus."""
    word, net = result_word(view, hand), hand.returned - hand.bet
    if not net:
        only_tokens = view.rules.betting and not hand.stake.money
        return f"{word}, no cost" if only_tokens and hand.result != "push" else word
    loses = word in (RESULTS["lose"], _TIE_LOSES)
    return f"{word} {money(abs(net)) if loses else money(net, signed=True)}"


def dealer_result(view: TableView) -> str:
    if view.rules.dealer_has_natural(view.dealer.cards):
        return "Dealer has blackjack"
    if is_pushing_22(view.rules, view.dealer.cards):
        return _TIED_BY_22
    return f"Dealer {'busts with' if view.dealer.bust else 'has'} {view.dealer.total}"


def bonus_won(hand: HandView) -> str:
    """A hand's bonus with its odds and its amount, or nothing."""
    net = hand.returned - hand.bet
    amount = f": {money(net, signed=True)}" if net else ""
    return bonus_pays(hand.bonus) + amount if hand.bonus else ""


def surprise(view: TableView) -> str:
    """What a twist did to the people's hands, where a sum of their results would hide it."""
    hands = [hand for seat in view.humans for hand in seat.hands]
    if bonuses := [hand for hand in hands if hand.bonus]:
        return f"★ {bonus_won(max(bonuses, key=lambda hand: hand.returned - hand.bet))}"
    if any(_doubled_a_bonus_away(view, hand) for hand in hands):
        return _NO_BONUS.capitalize()
    if any(tied_by_22(view, hand) for hand in hands):
        return _TIED_BY_22
    lost = any(_lost_a_tie(view, hand) for hand in hands)
    return f"Dealer has {view.dealer.total} too, and ties lose here" if lost else ""


def fares(seat: SeatView) -> str:
    """How a seat's round ended, like "Ann wins". Wins and losses that cancel out are no tie."""
    is_even = seat.outcome == "tie" and any(hand.result != "push" for hand in seat.hands)
    return f"{does(seat, 'break')} even" if is_even else does(seat, seat.outcome or "tie")


def each_result(view: TableView) -> str:
    """The result of each human who played, like "Ann wins $25 · Bob ties"."""
    return " · ".join(
        fares(seat) + (f" {money(abs(seat.net))}" if seat.net else "") + _aside(seat)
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
        case "blackjack" if natural:
            return "Your blackjack beats the dealer's"
        case "blackjack":
            return f"Blackjack pays {natural_odds(view.rules)}"
        case "bust" if hand.returned:
            return "Dealer has blackjack: the double comes back"
        case "bust":
            return f"Bust with {hand.total}"
        case "surrender" if hand.doubled:
            saved = f": {money(hand.returned)} of {money(hand.bet)} comes back"
            return "Rescued" + saved * view.rules.betting
        case "surrender":
            return f"Surrendered {SURRENDER_SHARE} the bet" if view.rules.betting else "Surrendered"
        case "push" if tied_by_22(view, hand):
            return _TIED_BY_22
        case "push":
            return f"Both have {'blackjack' if natural else hand.total}"
        case "win" if hand.bonus:
            return f"Bonus! {bonus_pays(hand.bonus)}"
        case "win" if _doubled_a_bonus_away(view, hand):
            return f"{hand.total} {'always ' * _wins_as_21(view, hand)}wins, but {_NO_BONUS}"
        case "win" if hand.charlie:
            return f"{len(hand.cards)} cards: a Charlie"
        case "win" if _wins_as_21(view, hand):
            return "21 always wins"
        case "lose" if _lost_a_tie(view, hand):
            return f"Both have {hand.total}, and ties lose here"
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
        return result_word(view, hand).lower()
    if hand.bust:
        return f"bust with {hand.total}"
    if natural:
        both = "both blackjack" if hand.natural else ""
        return both or ("insurance won" if seat.insured else "dealer blackjack")
    if hand.bonus:
        return hand.bonus.name
    if hand.charlie:
        return "Charlie"
    if _wins_as_21(view, hand):
        return "21 always wins"
    if dealer.bust:
        return "dealer busts" if dealer_busts(view) else "dealer's 22 ties"
    if _lost_a_tie(view, hand):
        return f"tie at {hand.total} lost"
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
