"""The Tower's lobby, the collection, and what is worn from the wardrobe."""

from pathlib import Path

from blackjack_tui.modes.tower.collection import Collection, Result, all_unlocks
from blackjack_tui.modes.tower.mode import new_climbs_path
from blackjack_tui.tower.content import content
from blackjack_tui.ui.home.screen import HomeScreen
from blackjack_tui.ui.tower_hall.collection import CollectionScreen
from blackjack_tui.ui.tower_hall.lobby import TowerLobby
from tests.tower.climbers import Climber, new_climb
from tests.ui.driving import at_table
from tests.ui.scenes.scene import Scene

WORN = (("felt", "tower-owl"), ("hat", "wizard"), ("card_back", "stars"))


def saved_climb(cleared, level=1):
    """A climb that is left with so many floors cleared."""
    game = new_climb(1, level, new_climbs_path())
    Climber().play(game, lambda climb: climb.cleared == cleared).close()
    return game


def part_way(screen):
    def first():
        saved_climb(cleared=2)
        return screen()

    return first


def well_stocked(tab):
    """Two of every three wares and dealers, and the keys for two thirds of the unlocks."""
    wares, beaten = (
        frozenset(each.key for number, each in enumerate(things) if number % 3 < 2)
        for things in (content().wares, content().dealers)
    )
    keys = all_unlocks()[2 * len(all_unlocks()) // 3].keys
    results = {Path("climb"): Result(1, 0, 0, 0, "lost", wares, beaten)}
    return lambda: CollectionScreen(Collection(results, keys), tab)


SCENES = {
    "tower-lobby": Scene(TowerLobby),
    "tower-lobby-part-way": Scene(part_way(TowerLobby)),
    "friends-code": Scene(TowerLobby, "e"),
    "home-part-way": Scene(part_way(HomeScreen)),
    "collection": Scene(well_stocked(0)),
    "collection-dealers": Scene(well_stocked(1), "right"),
    "wardrobe": Scene(well_stocked(2), "space right right"),
    "dressed-table": Scene(at_table("deal", cards="T 9 6 7"), settings=WORN),
}
