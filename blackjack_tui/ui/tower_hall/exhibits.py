"""What the collection shows, on each of its tabs."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from textual.geometry import Region

from blackjack_tui.log.stored_climb import Dealer, Ware
from blackjack_tui.modes.tower.collection import Collection, Unlock, all_unlocks
from blackjack_tui.settings import Settings
from blackjack_tui.text import counted, listed
from blackjack_tui.tower.content import content
from blackjack_tui.ui.felt.art.look import Look
from blackjack_tui.ui.kit.canvas import Canvas
from blackjack_tui.ui.tower_hall import pictures

TABS = ("Charms", "Dealers", "Wardrobe")
CHARMS, DEALERS, WARDROBE = range(len(TABS))

# For each kind of thing to wear: what it does, and what paints it.
_WEARABLES = {
    "felt": ("A new cloth for your everyday tables.", pictures.paint_felt),
    "hat": ("The robot wears it at your everyday tables.", pictures.paint_hat),
    "card_back": ("A new back for the cards at every table.", pictures.paint_card_back),
}


class Exhibit(NamedTuple):
    """One thing on a shelf, with the words on its `plate`.

    What is `wanted` is dimmed, and what is `hidden` is a silhouette.
    """

    name: str
    plate: str
    status: str
    says: str
    state: Literal["hidden", "wanted", "had"]
    paint: Callable[[Canvas, Region, Look], None]
    wearable: Unlock | None = None
    is_worn: bool = False


class Display(NamedTuple):
    """A tab's exhibits, and the rows that each picture needs."""

    exhibits: list[Exhibit]
    rows: int

    @property
    def tally(self) -> str:
        return f"{sum(each.state == 'had' for each in self.exhibits)} of {len(self.exhibits)}"


def display_of(tab: int, collection: Collection, settings: Settings) -> Display:
    if tab == CHARMS:
        wares = sorted(content().wares, key=lambda ware: (ware.set, not ware.is_charm))
        return Display([_ware(ware, collection) for ware in wares], 5)
    if tab == DEALERS:
        return Display([_dealer(dealer, collection) for dealer in content().dealers], 7)
    return Display([_unlock(unlock, collection, settings) for unlock in all_unlocks()], 5)


def _sets_of_charms() -> list[Unlock]:
    """What unlocks each set of wares after the first."""
    return [unlock for unlock in all_unlocks() if unlock.kind == "charms"]


def _locked(exhibit: Exhibit, unlock: Unlock, collection: Collection) -> Exhibit:
    needed = counted(unlock.keys, "key")
    status = f"needs {needed}, and you have {collection.keys}"
    return exhibit._replace(plate=needed, status=status, state="wanted", wearable=None)


def _ware(ware: Ware, collection: Collection) -> Exhibit:
    kind = "a charm" if ware.is_charm else "a change to the deck"
    paint = partial(pictures.paint_ware, ware.key)
    exhibit = Exhibit(ware.name, ware.name, f"{kind}, not yet taken", ware.says, "wanted", paint)
    if ware.key in collection.wares:
        return exhibit._replace(status=f"{kind}, collected", state="had")
    if ware.set >= collection.sets:
        return _locked(exhibit, _sets_of_charms()[ware.set - 1], collection)._replace(
            state="hidden"
        )
    return exhibit


def _dealer(dealer: Dealer, collection: Collection) -> Exhibit:
    is_beaten = dealer.key in collection.beaten
    where = f"{dealer.room}, at the top" if dealer.boss else dealer.room
    return Exhibit(
        dealer.name,
        f"✓ {dealer.name}" if is_beaten else dealer.name,
        f"{where} · {'beaten' if is_beaten else 'not yet beaten'}",
        dealer.says,
        "had" if is_beaten else "wanted",
        partial(pictures.paint_in_room, dealer.key),
    )


def _unlock(unlock: Unlock, collection: Collection, settings: Settings) -> Exhibit:
    name = unlock.told
    if unlock.kind == "charms":
        number = _sets_of_charms().index(unlock) + 1
        wares = [ware for ware in content().wares if ware.set == number]
        says = f"The shops also sell {listed([ware.name for ware in wares])}."
        first = partial(pictures.paint_ware, wares[0].key)
        exhibit = Exhibit(name, "New charms", "unlocked", says, "had", first)
    else:
        says, paint = _WEARABLES[unlock.kind]
        picture = partial(paint, unlock.key)
        exhibit = Exhibit(name, unlock.name, "unlocked", says, "had", picture, unlock)
        # What is worn can be taken off, even if its keys have gone with a deleted climb.
        if getattr(settings, unlock.kind) == unlock.key:
            return exhibit._replace(status="in use", is_worn=True)
    return exhibit if unlock in collection.unlocked else _locked(exhibit, unlock, collection)
