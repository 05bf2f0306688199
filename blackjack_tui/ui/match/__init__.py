"""Setting up a match, and its podium."""
