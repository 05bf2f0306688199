import ast
import doctest
import graphlib
import subprocess
import sys
from enum import Enum
from functools import cache
from pathlib import Path

import pytest
from textual.screen import Screen

import blackjack_tui
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.setup import Setup
from blackjack_tui.engine.state import State
from blackjack_tui.log.timeline import Timeline
from blackjack_tui.ui.base.keys import PLACES
from blackjack_tui.ui.base.routes import SCREENS, screen_class
from tests.helpers import played

PACKAGE = Path(blackjack_tui.__file__).parent
LAYERS = [
    {"errors", "progress"},
    {"text"},
    {"engine", "storage"},
    {"notation"},
    {"odds", "log", "tables", "settings"},
    {"strategy"},
    {"words"},
    {"counting"},
    {"judging", "simulation"},
    {"review", "tower", "puzzles"},
    {"modes"},
    {"game", "training", "reports"},
    {"ui"},
    {"cli"},
    {"__init__", "__main__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}


MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(module):
    """Those within functions and those for typing too."""
    for node in nodes_of(module):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imports():
    return [(module.split(".")[1], name) for module in MODULES for name in imported_by(module)]


def own_imports(module):
    names = (name for each in imported_by(module) for name in (each, each.rpartition(".")[0]))
    return {name for name in names if name in MODULES}


def test_no_modules_import_each_other_in_a_circle():
    graph = {module: own_imports(module) for module in MODULES}
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("blackjack_tui.ui.base.page") < order.index("blackjack_tui.ui.app")


def test_no_screen_knows_the_app():
    importers = [module for module in MODULES if "blackjack_tui.ui.app" in own_imports(module)]
    assert importers == ["blackjack_tui.ui.terminal"]


def test_the_kit_knows_neither_the_game_nor_the_app():
    kit = {module for module in MODULES if module.startswith("blackjack_tui.ui.kit.")}
    outside = {name for module in kit for name in own_imports(module)} - kit
    assert outside == {"blackjack_tui.errors", "blackjack_tui.text"}


def test_the_felt_and_the_table_know_nothing_of_the_towers_art():
    art = "blackjack_tui.ui.felt.art.tower"
    users = {m for m in MODULES if any(name.startswith(art) for name in own_imports(m))}
    assert {m.split(".")[2] for m in users if not m.startswith(art)} == {"tower", "tower_hall"}


def test_imports_point_one_way():
    inner = {
        (part, name.split(".")[1]) for part, name in imports() if name.startswith("blackjack_tui.")
    }
    assert ("ui", "game") in inner
    assert [(a, b) for a, b in inner if a != b and HEIGHT[a] <= HEIGHT[b]] == []


def test_only_the_screens_know_textual():
    assert {part for part, name in imports() if name.startswith("textual")} == {"ui"}


def test_no_posix_only_or_network_module_is_imported():
    banned = {
        "fcntl",
        "termios",
        "tty",
        "pty",
        "resource",
        "pwd",
        "grp",
        "socket",
        "urllib",
        "http",
    }
    found = {(module, name) for module in MODULES for name in imported_by(module)}
    for_macos_alone = {("blackjack_tui.storage.disk", "fcntl")}
    assert {each for each in found if each[1].split(".")[0] in banned} == for_macos_alone


@pytest.mark.parametrize(
    ("module", "heavy"),
    [
        ("blackjack_tui", "textual numpy"),
        ("blackjack_tui.cli", "textual numpy"),
        ("blackjack_tui.ui.table.screen", "numpy numba"),
        ("blackjack_tui.ui.home.screen", "numpy numba"),
    ],
)
def test_heavy_packages_load_on_first_use(module, heavy):
    code = f"import sys, {module}; print([m for m in {heavy.split()} if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_public_names_and_their_example(tmp_path, monkeypatch):
    page = Path(__file__).parent.parent / "docs" / "python.md"
    text = page.read_text(encoding="utf-8")
    assert [name for name in blackjack_tui.__all__ if f"`{name}`" not in text] == []
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, page.name, None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert (failed, tried > 5) == (0, True)


@cache
def nodes_of(module):
    return list(ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))))


def test_imports_stand_inside_functions_only_at_a_few_seams():
    inner = [
        node
        for module in MODULES
        for function in nodes_of(module)
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert 0 < len(set(inner)) <= 40


def test_no_screen_imports_what_holds_the_secrets_or_reads_a_private_attribute():
    holders = ("timeline", "reader", "game_log", "header", "writer")
    banned = {"blackjack_tui.engine.state.State", *(f"blackjack_tui.log.{m}" for m in holders)}
    for module in (module for module in MODULES if module.startswith("blackjack_tui.ui.")):
        assert banned.isdisjoint({*imported_by(module), *own_imports(module)}), module
        private = {
            node.attr
            for node in nodes_of(module)
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self"
        } & {"_log", "_timeline", "_recording", "header"}
        assert private == set(), module


def reachable(thing, depth=0):
    """All that a screen could get by public attributes."""
    yield thing
    if isinstance(thing, tuple | list):
        held = list(thing)
    elif type(thing).__module__.startswith("blackjack_tui") and not isinstance(thing, Enum):
        # The rules list every card of the pack, in an order that is no secret.
        names = set(dir(thing)) - ({"pack_cards", "shoe_cards"} if type(thing) is Rules else set())
        held = [getattr(thing, name) for name in names if not name.startswith("_")]
    else:
        held = []
    for each in held if depth < 6 else ():
        yield from reachable(each, depth + 1)


def test_nothing_that_a_screen_is_given_holds_a_secret(log):
    game = played("deal", cards="T 9 6 KC", log=log)
    history = game.history()
    given = (game, history, history.replay(), history.replay().frame(6), game.ledger(0))
    found = list(reachable(given))
    assert "9S" in found
    assert [each for each in found if isinstance(each, State | Timeline | Setup)] == []
    assert ("KC" in found, history.replay().secrets(6)) == (False, None)


def test_only_the_modes_tell_one_occasion_from_another():
    readers = {
        module.split(".")[1]
        for module in MODULES
        for node in nodes_of(module)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("occasion")
    }
    assert readers == {"modes"}


@pytest.mark.parametrize("name", ["TableScreen", "ReviewScreen", "Mode"])
def test_one_of_each_has_no_subclass(name):
    classes = [n for module in MODULES for n in nodes_of(module) if isinstance(n, ast.ClassDef)]
    assert [each.name for each in classes].count(name) == 1
    assert name not in [ast.unparse(base) for each in classes for base in each.bases]


def test_every_screen_that_is_opened_by_name_exists():
    assert all(issubclass(screen_class(name), Screen) for name in SCREENS)
    assert {place.id for place in PLACES} <= SCREENS.keys()
