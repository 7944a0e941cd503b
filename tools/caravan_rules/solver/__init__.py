"""Shortest solutions, and counts of all that is reachable. Start at `solve`."""
