"""A state as the protocol shows it."""

from typing import Literal, TypedDict, assert_never

from .board import Board, board_of
from .commands import Refusal
from .enemies import next_in_cycle
from .level import Chaser, Level, NodeId, Patrol, Rotating, Sentry
from .sight import chain
from .state import Active, Alert, Capture, Cause, Distracted, Returning, Routine, Star, State, Win
from .takedown import tray

Status = Literal["playing", "won", "captured"]
Mode = Literal["routine", "returning", "distracted", "alert"]


class EnemyObservation(TypedDict):
    node: str
    facing: str
    next_facing: str | None
    chain: list[str]
    mode: Mode
    phase: int
    timer: int
    sound: str | None


class CaptureObservation(TypedDict):
    cause: Cause
    figures: list[str]
    by: list[str]


class Observation(TypedDict):
    turn: int
    status: Status
    figures: dict[str, str]
    enemies: dict[str, EnemyObservation]
    tray: list[str]
    items: list[int]
    coins: int
    stones: int
    capture: CaptureObservation | None
    stars: list[Star]


class Reply(TypedDict):
    refused: Refusal | None
    state: Observation


def status_of(state: State) -> Status:
    if state.ending is None:
        return "playing"
    return "won" if isinstance(state.ending, Win) else "captured"


def mode_of(enemy: Active) -> Mode:
    match enemy:
        case Routine():
            return "routine"
        case Returning():
            return "returning"
        case Distracted():
            return "distracted"
        case Alert():
            return "alert"
        case _:
            assert_never(enemy)


def observe(level: Level, state: State) -> Observation:
    caravan, ending = state.caravan, state.ending
    board = board_of(level, caravan)
    return {
        "turn": state.turn,
        "status": status_of(state),
        "figures": dict(zip(level.figure_index, caravan.nodes, strict=True)),
        "enemies": {enemy.who.id: _enemy(board, enemy) for enemy in state.enemies},
        "tray": [enemy.id for enemy in tray(level, state)],
        "items": sorted(caravan.collected),
        "coins": caravan.coins,
        "stones": caravan.stones,
        "capture": _capture(ending) if isinstance(ending, Capture) else None,
        "stars": list(ending.stars) if isinstance(ending, Win) else [],
    }


def reply(level: Level, state: State, refused: Refusal | None = None) -> Reply:
    return {"refused": refused, "state": observe(level, state)}


def _next_facing(enemy: Active) -> NodeId | None:
    match enemy.who:
        case Rotating():
            return next_in_cycle(enemy).facing if isinstance(enemy, Routine) else None
        case Sentry() | Patrol() | Chaser():
            return None
        case _:
            assert_never(enemy.who)


def _enemy(board: Board, enemy: Active) -> EnemyObservation:
    return {
        "node": enemy.node,
        "facing": enemy.facing,
        "next_facing": _next_facing(enemy),
        "chain": list(chain(board, enemy)),
        "mode": mode_of(enemy),
        "phase": enemy.phase,
        "timer": enemy.timer if isinstance(enemy, Distracted | Alert) else 0,
        "sound": enemy.sound if isinstance(enemy, Distracted) else None,
    }


def _capture(capture: Capture) -> CaptureObservation:
    return {"cause": capture.cause, "figures": list(capture.figures), "by": list(capture.by)}
