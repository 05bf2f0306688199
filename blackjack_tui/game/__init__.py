"""The headless game, and its history: all that a front end is given of a log."""
