"""How to play and bet: the chart, counts, index plays, ramps, and the strategies they make."""
