"""Blackjack for the terminal. What `__all__` names is public; docs/python.md describes it."""

from blackjack_tui.engine.view import TableView
from blackjack_tui.errors import BadFile, BlackjackError, IllegalMove, InvalidInput
from blackjack_tui.game.game import Game

__all__ = ["BadFile", "BlackjackError", "Game", "IllegalMove", "InvalidInput", "TableView"]
