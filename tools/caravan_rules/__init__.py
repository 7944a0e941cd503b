"""Caravan Rules: the reference engine of a turn-based stealth puzzle.

The names in `__all__` are the public API, described in docs/python.md. The subpackages are not.
Each name is imported when it is first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from caravan_engine.level import Level

    from .campaign import Campaign
    from .formats.documents.errors import InputError
    from .game import Game, Refused, load_level
else:
    _MODULES = {
        "Campaign": ".campaign",
        "Game": ".game",
        "InputError": ".formats.documents.errors",
        "Level": "caravan_engine.level",
        "Refused": ".game",
        "load_level": ".game",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
