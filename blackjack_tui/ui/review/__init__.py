"""One game's review: its scorecard, and then its mistakes."""
