"""Getting better over many games: drills, their results, statistics and the price of errors."""
