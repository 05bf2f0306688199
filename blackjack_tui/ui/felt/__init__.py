"""The table as it is drawn. Live play, replay and the drills all show scenes on it."""
