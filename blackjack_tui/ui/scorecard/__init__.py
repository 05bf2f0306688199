"""The card that ends a game."""
