from functools import partial

from textual.app import ComposeResult

from blackjack_tui.engine.rules import Rules, contradictions
from blackjack_tui.engine.setup import YOU
from blackjack_tui.errors import BadFile
from blackjack_tui.game import Game
from blackjack_tui.log.saved import SavedGame, new_path, unfinished_game
from blackjack_tui.strategy.chart import player_edge
from blackjack_tui.tables.catalogue import all_tables
from blackjack_tui.tables.table_file import Table
from blackjack_tui.text import counted
from blackjack_tui.ui.app import PLACES
from blackjack_tui.ui.keys import HELP, QUIT, SETTINGS, Key
from blackjack_tui.ui.page import Page, checkpoint
from blackjack_tui.ui.widgets.lobby import Choice, Lobby
from blackjack_tui.words.outcome import net_result
from blackjack_tui.words.rules import summary
from blackjack_tui.words.worth import house_edge


class HomeScreen(Page):
    KEYS = (
        Key("enter,space", "choose", "Choose"),
        Key("up,left,shift+tab", "move(-1)"),
        Key("down,right,tab", "move(1)"),
        *(Key(str(n + 1), f"table({n})") for n in range(9)),
        SETTINGS._replace(label=""),
    )
    COMMON_KEYS = (HELP, QUIT)

    def __init__(self, chosen: Table | None = None) -> None:
        super().__init__()
        self._chosen = chosen
        self.lobby = Lobby()
        self._tables: list[Table] = []
        self._unfinished: SavedGame | None = None
        self._edges: dict[Rules, str] = {}
        self._been_away = False

    def body(self) -> ComposeResult:
        yield self.lobby

    def on_mount(self) -> None:
        for fault in self._read()[:1]:
            self.app.complain(f"A table is left out. {fault}")
        if self._chosen in self._tables:
            self.lobby.move(self._tables.index(self._chosen) + bool(self._unfinished))

    def on_screen_resume(self) -> None:
        if self._been_away:
            self._read()
        self.call_after_refresh(self._find_next_edge)

    def on_screen_suspend(self) -> None:
        self._been_away = True
        self.workers.cancel_node(self)

    def _read(self) -> list[BadFile]:
        self._tables, faults = all_tables()
        self._unfinished = unfinished_game()
        self._list()
        return faults

    def _list(self) -> None:
        games = []
        if self._unfinished:
            saved = self._unfinished.summary
            net = net_result(saved.net, betting=saved.betting)
            text = f"{saved.title}, {counted(saved.rounds, 'round')}, {net}"
            games.append(Choice("Continue", "continue", text))
        for n, table in enumerate(self._tables):
            text = table.description or summary(table.rules)
            edge = self._edges.get(table.rules, "…")
            games.append(Choice(table.name, f"table({n})", text, edge, str(n + 1) if n < 9 else ""))
        places = [Choice(title, f"app.open('{place}')") for place, (_, title) in PLACES.items()]
        self.lobby.show(games, places)
        seated = [*self.app.players, *[counted(self.app.bots, "bot")] * bool(self.app.bots)]
        self.top_bar.show(f"Seated: {', '.join(seated)}" if seated != [YOU] else "")

    def _find_next_edge(self) -> None:
        def found(edge: float) -> None:
            self._edges[waiting[0]] = house_edge(edge)
            self._list()
            self._find_next_edge()

        waiting = [table.rules for table in self._tables if table.rules not in self._edges]
        if waiting and self.is_active:
            self.in_background(partial(player_edge, waiting[0], checkpoint), found)

    def action_move(self, step: int) -> None:
        self.lobby.move(step)

    async def action_choose(self) -> None:
        await self.app.run_action(self.lobby.chosen.action, self)

    async def action_back(self) -> None:
        pass

    async def action_continue(self) -> None:
        if self._unfinished:
            await self._sit_at(Game.open(self._unfinished.path))

    async def action_table(self, index: int) -> None:
        if index >= len(self._tables):
            return
        table, players, bots = self._tables[index], self.app.players, self.app.bots
        if any(contradictions(table.rules, len(players) + bots)):
            players, bots = players[:1], 0
            self.app.tell(f"{table.name} has one seat, which goes to the first player.")
        await self._sit_at(Game.new(table, players=players, bots=bots, log=new_path()))

    async def _sit_at(self, game: Game) -> None:
        from blackjack_tui.ui.screens.table import TableScreen

        await self.app.go(TableScreen(game))
