"""Named sets of rules: the built-in tables, and table files."""
