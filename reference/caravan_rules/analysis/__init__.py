"""The solver, the design rules and campaigns."""
