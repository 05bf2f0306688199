"""Exact values of hands and tables. docs/odds.md gives the method and its limits."""
