"""The protocol's JSON, as spec/level.md and spec/protocol.md describe it."""

from collections.abc import Mapping
from typing import Literal, TypedDict

Tag = Literal["start", "exit", "hide", "toll", "blocker"]
ItemKind = Literal["key", "coin", "stone", "relic"]
Kind = Literal["sentry", "rotating", "patrol", "chaser"]
Mode = Literal["routine", "distracted", "returning", "alert"]
Bonus = Literal["no_takedown", "all_takedowns", "relic"]


class Node(TypedDict):
    id: str
    tags: list[Tag]
    toll: int
    at: list[float] | None


Edge = TypedDict("Edge", {"from": str, "to": str, "one_way": bool, "door": str | None})


class Item(TypedDict):
    kind: ItemKind
    node: str
    door: str | None


class Figure(TypedDict):
    id: str
    start: str
    exit: str | None


class _Enemy(TypedDict):
    id: str
    sight: int


class Sentry(_Enemy):
    kind: Literal["sentry"]
    node: str
    facing: str


class Rotating(_Enemy):
    kind: Literal["rotating"]
    node: str
    headings: list[str]


class Patrol(_Enemy):
    kind: Literal["patrol"]
    route: list[str]


class Chaser(_Enemy):
    kind: Literal["chaser"]
    node: str
    facing: str


class Inventory(TypedDict):
    coins: int
    stones: int


class Settings(TypedDict):
    wait: bool
    throw_range: int
    noise_radius: int
    distraction_turns: int
    chase_turns: int


class Level(TypedDict):
    format: int
    id: str
    nodes: list[Node]
    edges: list[Edge]
    lines: list[list[str]]
    items: list[Item]
    caravan: list[Figure]
    enemies: list[Sentry | Rotating | Patrol | Chaser]
    inventory: Inventory
    rules: Settings
    par: int | None
    bonus: Bonus | None
    teaches: list[Literal["takedown", "stone", "hide", "door", "toll", "one_way"]]


class MoveRequest(TypedDict):
    op: Literal["move"]
    figure: str
    to: str


class ThrowRequest(TypedDict):
    op: Literal["throw"]
    figure: str
    at: str


class WaitRequest(TypedDict):
    op: Literal["wait"]


class UndoRequest(TypedDict):
    op: Literal["undo"]


class LoadRequest(TypedDict):
    op: Literal["load"]
    level: Level


Command = MoveRequest | ThrowRequest | WaitRequest | UndoRequest


class PreviewRequest(TypedDict):
    op: Literal["preview"]
    command: Command


Request = LoadRequest | Command | PreviewRequest

Reply = Mapping[str, object]
"""A reply whose shape has been checked. Any field may have been left out, at any depth."""
