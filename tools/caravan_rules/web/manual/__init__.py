"""The illustrated manual that `caravan docs` writes."""
