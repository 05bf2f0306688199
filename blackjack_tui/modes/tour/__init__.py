"""The Tour: its stops, what each teaches, their lessons and games, and the stars."""
