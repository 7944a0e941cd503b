"""The rules about what lies between two nodes, for a sound and for a walk."""

from collections.abc import Iterator, Set

from caravan_engine.board import Board, is_open, is_with_the_arrow
from caravan_engine.distance import BY_ENEMY, BY_SOUND, Distance, rings
from caravan_engine.level import Edge, NodeId

Use = tuple[str, object]
"""A rule, and the case of it."""


def _anywhere(board: Board, here: NodeId, there: NodeId) -> bool:
    return True


def _layers(
    board: Board, passes: Distance, here: NodeId, goal: Set[NodeId]
) -> Iterator[set[tuple[NodeId, NodeId]]]:
    """The first steps of all the shortest paths to a goal, then the second steps, and so on."""
    found = list(rings(board, passes, goal))
    distance = next((index for index, ring in enumerate(found) if here in ring), 0)
    nodes = {here}
    for ring in reversed(found[:distance]):
        near = ((a, b) for a in nodes for b in board.level.neighbours[a] if b in ring)
        yield (steps := {(a, b) for a, b in near if passes(board, a, b)})
        nodes = {b for _, b in steps}


def _steps(
    board: Board, passes: Distance, here: NodeId, goal: Set[NodeId]
) -> set[tuple[NodeId, NodeId]]:
    """Those of the real shortest paths, and of those with no door shut, or no obstacle at all."""
    unlocked = Board(board.level, frozenset(edge.door for edge in board.level.edges if edge.door))
    searches = (board, passes), (unlocked, passes), (board, _anywhere)
    return {step for by in searches for layer in _layers(*by, here, goal) for step in layer}


def at_door(board: Board, edge: Edge, rule: str) -> Iterator[Use]:
    if edge.door is not None:
        level = board.level
        keys = sum(item.door == edge.door for item in level.items)
        yield rule, ("open", is_open(board, edge.source, edge.target))
        if keys != 1:
            yield "board.door_shared", ("keys", keys)
        if board.open_doors - {edge.door}:
            yield "board.door_shared", "another key"
        if board.open_doors and sum(other.door == edge.door for other in level.edges) > 1:
            yield "board.door_shared", "several doors"


def heard_across(board: Board, here: NodeId, sound: NodeId) -> Iterator[Use]:
    level = board.level
    for a, b in _steps(board, BY_SOUND, here, {sound}):
        yield from at_door(board, level.neighbours[a][b], "board.door_sound")
        if level.neighbours[a][b].one_way:
            yield "board.one_way_sound", ("with it", is_with_the_arrow(level, a, b))
        for tag in level.node[b].tags:
            if tag not in ("start", "exit"):
                yield "distance.sound", (tag, b == sound)
            if tag == "blocker":
                yield "board.blocker", "sound"


def stepped_across(board: Board, a: NodeId, b: NodeId) -> Iterator[Use]:
    level = board.level
    yield from at_door(board, level.neighbours[a][b], "board.door")
    yield "board.edge", ("an enemy", level.neighbours[a][b].source == a)
    if level.neighbours[a][b].one_way:
        yield "board.one_way", ("with it", is_with_the_arrow(level, a, b))
    tag_rules = {"hide": "board.hide", "blocker": "board.blocker", "toll": "board.toll_price"}
    yield from ((tag_rules[tag], "enemy") for tag in level.node[b].tags if tag in tag_rules)


def walked_across(board: Board, here: NodeId, goal: Set[NodeId]) -> Iterator[Use]:
    yield "distance.enemy", None
    for a, b in _steps(board, BY_ENEMY, here, goal):
        for use in stepped_across(board, a, b):
            yield use
            yield "distance.enemy", use
            yield "distance.enemy", "an obstacle"


def chosen(board: Board, passes: Distance, here: NodeId, goal: Set[NodeId]) -> Iterator[Use]:
    """The choice of the way among an enemy's neighbours."""
    ways = next(_layers(board, passes, here, goal), set())
    yield "distance.way", (bool(ways), len(goal) > 1)
    if len(ways) > 1:
        yield "distance.tie", (passes, len(goal) > 1)
    if not ways:
        yield "enemies.keep_facing", (passes, here in goal)
    elif ways != next(_layers(board, _anywhere, here, goal)):
        yield "distance.way", "a barred neighbour"
