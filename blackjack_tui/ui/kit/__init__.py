"""Parts for building screens, which know neither the game nor the app."""
