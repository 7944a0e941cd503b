"""A sound turns an enemy, and does not draw it from its place."""

from collections.abc import Set
from dataclasses import replace
from typing import assert_never

from caravan_engine.board import Board
from caravan_engine.distance import BY_SOUND, way
from caravan_engine.events import Acted
from caravan_engine.level import Chaser, NodeId, Patrol, Rotating, Sentry
from caravan_engine.state import Active, Distracted
from caravan_engine.turn import EnemyPhase, act
from caravan_rules.what_if.alternative import Alternative, steps_with


def only_turn(board: Board, enemy: Active, exposed: Set[NodeId]) -> Acted:
    acted = act(board, enemy, exposed)
    if not isinstance(acted.after, Distracted):
        return acted
    facing = way(board, BY_SOUND, enemy.node, {acted.after.sound}) or enemy.facing
    return replace(acted, after=replace(acted.after, node=enemy.node, facing=facing))


def sentries_only_turn(board: Board, enemy: Active, exposed: Set[NodeId]) -> Acted:
    match enemy.who:
        case Sentry() | Rotating():
            return only_turn(board, enemy, exposed)
        case Patrol() | Chaser():
            return act(board, enemy, exposed)
        case _:
            assert_never(enemy.who)


TURN_ONLY = Alternative(
    "turn-only",
    "A distracted enemy turns to the sound and never steps.",
    ("distraction.step",),
    steps=steps_with(EnemyPhase(only_turn)),
)
SENTRIES_TURN_ONLY = Alternative(
    "sentries-turn-only",
    "A distracted sentry, rotating or not, only turns. Patrols and chasers walk to the sound.",
    ("distraction.step",),
    steps=steps_with(EnemyPhase(sentries_only_turn)),
)
