"""Settings, keys, players and house rules."""
