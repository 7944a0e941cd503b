"""The machinery behind `solve`: breadth-first search, many states at a time.

No rule is written here. `figures` and `enemies` cache what the engine answered about one figure or
one enemy, `turns` looks those answers up in the order of the engine's steps, `walk` queues the new
states, and `queries` reads off the results. For `stats`, `graph` keeps every turn, and
`reorderings` groups the shortest solutions. docs/solver.md lists what all this assumes.
"""
