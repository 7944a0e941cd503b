"""What it is to use a mechanic (`design.teaches`)."""

from ...engine.caravan import node_of
from ...engine.commands import Action, Move, Throw
from ...engine.events import TookDown
from ...engine.level import Level, Mechanic
from ...engine.state import Caravan, State
from ...engine.turn import Turn


def used_by_action(level: Level, caravan: Caravan, action: Action) -> set[Mechanic]:
    """The mechanics that a legal action uses wherever the enemies are: all but the takedown."""
    if not isinstance(action, Move):
        return {"stone"} if isinstance(action, Throw) else set()
    tags = level.node[action.to].tags
    edge = level.neighbours[node_of(level, caravan, action.figure)][action.to]
    uses: dict[Mechanic, bool] = {
        "hide": "hide" in tags,
        "toll": "toll" in tags,
        "door": edge.door is not None,
        "one_way": edge.one_way,
    }
    return {mechanic for mechanic, is_used in uses.items() if is_used}


def used_in_turn(level: Level, before: State, action: Action, turn: Turn) -> set[Mechanic]:
    used = used_by_action(level, before.caravan, action)
    if any(isinstance(event, TookDown) for event in turn.events):
        used.add("takedown")
    return used
