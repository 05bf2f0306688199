"""Home: what to play next, the tables, and the ways to everything else."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList

from blackjack_tui.engine.rules import Rules, contradictions
from blackjack_tui.engine.setup import YOU
from blackjack_tui.game.game import Game
from blackjack_tui.log.saved import SavedGame, new_path
from blackjack_tui.strategy.edges import player_edge
from blackjack_tui.tables.catalogue import all_tables
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import counted
from blackjack_tui.ui.base import keys
from blackjack_tui.ui.base.background import stop_if_cancelled
from blackjack_tui.ui.base.keymap import BY_ID
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.base.routes import SitDown
from blackjack_tui.ui.daily.midnight import on_each_new_day
from blackjack_tui.ui.home.lobby import Door, Doors, Lobby
from blackjack_tui.ui.home.marquee import Marquee
from blackjack_tui.ui.home.next_up import WHILE_READING, NextUp, next_up
from blackjack_tui.ui.home.opening import resume
from blackjack_tui.ui.home.preview import Entry, Preview
from blackjack_tui.ui.kit.live_keys import live_keys
from blackjack_tui.words.rules import decks, limits, summary
from blackjack_tui.words.worth import house_edge

# The other places are entries in the list.
_DOORS = [place for place in keys.PLACES if place.id not in ("tour", "daily", "match")]
# The edges found so far, which outlast each visit to Home.
_edges: dict[Rules, str] = {}


class HomeScreen(Page, inherit_bindings=False):
    DEFAULT_CSS = """
    HomeScreen { background: $panel; }
    HomeScreen > Horizontal { height: 1fr; margin: 0 1 0 0; }
    HomeScreen.-wide > Horizontal { padding-top: 1; }
    HomeScreen.-short > Horizontal { margin: 0; padding: 0; }
    """
    BINDINGS = [
        ("tab,right", "app.focus_next"),
        ("shift+tab,left", "app.focus_previous"),
        *keys.HOME,
    ]

    def __init__(self, chosen: Table | None = None) -> None:
        """Open with the cursor on that table, or else on what to do next."""
        super().__init__()
        self._chosen = chosen
        self.lobby, self.preview = Lobby(), Preview()
        self._tables: list[Table] = []
        self._entries: list[Entry] = []
        self._unfinished: SavedGame | None = None

    def body(self) -> ComposeResult:
        yield Marquee()
        doors = (Door(id=place.id, action=place.action, compact=True) for place in _DOORS)
        yield Horizontal(self.lobby, Vertical(self.preview, Doors(*doors)))

    def on_mount(self) -> None:
        on_each_new_day(self, self._look_around)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "work")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "continue":
            return self._unfinished is not None
        return action != "table" or parameters[0] in range(len(self._tables))

    def on_screen_resume(self) -> None:
        self.lobby.focus()
        self._look_around()

    def _look_around(self) -> None:
        """List the tables, and find what to do next among the saved games."""
        lead = not self._entries
        self._tables, faults = all_tables()
        for fault in faults[:1] if lead else ():
            self.app.complain(f"A table is left out. {fault}")
        left_at = None

        def meanwhile() -> None:
            nonlocal left_at
            self._offer(WHILE_READING, lead=lead)
            left_at = self.lobby.highlighted

        def found(entries: NextUp) -> None:
            self._offer(entries, lead=lead and left_at in (None, self.lobby.highlighted))
            self._find_next_edge()

        work = partial(next_up, self.app.settings, stop_if_cancelled)
        self.in_background(work, found, if_slow=meanwhile)

    def _offer(self, found: NextUp, *, lead: bool) -> None:
        self._entries, cursor, self._unfinished = found
        if self._chosen in self._tables:
            cursor = f"table-{self._tables.index(self._chosen) + 1}"
        self._list(cursor if lead else None)

    def _list(self, cursor: str | None = None) -> None:
        tables = [self._entry(table, f"table-{n}") for n, table in enumerate(self._tables, 1)]
        self.lobby.show(self._entries, tables, cursor)
        hints = {name: key.labels[0] for name, key in live_keys(self).items()}
        for place in _DOORS:
            label = Content.assemble(
                (hints[str(place.id)], "$text-accent"), f" {place.description}"
            )
            self.query_one(f"#{place.id}", Door).label = label
        settings = self.app.settings
        seated = [*settings.players, *([counted(settings.bots, "bot")] if settings.bots else [])]
        self.top_bar.show(f"Seated: {', '.join(seated)}" if seated != [YOU] else "")

    def _find_next_edge(self) -> None:
        def found(edge: float) -> None:
            _edges[waiting[0]] = house_edge(edge)
            self._list()
            self._find_next_edge()

        with_bets = (table.rules for table in self._tables if table.rules.betting)
        waiting = [rules for rules in with_bets if rules not in _edges]
        if waiting and self.is_active:
            self.in_background(partial(player_edge, waiting[0], stop_if_cancelled), found)

    def _entry(self, table: Table, key: str) -> Entry:
        rules = table.rules
        brief = f"{decks(rules)}, {limits(rules) if rules.betting else 'no betting'}"
        description = table.description or table.name
        edge = _edges.get(rules, "…") if rules.betting else ""
        if edge.startswith("-"):
            description += ". Its rules favour you, as no casino's do"
        return Entry(
            key,
            table.name,
            table.name,
            description,
            edge,
            brief,
            f"{summary(rules)}.",
            rules.betting,
        )

    def on_option_list_option_highlighted(self) -> None:
        if isinstance(self.focused, Door):
            key = BY_ID[str(self.focused.id)]
            about = key.tooltip.capitalize()
            self.preview.show(Entry("", key.description, "vegas", about, host=True))
        elif entry := self.lobby.entry:
            self.preview.show(entry)

    def on_descendant_focus(self) -> None:
        self.on_option_list_option_highlighted()

    async def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        name, _, number = (message.option_id or "").partition("-")
        await self.app.run_action(
            f"table({int(number) - 1})" if number else BY_ID[name].action, self
        )

    def action_continue(self) -> None:
        if self._unfinished:
            resume(self, self._unfinished.path)

    def action_table(self, index: int) -> None:
        table, notice = self._tables[index], ""
        players, bots = self.app.settings.players, self.app.settings.bots
        if any(contradictions(table.rules, len(players) + bots)):
            players, bots = players[:1], 0
            notice = f"{table.name} has one seat, which goes to the first player."
        game = Game.new(
            table,
            players=players,
            bots=bots,
            bots_first=min(bots, self.app.settings.bots_first),
            log=new_path(),
        )
        self.post_message(SitDown(game, notice))
