"""The four kinds of enemy: their posts, their routines, and how they get back to them."""

from typing import assert_never

from .board import Board, is_open
from .distance import BY_ENEMY, way
from .events import Acted
from .level import Chaser, Enemy, Patrol, Rotating, Sentry
from .state import Active, Returning, Routine


def on_post(who: Enemy, phase: int) -> Routine:
    """An enemy as its routine has it at this point of its cycle."""
    match who:
        case Sentry() | Chaser():
            return Routine(who, who.node, who.facing, phase)
        case Rotating():
            phase %= len(who.headings)
            return Routine(who, who.node, who.headings[phase], phase)
        case Patrol():
            phase %= len(who.route)
            return Routine(who, who.route[phase], who.route[(phase + 1) % len(who.route)], phase)
        case _:
            assert_never(who)


def next_in_cycle(enemy: Routine) -> Routine:
    return on_post(enemy.who, enemy.phase + 1)


def keep_routine(board: Board, enemy: Routine) -> Acted:
    match enemy.who:
        case Sentry():
            return Acted("enemies.sentry", enemy, enemy)
        case Chaser():
            return Acted("enemies.chaser", enemy, enemy)
        case Rotating():
            return Acted("enemies.rotating", enemy, next_in_cycle(enemy))
        case Patrol():
            if is_open(board, enemy.node, enemy.facing):
                return Acted("enemies.patrol", enemy, next_in_cycle(enemy))
            return Acted("enemies.patrol_door", enemy, enemy)
        case _:
            assert_never(enemy.who)


def head_home(board: Board, enemy: Active) -> Routine | Returning:
    """Forget the sound or the chase and turn to the post. This is never a step."""
    post = on_post(enemy.who, enemy.phase)
    if enemy.node == post.node:
        return post
    facing = way(board, BY_ENEMY, enemy.node, {post.node}) or enemy.facing
    return Returning(enemy.who, enemy.node, facing, enemy.phase)


def walk_home(board: Board, enemy: Returning) -> Acted:
    post = on_post(enemy.who, enemy.phase)
    node = way(board, BY_ENEMY, enemy.node, {post.node}) or enemy.node
    stepped = Returning(enemy.who, node, enemy.facing, enemy.phase)
    return Acted("enemies.returning", enemy, head_home(board, stepped))
