"""The filled form of a level: every field present, as an adapter receives it."""

import json
from dataclasses import asdict
from typing import Any

from ..engine.level import Enemy, Level
from ..version import FORMAT

JsonObject = dict[str, Any]


def kind_of(enemy: Enemy) -> str:
    return type(enemy).__name__.lower()


def filled(level: Level) -> JsonObject:
    return {
        "format": FORMAT,
        "id": level.id,
        "nodes": [
            {"id": n.id, "tags": list(n.tags), "toll": n.toll, "at": n.at and list(n.at)}
            for n in level.nodes
        ],
        "edges": [
            {"from": e.source, "to": e.target, "one_way": e.one_way, "door": e.door}
            for e in level.edges
        ],
        "lines": [list(line) for line in level.lines],
        "items": [asdict(item) for item in level.items],
        "caravan": [asdict(figure) for figure in level.caravan],
        "enemies": [_enemy(enemy) for enemy in level.enemies],
        "inventory": {"coins": level.coins, "stones": level.stones},
        "rules": asdict(level.rules),
        "par": level.par,
        "bonus": level.bonus,
        "teaches": list(level.teaches),
    }


def _enemy(enemy: Enemy) -> JsonObject:
    fields = {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(enemy).items()}
    return {"id": enemy.id, "kind": kind_of(enemy)} | fields


def readable_json(data: object, depth: int = 2, ascii_only: bool = False, indent: str = "") -> str:
    """JSON spread over lines down to `depth` only, so that a node or a step takes one line."""

    def inner(value: object) -> str:
        return readable_json(value, depth - 1, ascii_only, indent + "  ")

    children = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    if depth == 0 or not any(isinstance(child, dict | list) for child in children):
        return json.dumps(data, ensure_ascii=ascii_only)
    if isinstance(data, dict):
        rows = [f"{json.dumps(k, ensure_ascii=ascii_only)}: {inner(v)}" for k, v in data.items()]
    else:
        rows = [inner(child) for child in children]
    opening, closing = "{}" if isinstance(data, dict) else "[]"
    return opening + ",".join(f"\n{indent}  {row}" for row in rows) + f"\n{indent}{closing}"
