"""Every screen's keys. The key bar, the buttons, Help and the palette all read these bindings.

A binding's id is its name in the settings' `keymap`, so no id may change.
"""

from dataclasses import replace

from textual.binding import Binding


def _key(name: str, keys: str, action: str, label: str, does: str = "") -> Binding:
    return Binding(keys, action, label, show=False, id=name, tooltip=does or label.lower())


def _in_bar(binding: Binding) -> Binding:
    return replace(binding, show=True)


def _over_list(binding: Binding) -> Binding:
    """The binding, made to win over a list with the focus that would take its key."""
    return replace(binding, priority=True)


def _choice(name: str, keys: str, label: str, does: str) -> Binding:
    """A key on a scorecard, which works only where the mode offers that way on."""
    return _key(name, keys, f"screen.choose('{name}')", label, does)


def _place(name: str, keys: str, title: str, does: str) -> Binding:
    return _key(name, keys, f"app.open('{name}')", title, does)


def _numbered(name: str, count: int, action: str, does: str) -> list[Binding]:
    """The keys from 1 up, each for one of a list's entries. The palette leaves them out."""
    label = name.capitalize()
    keys = (
        _key(f"{name}-{n + 1}", str(n + 1), f"{action}({n})", label, does) for n in range(count)
    )
    return [replace(key, system=True) for key in keys]


def _move(move: str, keys: str, does: str) -> Binding:
    return _key(move, keys, f"move('{move}')", move.capitalize(), does)


_BACK = _key("back", "escape", "back", "Back", "go back")
_HELP = _in_bar(_key("help", "question_mark", "app.help", "Help", "how to play, and these keys"))
_QUIT = _in_bar(_key("quit", "q", "app.quit", "Quit", "quit: all is already saved"))
_THEME = _key("light-or-dark", "t", "app.switch_theme", "Light or dark", "switch light and dark")
_SETTINGS = _place("settings", "o", "Settings", "change the settings")
_REPLAY = _key("replay", "v", "replay", "Replay", "step through the game")
_REVIEW = _key("review", "e", "review", "Review", "review the game")

_PAY_TABLE = _key(
    "pay-table", "dollar_sign", "pay_table", "Pays", "see what bonuses and side bets pay"
)

EVERYWHERE = [_THEME, _in_bar(_BACK), _HELP, _QUIT]

# A place's id is also the name of its screen.
DOORS = [
    _place("tables", "1", "Play", "choose a table"),
    _place("tower", "2", "The Tower", "climb as high as your skill takes you"),
    _place("tour", "3", "The Tour", "learn the game, stop by stop"),
    _place("daily", "4", "Daily shoe", "play today's ten hands"),
    _place("trainer", "5", "Trainer", "do the hands that are due, and puzzles"),
    _place("statistics", "6", "Progress", "see how you have played"),
    _place("workshop", "7", "Workshop", "open the card counter's tools"),
]
IN_THE_WORKSHOP = [
    _place("counting", "1", "My plan", "make a counting plan"),
    _place("counting-drills", "2", "Counting drills", "practise counting"),
    _place("practice", "3", "Practice table", "count a shoe as in a casino"),
    _place("price-of-errors", "4", "Price of errors", "see what your errors cost"),
    _place("simulator", "5", "Simulator", "try a strategy in the long run"),
]
_FOR_A_TABLE = [
    _place("players", "p", "Players", "seat friends and bots"),
    _place("match", "m", "Match", "play a match with friends"),
    _place("challenge", "c", "Challenge", "challenge a friend to the same ten hands"),
    _place("house-rules", "h", "House rules", "make a table of your own"),
]
_SAVED_GAMES = _place("saved-games", "g", "Saved games", "see the saved games")
# Where the palette leads.
PLACES = [*DOORS, *_FOR_A_TABLE, _SAVED_GAMES, *IN_THE_WORKSHOP, _SETTINGS]

