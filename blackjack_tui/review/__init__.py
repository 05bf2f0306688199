"""What one game's result was made of: the table, the bets, the play and luck."""
