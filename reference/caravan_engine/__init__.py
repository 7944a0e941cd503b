"""The reference engine: the rules, and nothing else. README.md gives the order in which to read it.

Every function is pure, and trusts its level to be well-formed.
"""

from .commands import Action, Command, Move, Preview, Refusal, Throw, Undo, Wait
from .game import History, Outcome, legal_commands, new_game, play, replay
from .level import Level
from .observation import Observation, observe
from .state import State

__all__ = [
    "Action",
    "Command",
    "History",
    "Level",
    "Move",
    "Observation",
    "Outcome",
    "Preview",
    "Refusal",
    "State",
    "Throw",
    "Undo",
    "Wait",
    "legal_commands",
    "new_game",
    "observe",
    "play",
    "replay",
]
