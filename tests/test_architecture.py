import ast
import doctest
import graphlib
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack_tui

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
    {"review"},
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
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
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


def test_imports_point_one_way():
    inner = {
        (part, name.split(".")[1]) for part, name in imports() if name.startswith("blackjack_tui.")
    }
    assert ("ui", "game") in inner
    assert [(a, b) for a, b in inner if a != b and HEIGHT[a] <= HEIGHT[b]] == []


def test_only_the_front_ends_know_textual():
    assert {part for part, name in imports() if name.startswith("textual")} == {"ui", "cli"}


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
        ("blackjack_tui.ui.table.screen", "numpy plotext numba"),
        ("blackjack_tui.ui.home.screen", "numpy plotext numba"),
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
