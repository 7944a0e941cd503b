"""The one-line forms of edges, lines and items, and the back-and-forth route."""

import re
from typing import TypeVar

T = TypeVar("T")

EDGE_HINT = "write `a - b`, `a -> b` or `a -[door]- b`, with spaces, or {from: a, to: b}"
LINE_HINT = "write each line as `a - b - c`, with spaces, or as [a, b, c]"
ITEM_HINT = "write `coin at b2` or `key red at b2`, or {kind: coin, node: b2}"

_ITEM = re.compile(r"(?P<kind>\S+)\s(?:(?P<door>.+?)\s)??at\s(?P<node>.+)")
_CONNECTOR = re.compile(r"(?<=\s)(<?[-–—]+(?:\[[^\[\]]+\][-–—]+)?>?)(?=\s)")


def back_and_forth(path: list[T]) -> list[T]:
    """The closed route that walks a path to its end and back."""
    return path + path[-2:0:-1]


def edge_between(first: str, connector: str, second: str) -> dict[str, object]:
    """An edge from a connector's marks: an arrow at one end makes it one-way, `[id]` a door."""
    door = re.search(r"\[(.*?)\]", connector)
    arrows = set(re.sub(r"\[.*?\]", "", connector))
    forward, back = bool(arrows & set(">vV")), bool(arrows & set("<^"))
    if back and not forward:
        first, second = second, first
    name = door[1].strip() if door else None
    return {"from": first, "to": second, "one_way": forward != back, "door": name}


def short_edges(text: str) -> list[dict[str, object]]:
    """The edges of a run such as `a - b -> c`; none if the text is no such run."""
    parts = [part.strip() for part in _CONNECTOR.split(text)]
    return [edge_between(*parts[i : i + 3]) for i in range(0, len(parts) - 2, 2)]


def short_line(text: str) -> list[str]:
    """The nodes of a run such as `a - b - c`; none if the text is no such run."""
    nodes = [part.strip() for part in _CONNECTOR.split(text)[::2]]
    return nodes if len(nodes) > 1 else []


def short_item(text: str) -> dict[str, object] | None:
    """`coin at b2`, `key red at b2`."""
    parts = _ITEM.fullmatch(text)
    return dict(parts.groupdict()) if parts else None
