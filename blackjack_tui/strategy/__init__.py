"""How to play and bet: the chart, counts, index plays and ramps, and the plan that joins them."""
