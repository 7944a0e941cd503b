"""A state as the protocol shows it."""

from typing import Literal, TypedDict, get_args, get_origin, is_typeddict

from ..engine.board import Board, board_of
from ..engine.commands import Refusal
from ..engine.enemies import next_in_cycle
from ..engine.level import Level, Rotating
from ..engine.sight import chain
from ..engine.state import Active, Alert, Capture, Cause, Distracted, Routine, Star, State, Win
from ..engine.takedown import tray

Status = Literal["playing", "won", "captured"]


class EnemyObservation(TypedDict):
    node: str
    facing: str
    next_facing: str | None
    chain: list[str]
    mode: str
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


def _enemy(board: Board, enemy: Active) -> EnemyObservation:
    next_facing = None
    if isinstance(enemy, Routine) and isinstance(enemy.who, Rotating):
        next_facing = next_in_cycle(enemy).facing
    return {
        "node": enemy.node,
        "facing": enemy.facing,
        "next_facing": next_facing,
        "chain": list(chain(board, enemy)),
        "mode": type(enemy).__name__.lower(),
        "phase": enemy.phase,
        "timer": enemy.timer if isinstance(enemy, Distracted | Alert) else 0,
        "sound": enemy.sound if isinstance(enemy, Distracted) else None,
    }


def _capture(capture: Capture) -> CaptureObservation:
    return {"cause": capture.cause, "figures": list(capture.figures), "by": list(capture.by)}


def is_reply(data: object) -> bool:
    """Whether data from outside has the fields of a reply, each of the right type."""
    return _fits(data, Reply)


def _fits(data: object, kind: object) -> bool:
    origin, arguments = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = kind.__annotations__.items()
        return isinstance(data, dict) and all(k in data and _fits(data[k], t) for k, t in fields)
    if origin is Literal:
        return data in arguments
    if origin is list:
        return isinstance(data, list) and all(_fits(item, arguments[0]) for item in data)
    if origin is dict:
        return isinstance(data, dict) and all(_fits(item, arguments[1]) for item in data.values())
    if origin is not None:  # a union
        return any(_fits(data, option) for option in arguments)
    return type(data) is kind or (kind is int and isinstance(data, float) and data.is_integer())
