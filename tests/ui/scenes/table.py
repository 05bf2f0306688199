"""Scenes at the table, with its chart and its help."""

from blackjack_tui.tables.catalogue import find_table
from blackjack_tui.ui.chart.screen import ChartScreen
from tests.ui.driving import at_table
from tests.ui.scenes.scene import Scene

SPLIT = {"cards": "8S 6D 8H TS 3H KC AS 9C"}


STRIP = {"table": "strip", "cards": "TS 9S TH 9H JS 8S JH 9D KS 7S KH QS"}


ELEVEN = {"moves": "deal" + ", hit" * 9, "cards": "AS 9S AH 9H 2S 2H 2D 2C 2S AD AC AS AH 2H"}


TOURIST = {"table": "tourist", "cards": "8S KH 5D 6C 8D QH 6H TC 3S 9D TH 4C 2C"}


THREE_SPOTS = "deal 25[pairs=5;21+3=1]/15[lucky-ladies=5]/15[21+3=5], split"


FOUR_HANDS = {
    "moves": "deal 25, split, split, split, hit, hit, stand, double, hit, hit",
    "cards": "8S 6S 8H TS 8D 8C 2S 3H 4D 3S TH 5D 2C KS 2D TC 9S",
}


BONUS = {"table": "spanish", "cards": "6S 9D 7S KH 8S"}


RESCUE = {"table": "spanish", "cards": "6S KD 5H 9C 3D"}


FREE_MOVES = "deal 5, split, split, split, double, double, stand, stand"
FOUR_FREE = {"table": "free-bet", "cards": "8S 6D 8H KH 8D 8C 3S 9D 2H 5C KD 9C KS"}
TOKENS = {"table": "free-bet", "cards": "8S 6D 8H TS 3H KC 2D 9C 5H"}


DEALERS_22 = {"table": "free-bet", "cards": "KS 6H QD TC 6S"}


EXPOSURE = {"table": "exposure", "cards": "TS KH 8D 8C"}


FOUR_SIDE_BETS = {"side_bets": "pairs:30/10/5, 21+3, lucky-ladies, match-the-dealer"}


SCENES = {
    "verdict": Scene(at_table("deal 25", cards="6S 5D 5H TS 2C"), "h"),
    "empty-table": Scene(at_table()),
    "face-down": Scene(at_table("deal 10", "pitch", bots=3, bots_first=2, seed=6)),
    "charlie": Scene(at_table("deal 10", rules={"charlie": 5}, cards="2 T 3 9"), "k c"),
    "side-bets": Scene(at_table(**TOURIST), "tab 2 slash tab tab"),
    "three-spots": Scene(at_table(THREE_SPOTS, **TOURIST)),
    "pay-table": Scene(at_table(**TOURIST), "dollar_sign"),
    "typed-bet": Scene(at_table(), "b"),
    "split": Scene(at_table("deal 25, split, double", **SPLIT)),
    "insurance": Scene(at_table("deal 10", cards="AS AH KS 7S")),
    "win": Scene(at_table("deal 25, stand", cards="TS 6H 8D TC 8S")),
    "four-hands": Scene(at_table(**FOUR_HANDS)),
    "eleven-cards": Scene(
        at_table(**ELEVEN), settings=(("four_colour", True), ("ascii_cards", True))
    ),
    "game-over": Scene(at_table("deal 10, hit", rules={"bankroll": 10}, cards="T T 6 9 K")),
    "simple": Scene(at_table("deal, stand", "simple", cards="TS TH 9S 7S 2S")),
    "strip": Scene(at_table("deal 200, stand", **STRIP)),
    "strip-won": Scene(at_table("deal 200, stand, deal 400, stand, deal 400, stand", **STRIP)),
    "strip-lost": Scene(at_table("deal 200, stand, deal 400, hit", **STRIP)),
    "full-table": Scene(at_table("deal 10 25", players=["Ann", "Bo"], bots=5, seed=2)),
    "four-bots": Scene(at_table("deal 25", bots=4, bots_first=2, seed=3)),
    "two-people": Scene(
        at_table("deal 10 25, stand", players=["Ann", "Bo"], cards="T 5 6 9 6 T T"), "s"
    ),
    "coach": Scene(at_table("deal 25, split, double", **SPLIT), "c"),
    "tutor": Scene(at_table("deal 25", cards="T 6 9 T"), "h", settings=(("tutor", 50),)),
    "count-quiz": Scene(
        at_table(cards="T T T 9"), "space s minus 3", settings=(("quiz_every", 1),)
    ),
    "large": Scene(at_table("deal 25, split, double", **SPLIT), "c f x", (140, 40)),
    "flat": Scene(at_table("deal 25, split, double", **SPLIT), settings=(("pixel_art", False),)),
    "compact": Scene(at_table(**FOUR_HANDS), size=(60, 20)),
    "too-small": Scene(at_table(), size=(40, 12)),
    "chart": Scene(at_table("deal", cards="T T 6 9"), "k"),
    "help": Scene(at_table(), "question_mark"),
    "help-moves": Scene(at_table(), "question_mark space space"),
    "help-keys": Scene(at_table(), "question_mark k"),
    "first-visit": Scene(at_table(table="spanish")),
    "first-visit-free-bet": Scene(at_table(table="free-bet")),
    "first-visit-exposure": Scene(at_table(table="exposure")),
    "spanish": Scene(at_table("deal 25[match-the-dealer=5]", "spanish", cards="9S 9D 4H KH")),
    "four-free-hands": Scene(at_table(FREE_MOVES, **FOUR_FREE)),
    "bonus": Scene(at_table("deal 25, hit", **BONUS)),
    "bonus-pays": Scene(at_table("deal 25", **BONUS), "dollar_sign"),
    "rescue": Scene(at_table("deal 25, double", **RESCUE)),
    "rescued": Scene(at_table("deal 25, double, rescue", **RESCUE)),
    "tokens": Scene(at_table("deal 25, split, double", **TOKENS)),
    "dealers-22": Scene(at_table("deal 25, stand", **DEALERS_22)),
    "exposure": Scene(at_table("deal 25", **EXPOSURE)),
    "lost-tie": Scene(at_table("deal 25, stand", **EXPOSURE)),
    "four-side-bets": Scene(at_table(rules=FOUR_SIDE_BETS, **TOURIST), "slash tab tab tab tab 2"),
    "help-new-here": Scene(at_table("deal 25", **TOKENS), "question_mark"),
    "ko-chart": Scene(
        lambda: ChartScreen(find_table("vegas").rules, by_count=True), settings=(("system", "ko"),)
    ),
    "index-chart": Scene(lambda: ChartScreen(find_table("vegas").rules, by_count=True)),
}
