"""What a player can ask for, and the reasons for saying no."""

from dataclasses import dataclass
from typing import Literal

from .level import FigureId, NodeId


@dataclass(frozen=True)
class Move:
    figure: FigureId
    to: NodeId


@dataclass(frozen=True)
class Throw:
    figure: FigureId
    at: NodeId


@dataclass(frozen=True)
class Wait:
    pass


@dataclass(frozen=True)
class Undo:
    pass


Action = Move | Throw | Wait
"""A command that takes a turn."""

Command = Action | Undo


@dataclass(frozen=True)
class Preview:
    """Asks what a command would lead to, and leaves the game as it is."""

    command: Command


Refusal = Literal[
    "game_over",
    "unknown_figure",
    "unknown_node",
    "not_adjacent",
    "door_closed",
    "one_way",
    "toll_unpaid",
    "no_stone",
    "out_of_range",
    "wait_forbidden",
    "nothing_to_undo",
]
