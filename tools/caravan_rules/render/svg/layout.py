"""Where the nodes go: where the level puts them, as far as that leaves a board one can read.

The unit here is the least distance that two nodes need between them.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count, pairwise, product
from statistics import median_low

from caravan_engine.level import Level, NodeId

from .springs import spring_layout

Places = dict[NodeId, complex]

_WIDEST_GAP = 2.5
_ROOM = 0.98


def lay_out(level: Level) -> Places:
    """A place for each node, a unit or so from any other, with the top left corner at 0."""
    given: dict[complex, NodeId] = {}
    for node in level.nodes:
        if node.at is not None:
            given.setdefault(complex(*node.at) / 4, node.id)  # no difference can overflow now
    wishes = {node: place for place, node in given.items()}
    positioned = sum(node.at is not None for node in level.nodes)
    if len(wishes) < max(2, len(level.nodes) / 3, positioned * 0.7):  # too few to go by
        wishes = spring_layout(level)
    places = _settled(level, _to_scale(wishes))
    corner = complex(min(p.real for p in places.values()), min(p.imag for p in places.values()))
    return {node: places[node] - corner for node in level.node}


def _to_scale(wishes: Places) -> Places:
    """In units, with empty stretches closed up. A few nodes that crowd do not set the scale."""
    points = list(set(wishes.values()))
    nearest = [min((abs(p - q) for q in points if q != p), default=1) for p in points]
    usual = median_low(nearest)
    unit = min(distance for distance in nearest if distance >= usual * 0.7)
    xs = _closed_up((p.real for p in points), unit)
    ys = _closed_up((p.imag for p in points), unit)
    return {node: complex(xs[p.real], ys[p.imag]) for node, p in wishes.items()}


def _closed_up(values: Iterable[float], unit: float) -> dict[float, float]:
    ordered = sorted(set(values))
    scaled = {ordered[0]: 0.0}
    for before, value in pairwise(ordered):
        scaled[value] = scaled[before] + min((value - before) / unit, _WIDEST_GAP)
    return scaled


class _Ground:
    """The places given out so far."""

    def __init__(self) -> None:
        self.places: Places = {}
        self._near: dict[complex, list[complex]] = {}
        self._searches: dict[complex, Iterator[complex]] = {}

    def is_free(self, place: complex) -> bool:
        return all(abs(place - other) >= _ROOM for other in self._near.get(_whole(place), ()))

    def put(self, node: NodeId, place: complex) -> None:
        self.places[node] = place
        for x, y in product((-1, 0, 1), repeat=2):
            self._near.setdefault(_whole(place) + complex(x, y), []).append(place)

    def free_near(self, wish: complex) -> complex:
        """A search from the same spot goes on where it left off, as no place is ever freed."""
        centre = _whole(wish * 2) / 2
        return next(filter(self.is_free, self._searches.setdefault(centre, _spiral(centre))))


def _whole(place: complex) -> complex:
    return complex(round(place.real), round(place.imag))


def _spiral(centre: complex) -> Iterator[complex]:
    yield centre
    for ring in count(1):
        side = sorted(range(-ring + 1, ring + 1), key=abs)
        yield from (centre + complex(ring, n) * 1j**turn / 2 for n in side for turn in range(4))


def _settled(level: Level, wishes: Places) -> Places:
    """Each node on its wish if that is free, else near it; one without, near its neighbours."""
    ground = _Ground()
    for node, wish in wishes.items():
        if ground.is_free(wish):
            ground.put(node, wish)
    for node in _outwards(level, wishes):
        if node not in ground.places:
            around = [ground.places[n] for n in level.neighbours[node] if n in ground.places]
            wish = wishes.get(node, sum(around) / max(len(around), 1))
            ground.put(node, ground.free_near(wish))
    return ground.places


def _outwards(level: Level, first: Iterable[NodeId]) -> Iterator[NodeId]:
    """Every node, each after one of its neighbours where that can be."""
    queue, seen = deque(first), set(first)
    for spare in level.node:
        while queue:
            yield (node := queue.popleft())
            queue += (fresh := [n for n in level.neighbours[node] if n not in seen])
            seen.update(fresh)
        if spare not in seen:
            seen.add(spare)
            queue.append(spare)
    yield from queue
