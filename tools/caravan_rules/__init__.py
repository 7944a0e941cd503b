"""Caravan Rules: the reference engine of a turn-based stealth puzzle.

The names in `__all__` are the public API, described in docs/python.md. The subpackages are not.
"""

from caravan_engine.level import Level
from caravan_rules.formats.documents.errors import InputError

from .campaign import Campaign
from .game import Game, Refused, load_level
from .version import RULES_VERSION, __version__

__all__ = [
    "RULES_VERSION",
    "Campaign",
    "Game",
    "InputError",
    "Level",
    "Refused",
    "__version__",
    "load_level",
]
