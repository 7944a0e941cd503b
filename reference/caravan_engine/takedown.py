"""Walking onto an enemy."""

from collections.abc import Sequence

from .level import Enemy, FigureId, Level, NodeId
from .state import Active, Alert, Cause, Distracted, State


def capture_on_entry(
    level: Level, figure: FigureId, came_from: NodeId, occupants: Sequence[Active]
) -> Cause | None:
    """Why entering a node that holds these enemies (one at least) fails; None for a takedown."""
    if figure != level.caravan[0].id:
        return "member"
    if len(occupants) > 1:
        return "stacked"
    (enemy,) = occupants
    if isinstance(enemy, Alert):
        return "alert"
    if isinstance(enemy, Distracted):
        return None
    if enemy.facing == came_from:
        return "front"
    return None


def tray(level: Level, state: State) -> tuple[Enemy, ...]:
    active = {enemy.who.id for enemy in state.enemies}
    return tuple(enemy for enemy in level.enemies if enemy.id not in active)
