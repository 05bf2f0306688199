"""Games that are played for something: the Tour, the daily shoe and a match."""
