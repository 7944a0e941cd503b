"""The parts of a generated level, and the level that they make.

Any parts make a well-formed level: a part names a node or a neighbour by a number, which is taken
modulo the choices that there are. So Hypothesis can leave out or simplify any part as it shrinks.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_lowercase

from caravan_rules.formats.levels.level_file import level_from_data

EAST, SOUTH, WEST, NORTH = 1, 1j, -1, -1j
HEADINGS = (EAST, SOUTH, WEST, NORTH, EAST + SOUTH, WEST + SOUTH, WEST + NORTH, EAST + NORTH)
FIGURES = ("leader", "member", "cook", "guide")

# How a walk turns after each step. Blocks give two ways of one length, and so ties.
AHEAD, RIGHT, LEFT = 1, 1j, -1j
SHAPES = {
    "straight": (AHEAD,) * 4,
    "block": (RIGHT,) * 4,
    "long block": (AHEAD, RIGHT, RIGHT, AHEAD, RIGHT, RIGHT),
    "two blocks": (RIGHT, LEFT, RIGHT, RIGHT, RIGHT, LEFT, RIGHT, RIGHT),
}


@dataclass(frozen=True)
class EnemyPart:
    kind: str
    sight: int
    turns: list[int]  # which neighbour it faces, turns to or walks to, one after the other


@dataclass(frozen=True)
class NodePart:
    """A node, with the edge that leads to it and all that stands or lies on it."""

    arrow: int  # 0 for a two-way edge, 1 towards this node, -1 away from it
    door: str | None
    tags: tuple[str, ...]
    items: tuple[str, ...]  # "coin", "stone", "relic", or the door that a key opens
    enemies: list[EnemyPart]


@dataclass(frozen=True)
class Alley:
    """A walk from an earlier node. Where it meets a node, it adds only the edge."""

    origin: tuple[int, int]
    heading: int
    shape: str  # one of SHAPES
    nodes: tuple[NodePart | None, ...]


@dataclass(frozen=True)
class FigurePart:
    start: tuple[int, int]
    exit: tuple[int, int]
    has_own_exit: bool


def pick(choices, number):
    choices = list(choices)
    return choices[number % len(choices)]


class Board:
    def __init__(self, alleys):
        self.parts = {0j: NodePart(0, None, (), (), [])}
        self.edges = {}
        self.neighbours = defaultdict(list)
        self.walks = []  # for each alley, its places: a step that is left out repeats one
        for alley in alleys:
            self.walks.append(list(self.walk(alley)) if alley else [0j])
        left, top = min(p.real for p in self.parts), min(p.imag for p in self.parts)
        self.at = {place: [int(place.real - left), int(place.imag - top)] for place in self.parts}
        self.id = {
            place: f"{ascii_lowercase[x % 26] * (x // 26 + 1)}{y + 1}"
            for place, (x, y) in self.at.items()
        }
        self.places = sorted(self.parts, key=lambda place: (place.imag, place.real))

    def place(self, address):
        alley, steps = address
        return pick(pick(self.walks or [[0j]], alley), steps)

    def walk(self, alley):
        here, heading = self.place(alley.origin), HEADINGS[alley.heading]
        yield here
        for part, bend in zip(alley.nodes, SHAPES[alley.shape], strict=True):
            if part:
                self.parts.setdefault(here + heading, part)
                self.join(here, here + heading, part)
                here, heading = here + heading, heading * bend
            yield here

    def join(self, here, there, part):
        if there not in self.neighbours[here]:
            ends = (there, here) if part.arrow < 0 else (here, there)
            if not part.arrow:
                ends = tuple(sorted(ends, key=lambda place: (place.imag, place.real)))
            self.edges[ends] = part
            self.neighbours[here].append(there)
            self.neighbours[there].append(here)

    def straight_runs(self):
        for step in (EAST, SOUTH, EAST + SOUTH, WEST + SOUTH):
            for place in self.places:
                run = [place]
                while run[-1] + step in self.neighbours[run[-1]]:
                    run.append(run[-1] + step)
                if len(run) > 2 and place - step not in self.neighbours[place]:
                    yield run

    def can_patrol(self, here, there):
        is_against = (there, here) in self.edges and self.edges[there, here].arrow
        is_joined = there in self.neighbours[here]
        return is_joined and not is_against and "hide" not in self.parts[there].tags

    def route(self, post, turns):
        """A walk from the post, which closes into a loop if it can, and else goes back."""
        walk = [post]
        for turn in turns:
            ways = [
                there for there in self.neighbours[walk[-1]] if self.can_patrol(walk[-1], there)
            ]
            onward = [there for there in ways if there not in walk[-2:-1]]
            walk += [pick(onward or ways, turn)] if ways else []
        while len(walk) > 1:
            for route in (walk, walk + walk[-2:0:-1]):
                if all(self.can_patrol(*step) for step in pairwise([*route, post])):
                    return route
            walk.pop()
        return None

    def enemy(self, post, part):
        fields = {"kind": part.kind, "sight": part.sight}
        if part.kind == "patrol" and (route := self.route(post, part.turns)):
            return fields | {"route": [self.id[place] for place in route]}
        headings = [self.id[pick(self.neighbours[post], turn)] for turn in part.turns]
        if part.kind in ("rotating", "patrol"):
            return fields | {"kind": "rotating", "node": self.id[post], "headings": headings}
        return fields | {"node": self.id[post], "facing": headings[0]}

    def items(self):
        doors = {part.door for part in self.edges.values()}
        found = [(place, item) for place in self.places for item in self.parts[place].items]
        relics = [place for place, item in found if item == "relic"]
        for place, item in found:
            if item in doors:
                yield {"kind": "key", "node": self.id[place], "door": item}
            elif item in ("coin", "stone") or (item == "relic" and place == relics[0]):
                yield {"kind": item, "node": self.id[place]}


def level_of(alleys, figures, fields):
    """A level on the grid, named and ordered as a drawn map would be. `fields` are its settings."""
    board = Board(alleys)
    name = board.id
    starts = [board.place(figure.start) for figure in figures]
    exits = [board.place(figure.exit) for figure in figures]

    def node(place):
        tags = [*["start"] * (place in starts), *["exit"] * (place in exits)]
        tags += dict.fromkeys(board.parts[place].tags)
        price = board.parts[place].tags.count("toll")
        return {"id": name[place], "tags": tags, "toll": price, "at": board.at[place]}

    enemies = [
        board.enemy(place, part)
        for place in board.places
        if place not in starts and "hide" not in board.parts[place].tags
        for part in board.parts[place].enemies
    ]
    level = {
        "id": "generated",
        "nodes": [node(place) for place in board.places],
        "edges": [
            {"from": name[one], "to": name[other], "one_way": bool(part.arrow), "door": part.door}
            for (one, other), part in board.edges.items()
        ],
        "lines": [[name[place] for place in run] for run in board.straight_runs()],
        "items": list(board.items()),
        "caravan": [
            {"id": who, "start": name[start], "exit": name[end] if figure.has_own_exit else None}
            for who, figure, start, end in zip(FIGURES, figures, starts, exits, strict=False)
        ],
        "enemies": enemies,
    }
    return level_from_data(level | fields)
