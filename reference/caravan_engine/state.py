"""What changes during a game."""

from dataclasses import dataclass, field
from typing import Literal

from .level import Chaser, Enemy, EnemyId, FigureId, NodeId

Cause = Literal["member", "stacked", "alert", "front", "sight", "contact"]
Star = Literal["finish", "par", "bonus"]


@dataclass(frozen=True)
class Caravan:
    nodes: tuple[NodeId, ...]  # where each figure stands, in the level's order
    collected: frozenset[int]  # indexes into the level's items
    coins: int
    stones: int


@dataclass(frozen=True)
class _OnBoard:
    who: Enemy = field(hash=False)
    node: NodeId
    facing: NodeId
    phase: int


@dataclass(frozen=True)
class Routine(_OnBoard):
    """On its post, going through its cycle."""


@dataclass(frozen=True)
class Returning(_OnBoard):
    """Away from its post, and bound for it."""


@dataclass(frozen=True)
class Distracted(_OnBoard):
    sound: NodeId
    timer: int


@dataclass(frozen=True)
class Alert(_OnBoard):
    who: Chaser = field(hash=False)
    timer: int


Active = Routine | Returning | Distracted | Alert
"""An enemy on the board. Its class is its mode."""


@dataclass(frozen=True)
class Capture:
    cause: Cause
    figures: tuple[FigureId, ...]
    by: tuple[EnemyId, ...]


@dataclass(frozen=True)
class Win:
    stars: tuple[Star, ...]


@dataclass(frozen=True)
class State:
    turn: int
    caravan: Caravan
    enemies: tuple[Active, ...]  # in the level's order; those left out are in the tray
    ending: Capture | Win | None
