"""The counter's workshop."""
