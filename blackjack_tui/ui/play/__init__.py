"""Behind the Play door: the tables, who sits down, a match, and house rules."""
