"""The machinery behind `solve`: breadth-first search, many states at a time.

No rule is written here. `figures` and `enemies` remember what the engine answered about one figure
or one enemy, `turns` looks those answers up in the order of a turn, `walk` queues the new states,
and `queries` reads off the results. docs/solver.md lists what this takes for granted.
"""
