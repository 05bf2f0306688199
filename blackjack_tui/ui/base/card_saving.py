"""Asking where to save a card, and writing its page there."""

from collections.abc import Callable
from pathlib import Path

from blackjack_tui.errors import InvalidInput
from blackjack_tui.reports.card import check_replaceable
from blackjack_tui.storage import places
from blackjack_tui.storage.files import write_atomically
from blackjack_tui.ui.base.page import Page
from blackjack_tui.ui.kit.dialogs import Prompt


def ask_to_save_card(page: Page, about: str, name: str, html: Callable[[], str]) -> None:
    """Ask for a file, with `name` to start from. The `html` is made in the background."""

    def save(path: Path) -> None:
        page.in_background(
            lambda: write_atomically(path, [html().encode()]),
            lambda _: page.app.tell(f"The card is in {path}."),
            "card",
        )

    page.ask(Prompt("Save the card as", about, f"~/{name}-card.html", _card_path), save)


def _card_path(typed: str) -> Path:
    if not typed.strip():
        raise InvalidInput("Give the file a name.")
    path = places.user_path(typed.strip()).absolute()
    check_replaceable(path)
    return path
