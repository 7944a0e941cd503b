"""Random well-formed levels that use every mechanic. They are no puzzles.

Only `randrange` is asked of the generator, so that Hypothesis can stand in for it and shrink.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, count, pairwise
from random import Random
from typing import TypeVar

from caravan_engine.level import Level
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.formats.levels.level_file import level_from_wire
from caravan_rules.formats.levels.short_forms import back_and_forth

T = TypeVar("T")

# Ids that a careless port sorts, retypes or finds already on its objects.
_ODD_IDS = ("10", "2", "1", "0", "__proto__", "constructor", "null", "é", "門", "a b", "A", "a")
_DOORS = ("red", "blue")


class Dice:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def below(self, limit: int) -> int:
        return self._rng.randrange(limit)

    def chance(self, percent: int) -> bool:
        return self.below(100) >= 100 - percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]


def random_level(rng: Random, name: str = "generated") -> Level:
    dice = Dice(rng)
    board = _Board(dice, *(_graph(dice) if dice.chance(35) else _grid(dice)))
    caravan = board.caravan()
    data = {
        "id": name,
        "edges": dice.shuffled(board.edges),
        "lines": [line[::-1] if dice.chance(50) else line for line in board.lines],
        "items": board.items(),
        "caravan": caravan,
        "enemies": board.enemies({figure["start"] for figure in caravan}),
        "nodes": dice.shuffled(board.nodes.values()),
        "inventory": {"coins": dice.below(5), "stones": dice.below(5)},
        "rules": {
            "wait": not dice.chance(15),
            "throw_range": dice.pick([2, 2, 3, 3, 4, 1, 0]),
            "noise_radius": dice.pick([2, 2, 3, 3, 4, 1, 0]),
            "distraction_turns": dice.pick([3, 2, 2, 4, 1, 0]),
            "chase_turns": dice.pick([3, 2, 2, 4, 1, 0]),
        },
        "par": dice.pick([None, 2, 3, 4, 5, 6, 8, 12]),
        "bonus": dice.pick([None, "no_takedown", "all_takedowns", "relic"]),
    }
    return level_from_wire(data)


_Shape = tuple[dict[str, list[int] | None], list[tuple[str, str]], list[list[str]]]
"""Each node's position, the pairs that edges join, and the lines."""


def _grid(dice: Dice) -> _Shape:
    columns, rows = "abcde"[: 2 + dice.below(4)], "1234"[: 2 + dice.below(3)]
    runs = [[c + r for c in columns] for r in rows] + [[c + r for r in rows] for c in columns]
    pairs, lines = [], []
    for run in runs:
        lines.append(run[:1])
        for a, b in pairwise(run):
            if dice.chance(15):
                lines.append([b])
            else:
                pairs.append((a, b))
                lines[-1].append(b)
    at: dict[str, list[int] | None]
    at = {c + r: [x, y] for y, r in enumerate(rows) for x, c in enumerate(columns)}
    return at, pairs, [line for line in lines if len(line) > 2]


def _graph(dice: Dice) -> _Shape:
    """A tree with some more edges, and lines that wander through it."""
    names = _ids(dice, "n", 4 + dice.below(9))
    pairs = [(dice.pick(names[:i]), name) for i, name in enumerate(names) if i]
    pairs += [pair for pair in combinations(names, 2) if pair not in pairs and dice.chance(15)]
    unused, lines = dice.shuffled(pairs), []
    while unused:
        line = list(unused.pop())
        for pair in list(unused):
            if line[-1] in pair and not set(pair) <= set(line) and not dice.chance(25):
                line.append(pair[1] if pair[0] == line[-1] else pair[0])
                unused.remove(pair)
        if not dice.chance(20):
            lines.append(line)
    return dict.fromkeys(names), pairs, lines


def _ids(dice: Dice, prefix: str, number: int) -> list[str]:
    if dice.chance(20):
        return dice.shuffled(_ODD_IDS)[:number]
    return dice.shuffled(f"{prefix}{i}" for i in range(number))