HOME = [
    *DOORS,
    _in_bar(_key("resume", "c", "continue", "Continue", "go on with the latest game")),
    _in_bar(_SETTINGS),
    _THEME,
    _HELP,
    _QUIT,
]
TABLE_KEYS = _numbered("table", 9, "table", "sit at a table")
PLAY = [
    _over_list(_key("sit-down", "enter", "sit_down", "Sit down", "sit at the chosen table")),
    *TABLE_KEYS,
    *_FOR_A_TABLE,
    *EVERYWHERE,
]
WORKSHOP = [*IN_THE_WORKSHOP, *EVERYWHERE]

_DRILLS = _numbered("drill", 7, "drill", "start a drill")


def _change(name: str, keys: str, label: str, does: str) -> Binding:
    return _key(name, keys, f"change('{name}')", label, does)


_DRILL_TABLE = _change("drill-table", "r", "Table", "drill another table's rules")
TRAINER = [
    *_DRILLS[:4],
    _DRILL_TABLE,
    _key("to-counting", "c", "counting_drills", "Counting drills", "go to the counting drills"),
    *EVERYWHERE,
]
COUNTING_DRILLS = [
    *_DRILLS,
    _DRILL_TABLE,
    _change("drill-cards", "c", "Cards", "show cards singly, in pairs or as rounds"),
    _change("drill-speed", "s", "Speed", "change how long a card shows"),
    *EVERYWHERE,
]

_MOVES = [
    _move("hit", "h", "hit: take a card"),
    _move("stand", "s", "stand: keep the hand"),
    _move("double", "d", "double the bet, for one card"),
    _move("split", "p", "split a pair"),
    _move("surrender", "r", "surrender the hand"),
    _move("insure", "i,y", "take insurance"),
    _move("decline", "n", "decline insurance"),
]

_DEAL = _move("deal", "space,enter", "deal")

TABLE = [
    _in_bar(_key("skip-lesson", "l", "skip", "Skip the lesson", "go straight to the game")),
    _DEAL,
    *_MOVES,
    *(
        _key(f"chip-{n}", str(n), f"chip({n - 1})", f"Chip {n}", f"add chip {n} to the bet")
        for n in range(1, 6)
    ),
    _key("raise-bet", "up,plus,equals_sign", "step_bet(1)", "Raise the bet"),
    _key("lower-bet", "down,minus", "step_bet(-1)", "Lower the bet"),
    _key("clear-bet", "0", "clear_bet", "Clear the bet"),
    _key("type-bet", "b", "type_bet", "Type a bet"),
    _key("seat-left", "left", "next_seat(-1)", "Seat to the left", "choose the seat or spot"),
    _key("seat-right", "right", "next_seat(1)", "Seat to the right", "choose the seat or spot"),
    _key("new-game", "a", "new_game", "New game", "start again, once the game is over"),
    _key("chart", "k", "chart", "Strategy chart", "see the best move for every hand"),
    _key("hush", "m", "hush", "Hush the dealer", "hush the dealer, or let it talk"),
    _key("count", "x", "switch_count", "Count", "hide or show the coach's count"),
    _key("figures", "f", "switch_figures", "Figures", "hide or show the coach's figures"),
    _key("scorecard", "w", "scorecard", "Review", "review the game"),
    _key("side-circle", "tab", "next_circle", "Side bet", "choose a side bet's circle"),
    _in_bar(_key("add-spot", "slash", "add_spot", "Spot", "play one more spot")),
    _in_bar(_PAY_TABLE),
    _in_bar(_key("hint", "g", "hint", "Ask coach", "ask the coach about this move")),
    _in_bar(_key("undo", "u,ctrl+z", "undo", "Undo", "take back a move")),
    _in_bar(_key("redo", "ctrl+y", "redo", "Redo", "make that move again")),
    _in_bar(_key("coach", "c", "coach", "Coach", "open or close the coach's panel")),
    _in_bar(_REPLAY),
    _in_bar(_REVIEW),
    _in_bar(_SETTINGS),
    _THEME,
    _BACK,
    _HELP,
    _QUIT,
]

