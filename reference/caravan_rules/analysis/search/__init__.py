"""The machinery behind `analysis.solver`."""
