"""The player's preferences."""

import os
from typing import Annotated, Literal

from msgspec import Meta, structs

from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.setup import YOU, seated_names
from blackjack_tui.storage import documents, places

Level = Literal["new", "basics", "counting"]
Speed = Literal["relaxed", "normal", "fast", "instant"]
Rounding = Literal["floor", "truncate", "nearest"]
DeckEstimate = Literal["half", "whole", "exact"]
SystemName = Literal["hi-lo", "ko", "hi-opt-ii", "omega-ii", "zen"]
StandardName = Literal["basic", "hi-lo", "perfect"]


class Settings(documents.Document, frozen=True, kw_only=True):
    # The answer to the first question; empty until it is given.
    level: Level | Literal[""] = ""
    # Who sits down at the next table that is chosen on Home.
    players: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_SEATS)] = (YOU,)
    bots: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 0
    # How many of them sit before the people, if there are so many.
    bots_first: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 0
    bots_in_a_match: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 2
    theme: Literal["dark", "light"] = "dark"
    # The names of the themes that stand for dark and light; empty for the house's own.
    dark_theme: str = ""
    light_theme: str = ""
    # Keys, with commas between them, by the id of what they do.
    keymap: dict[str, str] = {}
    speed: Speed = "normal"
    sound: bool = False
    four_colour: bool = False
    ascii_cards: bool = False
    # Off for terminals whose block characters have gaps.
    pixel_art: bool = True
    dealer_talks: bool = True
    # Cents that a move may cost before the tutor asks; None is no tutor.
    tutor: Annotated[int, Meta(ge=0, le=10**11)] | None = None
    # A line after each move, that says whether it was right.
    verdicts: bool = True
    show_figures: bool = False
    show_count: bool = False
    # Rounds between count quizzes; 0 is never.
    quiz_every: Annotated[int, Meta(ge=0, le=1000)] = 0
    system: SystemName = "hi-lo"
    rounding: Rounding = "floor"
    deck_estimate: DeckEstimate = "half"
    standard: StandardName = "basic"

    def __post_init__(self) -> None:
        """Names that could not sit at a table make the file a damaged one."""
        structs.force_setattr(self, "players", seated_names(self.players, self.bots))


# What each answer to the first question changes. The defaults suit a beginner.
SUITED_TO: dict[Level, dict[str, object]] = {
    "new": {},
    "basics": {},
    "counting": {"standard": "hi-lo", "show_figures": True, "show_count": True, "speed": "fast"},
}


def is_first_launch() -> bool:
    return not os.path.lexists(places.settings()) and not os.path.lexists(places.games())


def load_settings() -> tuple[Settings, str | None]:
    return documents.load(places.settings(), Settings)


def save_settings(**changes: object) -> None:
    documents.update(places.settings(), Settings, lambda old: structs.replace(old, **changes))