PAY_TABLE = [replace(_PAY_TABLE, action="back"), *EVERYWHERE]


_NEXT_SEAT = _key("next-seat", "w", "next_seat", "Next player", "show the next player")
_POCKET_CARD = _key("pocket-card", "k", "pocket_card", "Pocket card", "see the pocket card")
_COPY = _key("copy", "c", "copy", "Copy", "copy the score, to share it")

_DAILY_PUZZLE = _key("daily-puzzle", "u", "puzzle", "The puzzle", "do the day's hard puzzle")

_NEXT_PAGE = _in_bar(_key("next-page", "tab", "turn_page(1)", "Next page", "turn the page"))
_PREVIOUS_PAGE = _key("previous-page", "shift+tab", "turn_page(-1)", "Page back", "turn the page")
_LEAVE = _choice("leave", "h", "Home", "leave the table")
_OTHER_STANDARD = "judge the play by another standard"

_ON_BOTH_PAGES = [
    replace(_NEXT_PAGE, action="turn_page"),
    replace(_REVIEW, action="turn_page", tooltip="turn the page"),
    _in_bar(_key("whole-game", "g", "whole", "Whole game", "add up every round, or go back")),
    _in_bar(_key("next-standard", "right", "standard(1)", "Judge another way", _OTHER_STANDARD)),
    _key("previous-standard", "left", "standard(-1)", "Judge by the last", _OTHER_STANDARD),
    _in_bar(_NEXT_SEAT),
    *EVERYWHERE,
]
SCORECARD = [
    _choice("go", "enter", "Go on", "go on"),
    _LEAVE,
    _choice("again", "a", "Again", "play again"),
    _choice("drill", "d", "Drill these", "practise what went wrong"),
    _choice("to-table", "p", "Table", "go back to the table"),
    _choice("to-lesson", "l", "Lesson", "go to the lesson on what went wrong"),
    replace(_DAILY_PUZZLE, action="screen.choose('daily-puzzle')"),
    *(replace(key, action=f"screen.choose('{key.id}')") for key in (_POCKET_CARD, _COPY)),
    *_ON_BOTH_PAGES,
]
# Those of its list of mistakes.
MISTAKES = [
    _key("retry", "enter", "screen.retry", "Try again", "try the mistake again"),
    replace(_REPLAY, action="screen.replay"),
]
# Those of a scorecard's list of slips.
SLIPS = [
    _choice("next-shoe", "space", "Play on", "go on"),
    _choice("recount", "enter,v", "Replay", "replay it, with the count running"),
]

