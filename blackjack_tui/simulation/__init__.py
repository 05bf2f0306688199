"""Long runs of one seat with unlimited funds. docs/simulator.md gives the method."""
