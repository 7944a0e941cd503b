"""The one drawing of the board, for `draw`, `play`, `docs` and notebooks."""

from .board import board_svg
from .storyboard import solution_svg

__all__ = ["board_svg", "solution_svg"]
