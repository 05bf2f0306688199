"""What the robot says. It is given only the view, so it can give no hidden card away."""

import zlib

from blackjack_tui.engine.view import SeatView, TableView
from blackjack_tui.words import costume
from blackjack_tui.words.outcome import dealer_busts, tied_by_22

# By the table's key.
_GREETINGS = {
    "vegas": "Welcome to Vegas! I polished every chip myself.",
    "downtown": "Welcome downtown! Mind my soft 17.",
    "single-deck": "Just one deck here. I know every card by name.",
    "european": "Bonjour! I take my second card last. Manners.",
    "endless": "This deck never ends. Nor does my battery.",
    "simple": "Hello! Get close to 21, but do not go over.",
    "strip": "Do you like my hat? You will have to win it.",
    "pitch": "Here the cards come face down. No peeking!",
    "tourist": "Welcome, traveller! Do read the small print.",
    "spanish-21": "Hola! I sent the 10s on holiday.",
    "free-bet": "Have a gold token! I polished them all.",
    "double-exposure": "Look, both my cards! I have nothing to hide.",
    "daily-shoe": "Fresh cards, baked this morning!",
}
# These greetings tell what the game is about, and so never change.
_ALWAYS_THEIR_OWN = ("simple", "strip", "endless")
# Any table may get one of these.
_OTHER_GREETINGS = (
    "Welcome! I have oiled my elbows just for you.",
    "Pull up a chair. I warmed it with my motor.",
    "Hello! I counted the cards twice. All here.",
    "A player! I was starting to rust.",
    "Good to see you. My antenna said you would come.",
    "Shuffled, stacked and ready. Beep!",
)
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
    "bonus": (
        "A bonus! Let me fetch the shiny chips.",
        "That hand belongs in a frame.",
        "All my lights came on at once!",
    ),
    "22": ("Twenty-two! Saved by the small print.", "One too many, and I get away with it."),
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


def remark(view: TableView, table: str, game: str = "") -> str:
    """What the robot says now in the game of this name, or nothing. A moment's words never vary."""
    if view.dealer.layers_sold:
        return costume.banter(view)
    if view.round == 0:
        return _greeting(table, game)
    played = [seat for seat in view.humans if seat.outcome]
    if not played or view.phase == "over":
        return ""
    occasion = _occasion(view, max(played, key=lambda seat: (seat.net, seat.outcome == "win")))
    if occasion in _ALWAYS:
        return _ALWAYS[occasion][view.round % len(_ALWAYS[occasion])]
    turn, wait = divmod(view.round, _EVERY.get(occasion, _USUALLY_EVERY))
    return "" if wait else _NOW_AND_THEN[occasion][turn % len(_NOW_AND_THEN[occasion])]


def _greeting(table: str, game: str) -> str:
    own = [_GREETINGS[table]] if table in _GREETINGS else []
    if own and (not game or table in _ALWAYS_THEIR_OWN):
        return own[0]
    greetings = [*own, *_OTHER_GREETINGS]
    return greetings[zlib.crc32(f"{table}{game}".encode(errors="replace")) % len(greetings)]


def _occasion(view: TableView, seat: SeatView) -> str:
    if any(hand.result == "blackjack" for hand in seat.hands):
        return "blackjack"
    if seat.outcome == "tie" and any(tied_by_22(view, hand) for hand in seat.hands):
        return "22"
    if seat.outcome == "win":
        if any(hand.bonus for hand in seat.hands):
            return "bonus"
        if any(hand.doubled and hand.result == "win" for hand in seat.hands):
            return "double"
        if any(len(hand.cards) >= 5 for hand in seat.hands):
            return "many cards"
        return "dealer bust" if dealer_busts(view) else "win"
    if view.rules.dealer_has_natural(view.dealer.cards):
        return "dealer blackjack"
    return seat.outcome or "tie"
