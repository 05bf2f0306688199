"""The player's preferences."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from blackjack_tui.storage import documents, places

Speed = Literal["relaxed", "normal", "fast", "instant"]
Rounding = Literal["floor", "truncate", "nearest"]
DeckEstimate = Literal["half", "whole", "exact"]
SystemName = Literal["hi-lo", "ko", "hi-opt-ii", "omega-ii", "zen"]
StandardName = Literal["basic", "hi-lo", "perfect"]


class Settings(documents.Document, frozen=True, kw_only=True):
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
    show_count: bool = True
    # Rounds between count quizzes; 0 is never.
    quiz_every: Annotated[int, Meta(ge=0, le=1000)] = 0
    system: SystemName = "hi-lo"
    rounding: Rounding = "floor"
    deck_estimate: DeckEstimate = "half"
    standard: StandardName = "basic"


def load_settings() -> tuple[Settings, str | None]:
    return documents.load(places.settings(), Settings)


def save_settings(**changes: object) -> None:
    documents.update(places.settings(), Settings, lambda old: structs.replace(old, **changes))
