"""Checking another implementation: what `caravan conform` does."""
