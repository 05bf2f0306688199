"""Behind the Progress door: an overview, the hands, the drills and the saved games."""
