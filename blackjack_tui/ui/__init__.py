"""The full-screen game. Widgets draw views; they hold no rules."""
