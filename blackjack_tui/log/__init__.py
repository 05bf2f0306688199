"""The game log: its file, its timeline with undo and seeking, and the saved games."""
