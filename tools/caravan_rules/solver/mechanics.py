"""What it is to use a mechanic (`design.teaches`)."""

from caravan_engine.caravan import node_of
from caravan_engine.commands import Action, Move, Throw
from caravan_engine.events import TookDown
from caravan_engine.game import PlayedTurn
from caravan_engine.level import Level, Mechanic
from caravan_engine.state import Caravan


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


def used_in_turn(level: Level, turn: PlayedTurn) -> set[Mechanic]:
    used = used_by_action(level, turn.before.caravan, turn.action)
    if any(isinstance(event, TookDown) for event in turn.events):
        used.add("takedown")
    return used
