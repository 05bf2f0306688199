"""Counting, review, statistics and drills: folds over logs, with no UI."""
