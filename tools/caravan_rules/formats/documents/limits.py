"""How large an input may be. Each limit is far above real use, and stated in docs/limits.md."""

FILE_BYTES = 1024 * 1024
NODES = 1_000
ENEMIES = 100
FIGURES = 16
NUMBER = 9_999
GLYPHS = 20_000  # characters in all the nodes of a map
MAP_PARTS = 50_000  # nodes, pieces of connectors and words of comments in a map
NESTING = 32
VALUES = 250_000  # in one document, once its aliases are expanded
