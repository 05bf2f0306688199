"""Bonuses: wins that pay more than even money. Each set of them is one TOML file in this folder.

Logs name a set, so a released file must never pay differently. A changed set takes a new name.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from blackjack_tui.engine.cards import value
from blackjack_tui.engine.hands import total
from blackjack_tui.engine.money import odds_as_share

Values = tuple[Annotated[int, Meta(ge=1, le=10)], ...]
NO_BONUSES = "none"


class Bonus(Struct, frozen=True, forbid_unknown_fields=True):
    """What a winning hand `pays` if it meets every condition that is given."""

    name: str
    pays: Annotated[str, Meta(pattern=r"^[1-9]\d?:(1|2|5|10)\Z")]
    total: int | None = None
    # This many cards, or more.
    cards: int = 2
    # Just these values, in any order; and these among any others.
    made_of: Values = ()
    holding: Values = ()
    # All of one suit, or all of the suit that is named.
    suit: Literal["one", "S", "H", "D", "C"] | None = None
    dealer_busts: bool = False
    when_doubled_too: bool = False

    def __post_init__(self) -> None:
        if self.share <= 1:
            raise ValueError("a bonus pays more than even money")
        if self.suit and (len(self.made_of) != 3 or sum(self.made_of) != 21):
            raise ValueError("the odds follow suits only in three cards that make a hard 21")

    @property
    def share(self) -> Fraction:
        return odds_as_share(self.pays)

    def outbids(self, other: "Bonus") -> bool:
        """Whether it pays more for the very same cards, in any suit that the other takes."""
        conditions = set(self.__struct_fields__) - {"name", "pays", "suit"}
        same_cards = all(getattr(self, each) == getattr(other, each) for each in conditions)
        return same_cards and self.suit in (None, other.suit) and self.share > other.share

    def fits(self, cards: Sequence[str], *, doubled: bool) -> bool:
        """Whether a hand meets the conditions on it. Cards without suits count as mixed."""
        if len(cards) < self.cards or (doubled and not self.when_doubled_too):
            return False
        values, suits = sorted(map(value, cards)), {card[1:] for card in cards}
        return (
            self.total in (None, total(cards).points)
            and (not self.made_of or values == sorted(self.made_of))
            and not (self.holding and Counter(self.holding) - Counter(values))
            and (not self.suit or (len(suits) == 1 and "" not in suits))
            and self.suit in (None, "one", *suits)
        )


class BonusSet(Struct, frozen=True, forbid_unknown_fields=True):
    """One file. `printed` is its line on the felt, and `says` explains it in a sentence."""

    printed: str
    says: str
    bonus: tuple[Bonus, ...]


def read_bonus_sets(folder: Path) -> dict[str, BonusSet]:
    files = sorted(folder.glob("*.toml"))
    return {path.stem: msgspec.toml.decode(path.read_bytes(), type=BonusSet) for path in files}


@cache
def bonus_sets() -> dict[str, BonusSet]:
    return read_bonus_sets(Path(__file__).parent)


def set_names(bonuses: str) -> list[str]:
    """The sets in a value of the rule `bonuses`, which has commas between them."""
    return [] if bonuses == NO_BONUSES else bonuses.split(", ")


@lru_cache(maxsize=256)
def bonuses_in(bonuses: str) -> tuple[Bonus, ...]:
    """The bonuses of those sets that can be paid, the best first."""
    lines = [bonus for name in set_names(bonuses) for bonus in bonus_sets()[name].bonus]
    paid = (bonus for bonus in lines if not any(other.outbids(bonus) for other in lines))
    return tuple(sorted(paid, key=lambda bonus: -bonus.share))
