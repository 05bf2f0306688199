"""What the robot says. It is given only the view, so it can hint at no hidden card."""

from blackjack_tui.engine.view import SeatView, TableView
from blackjack_tui.words import costume

_GREETING = "Welcome! I have oiled my elbows just for you."
_ALWAYS = {
    "blackjack": (
        "Blackjack! I would clap, but I clang.",
        "Twenty-one, straight out of the box!",
        "My sensors detect excellence.",
        "I shall tell the toaster about this one.",
    ),
    "double": (
        "One card, and what a card!",
        "Bold. I like bold.",
        "You doubled, and so did my admiration.",
        "Two stacks! I shall need both hands.",
        "That one made my antenna wobble.",
        "Twice the chips, and no more cards needed.",
        "Ding! That is my doubling bell.",
    ),
    "many cards": ("So many cards! You could build a house.", "That hand needs a bigger table."),
}
_NOW_AND_THEN = {
    "dealer bust": (
        "Oops. Too many. I blame my thumbs.",
        "I can count to a billion, but not stop at 21.",
        "Bust! Please do not tell the factory.",
        "That card looked smaller in the shoe.",
    ),
    "dealer blackjack": ("Sorry! It surprised me too.", "That one was the shoe's idea."),
    "win": (
        "Nicely done!",
        "The cards like you better anyway.",
        "Beep beep! That is robot for hooray.",
        "I enjoyed that, and I lost.",
    ),
    "tie": (
        "A tie! Great circuits think alike.",
        "We match. How friendly.",
        "Call it a handshake.",
    ),
    "lose": (
        "The cards can be so rude.",
        "I did not enjoy that either.",
        "That shoe has no manners.",
    ),
}
# It keeps quiet on most ordinary rounds, and on more of those that are lost.
_EVERY = {"lose": 7}
_USUALLY_EVERY = 3


def remark(view: TableView) -> str:
    """What the robot says now, or nothing. The same moment always gets the same words."""
    if view.dealer.layers_sold:
        return costume.banter(view)
    if view.round == 0:
        return _GREETING
    played = [seat for seat in view.humans if seat.outcome]
    if not played or view.phase == "over":
        return ""
    occasion = _occasion(view, max(played, key=lambda seat: (seat.net, seat.outcome == "win")))
    if occasion in _ALWAYS:
        return _ALWAYS[occasion][view.round % len(_ALWAYS[occasion])]
    turn, wait = divmod(view.round, _EVERY.get(occasion, _USUALLY_EVERY))
    return "" if wait else _NOW_AND_THEN[occasion][turn % len(_NOW_AND_THEN[occasion])]


def _occasion(view: TableView, seat: SeatView) -> str:
    if any(hand.result == "blackjack" for hand in seat.hands):
        return "blackjack"
    if seat.outcome == "win":
        if any(hand.doubled and hand.result == "win" for hand in seat.hands):
            return "double"
        if any(len(hand.cards) >= 5 for hand in seat.hands):
            return "many cards"
        return "dealer bust" if view.dealer.bust else "win"
    if view.rules.dealer_has_natural(view.dealer.cards):
        return "dealer blackjack"
    return seat.outcome or "tie"