class _Board:
    """Dresses a shape with tags, doors, items, figures and enemies."""

    def __init__(
        self,
        dice: Dice,
        at: dict[str, list[int] | None],
        pairs: list[tuple[str, str]],
        lines: list[list[str]],
    ) -> None:
        self.dice, self.lines, self.names = dice, lines, list(at)
        self.nodes: dict[str, JsonObject] = {}
        for name in at:
            tags = [t for t, p in (("hide", 15), ("toll", 10), ("blocker", 10)) if dice.chance(p)]
            price = 1 + dice.below(2) if "toll" in tags else 0
            self.nodes[name] = {"id": name, "tags": tags, "toll": price, "at": at[name]}
        self.edges: list[JsonObject] = []
        self.neighbours: dict[str, list[str]] = {name: [] for name in at}
        self.steps: dict[str, list[str]] = {name: [] for name in at}  # those open to a route
        for a, b in (dice.shuffled(pair) for pair in pairs):
            one_way, door = dice.chance(12), dice.pick(_DOORS) if dice.chance(12) else None
            self.edges.append({"from": a, "to": b, "one_way": one_way, "door": door})
            for here, there, can_walk in ((a, b, True), (b, a, not one_way)):
                self.neighbours[here].append(there)
                if can_walk and "hide" not in self.nodes[there]["tags"]:
                    self.steps[here].append(there)

    def _tagged(self, tag: str) -> str:
        name = self.dice.pick(self.names)
        self.nodes[name]["tags"].append(tag)
        return name

    def caravan(self) -> list[JsonObject]:
        dice = self.dice
        exits = [self._tagged("exit") for _ in range(1 + dice.below(3))]
        return [
            {"id": name, "start": self._tagged("start"), "exit": dice.pick([None, None, *exits])}
            for name in _ids(dice, "f", dice.pick([1, 1, 1, 2, 2, 3]))
        ]

    def items(self) -> list[JsonObject]:
        dice = self.dice
        kinds = [dice.pick(["coin", "stone"]) for _ in range(dice.below(5))]
        items: list[JsonObject] = [{"kind": kind} for kind in kinds + ["relic"] * dice.below(2)]
        for door in _DOORS:
            if any(edge["door"] == door for edge in self.edges):
                items += [{"kind": "key", "door": door}] * dice.pick([1, 1, 1, 2, 0])
        return [item | {"node": dice.pick(self.names)} for item in dice.shuffled(items)]

    def enemies(self, starts: set[str]) -> list[JsonObject]:
        dice = self.dice
        free = (name for name in self.names if name not in starts and self.neighbours[name])
        posts = [name for name in free if "hide" not in self.nodes[name]["tags"]]
        names = _ids(dice, "e", dice.pick([1, 2, 2, 3, 3, 4, 5, 0])) if posts else []
        return [
            {"id": name, "sight": dice.pick([2, 2, 1, 1, 3, 4, 0])} | self._kind(dice.pick(posts))
            for name in names
        ]

    def _kind(self, post: str) -> JsonObject:
        dice, around = self.dice, self.neighbours[post]
        kind = dice.pick(["sentry", "rotating", "patrol", "patrol", "chaser", "chaser"])
        if kind == "patrol" and (route := self._route(post)):
            return {"kind": kind, "route": route}
        if kind in ("rotating", "patrol"):
            headings = [dice.pick(around) for _ in range(1 + dice.below(4))]
            return {"kind": "rotating", "node": post, "headings": headings}
        runs = (run for line in self.lines for run in (line, line[::-1]))
        along = [run[i + 1] for run in runs for i, node in enumerate(run[:-2]) if node == post]
        facing = dice.pick(
            along if along and not dice.chance(25) else around
        )  # long chains, mostly
        return {"kind": kind, "node": post, "facing": facing}

    def _route(self, post: str) -> list[str] | None:
        """A random walk that happens to close, or else its two-way start, there and back."""
        path = [post]
        for _ in range(1 + self.dice.below(5)):
            if onward := [node for node in self.steps[path[-1]] if node not in path]:
                path.append(self.dice.pick(onward))
        if post in self.steps[path[-1]]:
            return path
        end = next(i for i in count(1) if i == len(path) or path[i - 1] not in self.steps[path[i]])
        return back_and_forth(path[:end]) if end > 1 else None
