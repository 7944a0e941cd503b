"""A layout for a level without positions, in which distance on paper follows distance by edges.

Pairs of nodes are pulled to their due distance, one pair at a time and ever more gently. A large
level uses only the pairs that are close, or that include one of a few landmarks.
"""

import cmath
from itertools import combinations, islice
from math import ceil, sqrt
from random import Random
from statistics import fmean

from caravan_engine.level import Level, NodeId

Graph = list[list[int]]
Springs = dict[tuple[int, int], tuple[float, float]]  # a length and a stiffness

_ALL_PAIRS_UP_TO = 60
_LANDMARKS = 12
_CLOSE = 12
_ROUNDS = 30
_LONGEST_ROW = 10


def spring_layout(level: Level) -> dict[NodeId, complex]:
    index = {node: i for i, node in enumerate(level.node)}
    graph = _joined_up([[index[n] for n in level.neighbours[node]] for node in level.node])
    is_small = len(graph) <= _ALL_PAIRS_UP_TO
    springs = _springs(graph, len(graph) if is_small else _LANDMARKS)
    for line in level.lines:  # stiff, so that a line of sight comes out straight
        for (i, a), (j, b) in combinations(enumerate(line[:_CLOSE]), 2):
            springs[min(index[a], index[b]), max(index[a], index[b])] = (j - i, 2)
    tries = [_relaxed(len(graph), springs, Random(seed)) for seed in range(3 if is_small else 1)]
    places = min(tries, key=lambda places: round(_strain(places, springs), 3))
    places = _folded(_squared(places, graph, index[level.caravan[0].start]))
    return {node: places[i] for node, i in index.items()}


def _distances(graph: Graph, source: int, most: int | None = None) -> dict[int, int]:
    """From one node to the others, or to about the nearest `most`."""
    found, queue = {source: 0}, [source]
    for node in queue:
        for other in islice(graph[node], most):
            if other not in found:
                found[other] = found[node] + 1
                queue.append(other)
        if most and len(found) > most:
            break
    return found


def _joined_up(graph: Graph) -> Graph:
    """With each island tied to the node listed before it, so that it lies near by."""
    reached = set(_distances(graph, 0))
    for node in range(len(graph)):
        if node not in reached:
            reached.update(_distances(graph, node))
            graph[node].append(node - 1)
            graph[node - 1].append(node)
    return graph


def _springs(graph: Graph, landmarks: int) -> Springs:
    reaches = [(node, _distances(graph, node, _CLOSE)) for node in range(len(graph))]
    remoteness = dict.fromkeys(range(len(graph)), len(graph))
    for _ in range(landmarks):
        landmark = max(remoteness, key=remoteness.__getitem__)
        reaches.append((landmark, reach := _distances(graph, landmark)))
        remoteness = {node: min(far, reach[node]) for node, far in remoteness.items()}
    return {
        (min(a, b), max(a, b)): (far, 1 / far**2)
        for a, reach in reaches
        for b, far in reach.items()
        if far
    }


def _relaxed(size: int, springs: Springs, random: Random) -> list[complex]:
    places = [complex(random.random(), random.random()) for _ in range(size)]
    pulls = [(a, b, length, stiffness) for (a, b), (length, stiffness) in springs.items()]
    boldest = max((length for _, _, length, _ in pulls), default=1) ** 2
    random.shuffle(pulls)
    for done in range(_ROUNDS):
        boldness = boldest * (0.03 / boldest) ** (done / (_ROUNDS - 1))
        pulls.reverse()
        for a, b, length, stiffness in pulls:
            apart = places[a] - places[b] or 0.01
            shift = apart * (1 - length / abs(apart)) * min(boldness * stiffness, 1) / 2
            places[a] -= shift
            places[b] += shift
    return places


def _strain(places: list[complex], springs: Springs) -> float:
    return sum(k * (abs(places[a] - places[b]) - far) ** 2 for (a, b), (far, k) in springs.items())


def _squared(places: list[complex], graph: Graph, start: int) -> list[complex]:
    """Turned so that edges run across and down, the long side lies flat and the start is left."""
    slant = sum((places[a] - places[b]) ** 4 for a, others in enumerate(graph) for b in others)
    middle = sum(places) / len(places)
    places = [(p - middle) * cmath.rect(1, -cmath.phase(slant) / 4) for p in places]
    if sum(p * p for p in places).real < 0:
        places = [p * 1j for p in places]
    return [-p for p in places] if places[start].real > 0 else places


def _folded(places: list[complex]) -> list[complex]:
    """A long thin board winds to and fro, like a road up a pass."""
    left = min(p.real for p in places) - 0.5
    length = max(p.real for p in places) + 0.5 - left
    depth = max(p.imag for p in places) - min(p.imag for p in places) + 1.2
    if length <= max(_LONGEST_ROW, depth * 4):
        return places
    columns: dict[int, list[float]] = {}
    for place in places:
        columns.setdefault(round(place.real), []).append(place.imag)
    places = [p - fmean(columns[round(p.real)]) * 1j for p in places]  # with its sag taken out
    depth = max(p.imag for p in places) - min(p.imag for p in places) + 1.2
    row_length = ceil(sqrt(length * depth * 2))

    def wound(place: complex) -> complex:
        row, along = divmod(place.real - left, row_length)
        return complex(row_length - along if row % 2 else along, place.imag + row * depth)

    return [wound(place) for place in places]
