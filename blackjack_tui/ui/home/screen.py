from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList

from blackjack_tui.engine.rules import Rules, contradictions
from blackjack_tui.engine.setup import YOU
from blackjack_tui.errors import BadFile
from blackjack_tui.game import Game
from blackjack_tui.log.saved import SavedGame, new_path, unfinished_game
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.tables.catalogue import all_tables
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import counted
from blackjack_tui.ui import keys
from blackjack_tui.ui.home.lobby import Door, Doors, Lobby
from blackjack_tui.ui.home.marquee import Marquee
from blackjack_tui.ui.home.preview import Entry, Preview
from blackjack_tui.ui.kit.live_keys import live_keys
from blackjack_tui.ui.page import Page, stop_if_cancelled
from blackjack_tui.ui.routes import PLACES, SitDown
from blackjack_tui.words.outcome import net_result
from blackjack_tui.words.rules import decks, limits, summary
from blackjack_tui.words.worth import house_edge


class HomeScreen(Page, inherit_bindings=False):
    DEFAULT_CSS = """
    HomeScreen { background: $panel; }
    HomeScreen > Horizontal { height: 1fr; margin: 0 1 0 0; padding-top: 1; }
    HomeScreen.-short > Horizontal { margin: 0; padding: 0; }
    """
    BINDINGS = [
        ("tab,right", "app.focus_next"),
        ("shift+tab,left", "app.focus_previous"),
        *keys.HOME,
    ]

    def __init__(self, chosen: Table | None = None) -> None:
        super().__init__()
        self._chosen = chosen
        self.lobby, self.preview = Lobby(), Preview()
        self._tables: list[Table] = []
        self._unfinished: SavedGame | None = None
        self._edges: dict[Rules, str] = {}
        self._been_away = False

    def body(self) -> ComposeResult:
        yield Marquee()
        yield Horizontal(self.lobby, self.preview)
        yield Doors(
            *(Door(id=place, action=f"app.open('{place}')", compact=True) for place in PLACES)
        )

    def on_mount(self) -> None:
        for fault in self._read()[:1]:
            self.app.complain(f"A table is left out. {fault}")
        if self._chosen in self._tables:
            self.lobby.highlighted = self._first_table + self._tables.index(self._chosen)

    def on_screen_resume(self) -> None:
        if self._been_away:
            self._read()
        self.call_after_refresh(self._find_next_edge)

    def on_screen_suspend(self) -> None:
        self._been_away = True
        self.workers.cancel_node(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "continue":
            return self._unfinished is not None
        return action != "table" or parameters[0] in range(len(self._tables))

    @property
    def _first_table(self) -> int:
        return 1 if self._unfinished else 0

    def _read(self) -> list[BadFile]:
        self._tables, faults = all_tables()
        self._unfinished = unfinished_game()
        self._list()
        return faults

    def _list(self) -> None:
        hints = {name: key.labels[0] for name, key in live_keys(self).items()}
        entries = []
        if self._unfinished:
            saved = self._unfinished.summary
            net = net_result(saved.net, betting=saved.betting)
            text = f"{saved.title}, {counted(saved.rounds, 'round')}, {net}"
            entries.append(
                Entry(hints.get("resume", ""), "Continue", saved.table, text, chips=saved.betting)
            )
        for number, table in enumerate(self._tables, 1):
            entries.append(self._entry(table, hints.get(f"table-{number}", "")))
        self.lobby.show(entries)
        for place, (title, _) in PLACES.items():
            hint = hints.get(place.replace("_", "-"), "")
            self.query_one(f"#{place}", Door).label = Content.assemble(
                (hint, "$text-accent"), f" {title}"
            )
        bots = [counted(self.app.bots, "bot")] if self.app.bots else []
        seated = [*self.app.players, *bots]
        self.top_bar.show(f"Seated: {', '.join(seated)}" if seated != [YOU] else "")

    def _find_next_edge(self) -> None:
        def found(edge: float) -> None:
            self._edges[waiting[0]] = house_edge(edge)
            self._list()
            self._find_next_edge()

        waiting = [table.rules for table in self._tables if table.rules not in self._edges]
        if waiting and self.is_active:
            self.in_background(partial(player_edge, waiting[0], stop_if_cancelled), found)

    def _entry(self, table: Table, key: str) -> Entry:
        rules = table.rules
        brief = f"{decks(rules)}, {limits(rules) if rules.betting else 'no betting'}"
        description, edge = table.description or table.name, self._edges.get(rules, "…")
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
        self.preview.show(self.lobby.entries[self.lobby.highlighted or 0])

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        with self.app.refusals_as_notices():
            if message.option_index < self._first_table:
                self.action_continue()
            else:
                self.action_table(message.option_index - self._first_table)

    def action_continue(self) -> None:
        if self._unfinished:
            self.post_message(SitDown(Game.open(self._unfinished.path)))

    def action_table(self, index: int) -> None:
        table, players, bots, notice = self._tables[index], self.app.players, self.app.bots, ""
        if any(contradictions(table.rules, len(players) + bots)):
            players, bots = players[:1], 0
            notice = f"{table.name} has one seat, which goes to the first player."
        game = Game.new(table, players=players, bots=bots, log=new_path())
        self.post_message(SitDown(game, notice))
