"""The game in plain words, for the screens and the line modes alike."""
