"""A counter's plan: its system, the indices and the best ramp for a table, and its forecast."""
