"""The doors to the drills: the Trainer's from Home, and the counting ones in the Workshop."""

from functools import reduce
from typing import get_args

from textual.app import ComposeResult

from blackjack_tui.puzzles.record import PuzzleRecord, load_record
from blackjack_tui.puzzles.runs import Rated, Rush
from blackjack_tui.puzzles.themes import THEMES, Theme
from blackjack_tui.settings import Grouping
from blackjack_tui.tables.table_file import Table, is_ordinary
from blackjack_tui.training.repertoire import read_repertoire
from blackjack_tui.training.results import DRILLS, Day, Progress, load_progress
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.fields import StudyTablePicker, setting
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.setting_rows import settings_fields
from blackjack_tui.ui.felt.art.emblems import EMBLEMS
from blackjack_tui.ui.home.doors import Doors, Entrance
from blackjack_tui.ui.home.marquee import Marquee, Sign
from blackjack_tui.ui.kit.buttons import Buttons, KeyButton
from blackjack_tui.ui.kit.canvas import clip
from blackjack_tui.ui.kit.form import Field
from blackjack_tui.ui.trainer.starting import start_drill

_DUE_HANDS = ("due", "single-deck")
# What is said of each counting drill, its emblem and its cloth.
_COUNTING = {
    "running": ("Cards flash by, and you give the count.", "plus-minus", "endless"),
    "deck": ("Turn the cards as fast as you can count them.", "stopwatch", "european"),
    "shoe": ("Keep the count all the way to the cut card.", "shoe", "vegas"),
    "tray": ("Tell how many decks have gone, to a quarter deck.", "tray", "single-deck"),
    "true": ("Divide the count by the decks that are left.", "divide", "downtown"),
    "bet": ("Know your ramp by heart.", "chips", "moon-base"),
    "indices": ("Learn when the count overrules the chart.", "signpost", "daily-shoe"),
}


def emblem_and_cloth(drill: str) -> tuple[str, str]:
    """How the door of the drill with this key in `DRILLS` looks."""
    return _COUNTING[drill][1:] if drill in _COUNTING else _DUE_HANDS


class DrillDoors(Page):
    """A door to each drill, over a button for each thing that the drills can be set to."""

    DEFAULT_CSS = "DrillDoors.-short Marquee { height: 5; } DrillDoors Marquee { height: 36%; }"
    SIGN = Sign()

    def __init__(self, table: Table | None = None) -> None:
        super().__init__()
        # A table that was asked for, and that the drills cannot use.
        self._other_game = table if table and not table.rules.ordinary else None
        usable = None if self._other_game else table
        self.picker = StudyTablePicker(self.app, usable, is_ordinary)
        self.doors, self.buttons = Doors(), Buttons()

    def body(self) -> ComposeResult:
        yield from (Marquee(self.SIGN), self.doors, self.buttons)

    def choices(self) -> dict[str, Field]:
        """What can be set, by the id of its key."""
        return {"drill-table": self.picker.field()}

    def show_doors(self, progress: Progress) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        if notice := load_progress()[1]:
            self.app.complain(notice)
        if other := self._other_game:
            instead = f"{self.picker.table.name} stands in for {other.name}"
            self.app.complain(f"The drills are for ordinary blackjack, so {instead}.")

    def on_screen_resume(self) -> None:
        self.table_rules = self.picker.table.rules
        self.show_doors(load_progress()[0])
        labels = {key: f"{f.label}: {clip(f.value, 12)}" for key, f in self.choices().items()}
        self.buttons.show([KeyButton(label, key) for key, label in labels.items()])

    def action_change(self, key: str) -> None:
        if step := self.choices()[key].step:
            step(1)
        self.on_screen_resume()


def _trainers_doors(due: str, record: PuzzleRecord, theme: Theme | None) -> list[Entrance]:
    puzzles = f"Your theme is {theme.name}." if theme else "They follow your rating."
    rating = f"rating {record.told}" if record.answers else ""
    best = f"best {record.best_rush}" if record.best_rush else ""
    doors = (
        (DRILLS["strategy"], "Five minutes on the hands that you need today.", due, *_DUE_HANDS),
        ("Puzzles", f"Find the best move. {puzzles}", rating, "jigsaw", "european"),
        ("Rush", "Three minutes or three misses, ever harder.", best, "stopwatch", "downtown"),
        (
            "Puzzle themes",
            "Choose a kind of puzzle, and see your rating grow.",
            "",
            "curve",
            "endless",
        ),
    )
    return [
        Entrance(f"drill-{n}", name, about, status, EMBLEMS[emblem], cloth)
        for n, (name, about, status, emblem, cloth) in enumerate(doors, 1)
    ]


class Trainer(DrillDoors):
    HEADING = "Trainer"
    BINDINGS = [*keys.TRAINER]
    SIGN = Sign("TRAINER", "One hand, one key.", "single-deck", ("7S", "7H"))

    @property
    def _theme(self) -> Theme | None:
        return THEMES.get(self.app.settings.puzzle_theme)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "work")

    def show_doors(self, progress: Progress) -> None:
        record, rules = load_record()[0], self.table_rules
        preferences, player = self.app.preferences, self.app.player

        def count_due() -> str:
            due = read_repertoire(rules, preferences, player, stop_if_cancelled).due
            return f"{len(due)} due" if due else "✓ done"

        def show(due: str) -> None:
            self.doors.show(_trainers_doors(due, record, self._theme))

        show("…")
        self.in_background(count_due, show)

    def action_drill(self, index: int) -> None:
        if index == 0:
            start_drill(self, "strategy", self.picker.table)
        elif index == 3:
            self.app.open("themes")
        else:
            self.app.open("puzzles", Rated(self._theme) if index == 1 else Rush())

    async def action_counting_drills(self) -> None:
        await self.app.open("counting-drills", self.picker.table)


class CountingDrills(DrillDoors):
    BINDINGS = [*keys.COUNTING_DRILLS]
    SIGN = Sign("COUNTING", "Small cards up, big cards down.", "endless", ("4D", "QS"))

    def choices(self) -> dict[str, Field]:
        groupings = {each: each for each in get_args(Grouping)}
        [flash] = settings_fields(self.app, "flash_seconds")
        return super().choices() | {
            "drill-cards": setting(self.app, "drill_grouping", "Cards", groupings, ""),
            "drill-speed": flash._replace(label="Speed"),
        }

    def show_doors(self, progress: Progress) -> None:
        system, doors = self.app.plan.system, []
        for n, (drill, (about, emblem, cloth)) in enumerate(_COUNTING.items(), 1):
            total = reduce(Day.plus, progress.days_under(system, drill).values(), Day())
            status = f"{total.right / total.asked:.0%} right" if total.asked else ""
            if drill == "deck" and (best := progress.best_times.get(self.app.settings.system)):
                status = f"best {best:.0f} s"
            doors.append(
                Entrance(f"drill-{n}", DRILLS[drill], about, status, EMBLEMS[emblem], cloth)
            )
        self.top_bar.show("Counting drills", system.name)
        self.doors.show(doors)

    def action_drill(self, index: int) -> None:
        start_drill(self, list(_COUNTING)[index], self.picker.table)