_POINTING = [
    _key(f"point-{way}", way, f"point({across}, {down})", way.capitalize(), "choose another")
    for way, across, down in (("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1))
]
_GO_ON = _key("go-on", "space,enter", "go_on", "Go on")

TOUR = [
    *_numbered("stop", 9, "choose", "choose a stop"),
    *_POINTING,
    _GO_ON,
    _key("lesson", "l", "lesson", "Lesson", "play the stop's lesson"),
    _key("for-stars", "s", "for_stars", "Play for stars", "play the stop's game"),
    _in_bar(_POCKET_CARD),
    *EVERYWHERE,
]
POCKET_CARD = [
    _in_bar(_key("save-card", "s", "save", "Save", "save the card as a page")),
    *EVERYWHERE,
]
TABLE_CHOICES = [
    _key("pick-left", "left,1", "choose(0)", "Left table", "sit at that table"),
    _key("pick-right", "right,2", "choose(1)", "Right table", "sit at that table"),
    _GO_ON,
    *EVERYWHERE,
]
_BUILD = _in_bar(_key("build", "b", "build", "Charms and rules", "read your charms and the rules"))
CLIMB = [
    _DEAL,
    *_MOVES[:5],
    *_numbered("bet", 3, "bet", "bet that much, and deal"),
    _key("buy-hint", "g", "buy_hint", "Buy a hint", "buy a hint for this move"),
    _BUILD,
    _in_bar(_SETTINGS),
    *EVERYWHERE,
]
_OFFERS = _numbered("offer", 3, "take", "take that one")
_CHOOSING = [*_POINTING[:2], _key("take", "enter", "take", "Take", "take the chosen one"), _BUILD]
SHOP = [
    *_OFFERS,
    *_CHOOSING,
    _in_bar(_key("give-up", "d", "give_up", "Drop another", "choose which charm would go")),
    _key("no-thanks", "n", "skip", "No thanks", "buy nothing"),
    _key("to-doors", "space", "go_on", "Go on", "go on to the doors"),
    *EVERYWHERE,
]
TOWER_DOORS = [*_OFFERS[:2], *_CHOOSING, *EVERYWHERE]
BUILD = [replace(_BUILD, action="back", show=False), replace(_GO_ON, action="back"), *EVERYWHERE]
CLIMBS_END = [
    _key("climb-again", "enter", "again", "Climb again", "start another climb"),
    *_numbered("blunder", 3, "retry", "try a blunder again"),
    _key("copy-code", "c", "copy", "Copy the code", "copy the code, to give to a friend"),
    _BUILD,
    _in_bar(_REPLAY),
    *EVERYWHERE,
]
DAILY = [*_POINTING, _GO_ON, _DAILY_PUZZLE, _COPY, *EVERYWHERE]
CHALLENGE = [
    _key("new-challenge", "n", "new", "New challenge", "play ten hands to send to a friend"),
    _key("enter-code", "e", "enter_code", "Enter a code", "play a friend's ten hands"),
    _key("my-name", "m", "name", "My name", "choose the name that goes into your codes"),
    *EVERYWHERE,
]
TOWER_LOBBY = [
    _GO_ON,
    *_POINTING[:2],
    *_numbered("climb", 9, "choose", "choose a level"),
    _key("start-afresh", "n", "climb", "New climb", "start a new climb"),
    _key("friends-code", "e", "friends_code", "Enter a code", "play a friend's climb"),
    _key("collection", "c", "collection", "Collection", "see charms, dealers and the wardrobe"),
    *EVERYWHERE,
]
COLLECTION = [
    *_POINTING,
    _key("wear", "space,enter", "wear", "Put on or take off"),
    _in_bar(_key("next-cabinet", "tab", "cabinet(1)", "Next tab", "open another tab")),
    _key("previous-cabinet", "shift+tab", "cabinet(-1)", "Tab back", "open another tab"),
    _key("later-shelves", "pagedown", "turn(1)", "Next page", "turn the page"),
    _key("earlier-shelves", "pageup", "turn(-1)", "Page back", "turn the page"),
    *EVERYWHERE,
]
WELCOME = [
    *(_key(f"level-{n}", str(n), f"answer({n - 1})", f"Answer {n}", "answer") for n in (1, 2, 3)),
    *EVERYWHERE,
]
_SEATING = [
    *_POINTING[:2],
    _key("add-friend", "f", "add_friend", "Add friend", "seat one more person"),
    _key("add-bot", "b", "add_bot", "Add bot", "seat one more bot"),
    _key("name-seat", "n", "rename", "Name", "give the chosen person a name"),
    _key("free-seat", "delete,backspace", "remove", "Remove", "free the chosen seat"),
    *EVERYWHERE,
]
PLAYERS = [
    _GO_ON,
    _in_bar(_key("change-seat", "s", "change_seat", "Change seats", "sit after one more bot")),
    *_SEATING,
]
MATCH = [
    _key("start-match", "enter,s", "start", "Start", "start the match"),
    _in_bar(_key("match-hands", "h", "hands", "10 or 20 hands", "play ten hands or twenty")),
    _in_bar(_key("match-table", "r", "table", "Another table", "play at another table")),
    *_SEATING,
]

REPLAY = [
    _key("step-back", "left", "step(-1)", "Step back", "move by one event"),
    _key("step-on", "right", "step(1)", "Step on", "move by one event"),
    _key("round-back", "pageup,up", "round(-1)", "Previous round", "move by one round"),
    _key("round-on", "pagedown,down", "round(1)", "Next round", "move by one round"),
    _key("to-start", "home", "to_end(-1)", "To the start", "go to either end"),
    _key("to-end", "end", "to_end(1)", "To the end", "go to either end"),
    _key("play", "space", "play", "Play or pause"),
    _key("faster", "plus,equals_sign", "speed(1)", "Faster", "change the speed"),
    _key("slower", "minus", "speed(-1)", "Slower", "change the speed"),
    _key("next-speed", "s", "next_speed", "Next speed", "change the speed"),
    _in_bar(_key("go-to", "g", "go_to", "Go to", "go to a round")),
    _in_bar(_key("reveal", "x", "reveal", "Reveal", "reveal the hole card and the next cards")),
    _in_bar(_key("replay-count", "c", "count", "Count", "show the count, card by card")),
    _in_bar(_key("branch", "f", "branch", "Play from here", "play on from here, as a new game")),
    *EVERYWHERE,
]


PROGRESS = [
    _NEXT_PAGE,
    _PREVIOUS_PAGE,
    *EVERYWHERE,
]
OVERVIEW = [
    _key("errors", "k", "page(1)", "Hands", "see which hands you know"),
    replace(_SAVED_GAMES, action="page(3)"),
    _in_bar(_NEXT_SEAT),
    *PROGRESS,
]
SAVED_GAMES = [
    _over_list(_key("continue", "enter", "continue", "Continue", "play on")),
    _REPLAY,
    _REVIEW,
    _key("rename", "m", "rename", "Rename", "rename the game"),
    _key("delete", "delete,backspace", "delete", "Delete", "delete the game"),
    *PROGRESS,
]

QUESTION = [*_MOVES, _GO_ON, *EVERYWHERE]
HAND_DRILL = [
    _in_bar(_key("mastery", "k", "mastery", "My hands", "see which hands you know")),
    *QUESTION,
]
PUZZLES = [_in_bar(_PAY_TABLE), *QUESTION]
THEMES = [_over_list(_key("play-theme", "enter", "play", "Play", "do these puzzles")), *EVERYWHERE]
FINISH = [
    _choice("go", "enter", "Go on", "go on"),
    _choice("again", "a", "Again", "play again"),
    *EVERYWHERE,
]
COUNT_DRILL = [_GO_ON, *EVERYWHERE]

INDICES = [
    _key("lower-index", "left,minus", "change(-1)", "Lower", "lower the index"),
    _key("raise-index", "right,plus", "change(1)", "Raise", "raise the index"),
    _key("restore-index", "0", "restore", "Restore", "take back your changes to the index"),
    _over_list(
        _key("learn", "enter,l", "learn", "Learn to here", "learn the indices down to this one")
    ),
    _key("published", "p", "published", "Published", "switch to the published indices, or back"),
    _in_bar(_key("index-chart", "k", "chart", "On the chart", "see the indices on the chart")),
    *EVERYWHERE,
]
MY_TABLES = [
    _key("previous-of-my-tables", "left", "move(-1)", "Previous", "go to another table"),
    _in_bar(_key("next-of-my-tables", "right", "move(1)", "Next", "go to another table")),
    _in_bar(_key("plan-this-table", "enter", "choose", "Its plan", "open that table's plan")),
    _in_bar(_key("forget-plan", "delete,backspace", "forget", "Forget plan", "forget its plan")),
    *EVERYWHERE,
]
PRACTICE_SETUP = [_key("start-practice", "s", "start", "Start", "sit down"), *EVERYWHERE]
_DRILL_IT = _key("drill-it", "enter,d", "drill", "Drill it", "start that drill")
ERRORS = [_DRILL_IT, *EVERYWHERE]
DRILL_RESULTS = [_over_list(_DRILL_IT), *PROGRESS]

_SECTIONS = [
    _key("previous-hands", "left", "section(-1)", "Previous hands", "show other hands"),
    _in_bar(_key("more-hands", "right", "section(1)", "More hands", "show other hands")),
]
GRID = [*_SECTIONS, *EVERYWHERE]
HANDS = [*_SECTIONS, *PROGRESS]
CHART = [
    _in_bar(_key("indices", "x", "indices", "Indices", "show where the count changes a move")),
    _key("charlie", "c", "charlie", "Charlie", "turn to the hands one card from a Charlie"),
    _NEXT_PAGE,
    _PREVIOUS_PAGE,
    *GRID,
]
HOUSE_RULES = [
    _key("save", "s", "save", "Save", "save the table"),
    _key("delete-table", "delete,backspace", "delete", "Delete", "delete a table of your own"),
    _over_list(_NEXT_PAGE),
    _over_list(_PREVIOUS_PAGE),
    *EVERYWHERE,
]
SIMULATOR = [_key("start", "s", "start", "Start", "start the simulation"), *EVERYWHERE]
SIMULATION = [
    _in_bar(_key("stop", "s", "stop", "Stop", "stop, and keep the results so far")),
    _in_bar(_key("by-count", "k", "switch", "By count", "switch to the figures by count")),
    *EVERYWHERE,
]
HELP = [
    _in_bar(_key("more", "space,right,down,pagedown", "more", "Next page", "turn the page")),
    _in_bar(_key("page-back", "left,up,pageup", "more(-1)", "Page back", "turn back a page")),
    _in_bar(_key("keys", "k", "keys", "Keys", "turn to the keys")),
    _THEME,
    _in_bar(_BACK),
    replace(_HELP, action="back", show=False),
    _QUIT,
]

# Holding any other key down does its work just once.
REPEATING = frozenset(
    {
        "raise-bet",
        "lower-bet",
        "undo",
        "redo",
        "step-back",
        "step-on",
        "round-back",
        "round-on",
        "more",
        "page-back",
        *(str(key.id) for key in _POINTING),
    }
)

BY_SCREEN: dict[str, list[Binding]] = {
    "Everywhere": EVERYWHERE,
    "At the table": TABLE,
    "Scorecard": SCORECARD,
    "Home": HOME,
    "Play": PLAY,
    "Trainer": TRAINER,
    "Workshop": WORKSHOP,
    "Counting drills": COUNTING_DRILLS,
    "Welcome": WELCOME,
    "The Tour": TOUR,
    "Choosing a table": TABLE_CHOICES,
    "Pocket card": POCKET_CARD,
    "In the Tower": CLIMB,
    "The Tower's shop": SHOP,
    "The Tower's doors": TOWER_DOORS,
    "Charms and rules": BUILD,
    "After a climb": CLIMBS_END,
    "Daily shoe": DAILY,
    "The Tower's lobby": TOWER_LOBBY,
    "Collection": COLLECTION,
    "Players": PLAYERS,
    "Match": MATCH,
    "Replay": REPLAY,
    "Mistakes": [*MISTAKES, *_ON_BOTH_PAGES],
    "Saved games": SAVED_GAMES,
    "Drills": HAND_DRILL,
    "Puzzles": PUZZLES,
    "Puzzle themes": THEMES,
    "After a drill": FINISH,
    "Challenge": CHALLENGE,
    "Charts": CHART,
    "Indices": INDICES,
    "My tables": MY_TABLES,
    "Practice table": PRACTICE_SETUP,
    "After a shoe": [*SLIPS, _LEAVE, *_ON_BOTH_PAGES],
    "Price of errors": ERRORS,
    "Progress": OVERVIEW,
    "Hands": HANDS,
    "Drill results": DRILL_RESULTS,
    "House rules": HOUSE_RULES,
    "Simulator": SIMULATOR,
    "Simulation": SIMULATION,
    "Help": HELP,
}
