"""What every screen is built on: the page, the keys, the themes and the ways to other screens."""
