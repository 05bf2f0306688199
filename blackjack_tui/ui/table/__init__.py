"""Live play."""
