"""What a game is played for: free play, the Tour, the daily shoe, a match or practice."""
