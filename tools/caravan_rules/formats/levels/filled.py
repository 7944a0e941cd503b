"""The filled form of a level: every field present, as an adapter receives it."""

from typing import Literal, TypedDict, assert_never

from caravan_engine.level import (
    Bonus,
    Chaser,
    Enemy,
    ItemKind,
    Level,
    Mechanic,
    Patrol,
    Rotating,
    Sentry,
    Tag,
)
from caravan_rules.version import FORMAT

Kind = Literal["sentry", "rotating", "patrol", "chaser"]


class FilledNode(TypedDict):
    id: str
    tags: list[Tag]
    toll: int
    at: list[float] | None


FilledEdge = TypedDict("FilledEdge", {"from": str, "to": str, "one_way": bool, "door": str | None})


class FilledItem(TypedDict):
    kind: ItemKind
    node: str
    door: str | None


class FilledFigure(TypedDict):
    id: str
    start: str
    exit: str | None


class FilledSentry(TypedDict):
    id: str
    kind: Literal["sentry"]
    sight: int
    node: str
    facing: str


class FilledRotating(TypedDict):
    id: str
    kind: Literal["rotating"]
    sight: int
    node: str
    headings: list[str]


class FilledPatrol(TypedDict):
    id: str
    kind: Literal["patrol"]
    sight: int
    route: list[str]


class FilledChaser(TypedDict):
    id: str
    kind: Literal["chaser"]
    sight: int
    node: str
    facing: str


FilledEnemy = FilledSentry | FilledRotating | FilledPatrol | FilledChaser


class FilledInventory(TypedDict):
    coins: int
    stones: int


class FilledSettings(TypedDict):
    wait: bool
    throw_range: int
    noise_radius: int
    distraction_turns: int
    chase_turns: int


class FilledLevel(TypedDict):
    format: int
    id: str
    nodes: list[FilledNode]
    edges: list[FilledEdge]
    lines: list[list[str]]
    items: list[FilledItem]
    caravan: list[FilledFigure]
    enemies: list[FilledEnemy]
    inventory: FilledInventory
    rules: FilledSettings
    par: int | None
    bonus: Bonus | None
    teaches: list[Mechanic]


def filled(level: Level) -> FilledLevel:
    rules = level.rules
    return {
        "format": FORMAT,
        "id": level.id,
        "nodes": [
            {"id": n.id, "tags": list(n.tags), "toll": n.toll, "at": list(n.at) if n.at else None}
            for n in level.nodes
        ],
        "edges": [
            {"from": e.source, "to": e.target, "one_way": e.one_way, "door": e.door}
            for e in level.edges
        ],
        "lines": [list(line) for line in level.lines],
        "items": [{"kind": i.kind, "node": i.node, "door": i.door} for i in level.items],
        "caravan": [{"id": f.id, "start": f.start, "exit": f.exit} for f in level.caravan],
        "enemies": [filled_enemy(enemy) for enemy in level.enemies],
        "inventory": {"coins": level.coins, "stones": level.stones},
        "rules": {
            "wait": rules.wait,
            "throw_range": rules.throw_range,
            "noise_radius": rules.noise_radius,
            "distraction_turns": rules.distraction_turns,
            "chase_turns": rules.chase_turns,
        },
        "par": level.par,
        "bonus": level.bonus,
        "teaches": list(level.teaches),
    }


def filled_enemy(enemy: Enemy) -> FilledEnemy:
    match enemy:
        case Sentry(name, sight, node, facing):
            return FilledSentry(id=name, kind="sentry", sight=sight, node=node, facing=facing)
        case Rotating(name, sight, node, headings):
            return FilledRotating(
                id=name, kind="rotating", sight=sight, node=node, headings=list(headings)
            )
        case Patrol(name, sight, route):
            return FilledPatrol(id=name, kind="patrol", sight=sight, route=list(route))
        case Chaser(name, sight, node, facing):
            return FilledChaser(id=name, kind="chaser", sight=sight, node=node, facing=facing)
        case _:
            assert_never(enemy)


def kind_of(enemy: Enemy) -> Kind:
    return filled_enemy(enemy)["kind"]


def kind_name(kind: Kind) -> str:
    """What a sentence calls an enemy of this kind."""
    match kind:
        case "sentry" | "patrol" | "chaser":
            return kind
        case "rotating":
            return "rotating sentry"
        case _:
            assert_never(kind)
