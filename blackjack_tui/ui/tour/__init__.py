"""The Tour: its map, its lessons and its games for stars."""
