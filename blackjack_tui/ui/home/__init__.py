"""Where a game is chosen."""
