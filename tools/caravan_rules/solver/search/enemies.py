"""The enemies' side of a turn, tabulated from the engine, one enemy at a time."""

from collections.abc import Iterator, Set
from functools import cache, partial

import numpy as np

from caravan_engine import turn
from caravan_engine.board import Board
from caravan_engine.caravan import exposed
from caravan_engine.distraction import hear
from caravan_engine.level import Level, NodeId
from caravan_engine.sight import spotted
from caravan_engine.state import Active, Caravan
from caravan_engine.takedown import capture_on_entry
from caravan_rules.solver.budget import Meter

from .figures import FigureTables, standing
from .keys import Codes, Layout
from .tables import Column, Flags, Ints, Memo, Sets

TRAY = 0
CAPTURES = -1
_UNKNOWN, _DEPENDS = -1, -2


class _Looked(Exception):
    pass


class _Unknown(Set[NodeId]):
    """Stands in for the figures' nodes. An answer that never looks at them holds for any."""

    def __contains__(self, node: object) -> bool:
        raise _Looked

    def __iter__(self) -> Iterator[NodeId]:
        raise _Looked

    def __len__(self) -> int:
        raise _Looked


class EnemyTables:
    """A *pose* is the number of one enemy's state on one board; `TRAY` is that of any that is down.

    Arrays of poses have a row for each enemy, and arrays of places one for each figure.
    """

    def __init__(
        self, level: Level, steps: turn.Steps, figures: FigureTables, layout: Layout, meter: Meter
    ) -> None:
        self._level, self._figures, self._layout, self._meter = level, figures, layout, meter
        self._board = cache(lambda doors: Board(level, figures.doors.things[doors]))
        self._open_ground = exposed(level, Caravan(tuple(level.node), frozenset(), 0, 0))
        self._exposed = Sets(meter, lambda _, node: exposed(level, standing(figures.nodes[node])))

        # By enemy and state: its bits in a key, and its pose on each board.
        self._known: dict[str, dict[Active, tuple[int, dict[int, int]]]] = {}
        for enemy in level.enemies:
            self._known[enemy.id] = {}
            layout.new_code(("enemy", enemy.id))  # the tray's, which is no bits
        self._poses: dict[int, tuple[Active, int]] = {}
        self.node = Column([len(level.nodes)])
        phases = [step for step in steps if isinstance(step, turn.EnemyPhase)]
        checks = [step for step in steps if isinstance(step, turn.SightCheck)]
        self._acted = {step: Column([TRAY]) for step in phases}
        self.codes = Codes()
        self.codes.append(0)
        # An *area* is a set of nodes: the start of a row in `_marks`, with a byte for each node.
        self._marks = bytearray()
        self._area = cache(self._new_area)
        self._touched_from: dict[NodeId, int] = {}
        self.sees, self.touches = (Column([self._area(frozenset())]) for _ in range(2))

        self.with_doors = Memo(meter, self._with_doors)
        self.hear = Memo(meter, self._hear)
        self.on_seeing = {step: Memo(meter, partial(self._on_seeing, step)) for step in checks}
        self._catches = Memo(meter, self._catches_on_entry)
        self._chase = {step: Memo(meter, partial(self._act_on_sight, step)) for step in phases}

    def pose(self, enemy: Active, doors: int) -> int:
        known = self._known[enemy.who.id]
        if (entry := known.get(enemy)) is None:
            self._meter.hold(600 + 20 * self._layout.words)
            entry = known[enemy] = self._layout.new_code(("enemy", enemy.who.id)), {}
        code, poses = entry
        if doors not in poses:
            self._meter.hold(250 + 9 * self._layout.words)
            poses[doors] = len(self.node)
            self._poses[poses[doors]] = enemy, doors
            self.node.append(self._figures.node_number[enemy.node])
            for acted in self._acted.values():
                acted.append(_UNKNOWN)
            self.codes.append(code)
            seen = spotted(self._board(doors), enemy, self._open_ground)
            self.sees.append(self._area(frozenset(seen)))
            if enemy.node not in self._touched_from:
                touched = frozenset(n for n in self._level.node if turn.touches(enemy, (n,)))
                self._touched_from[enemy.node] = self._area(touched)
            self.touches.append(self._touched_from[enemy.node])
        return poses[doors]

    def has_figure(self, areas: Ints, places: Ints) -> Flags:
        marks = np.frombuffer(self._marks, bool)
        found: Flags = marks.take(areas + places[0])
        for row in places[1:]:
            found |= marks.take(areas + row)
        return found

    def catch_on_entry(self, pose: Ints, crowd: Ints, figure: Ints, came_from: Ints) -> Flags:
        """Whether a figure is caught entering the node of `crowd` enemies, one of them `pose`."""
        return self._catches(pose, (crowd << 8 | figure) << 16 | came_from).astype(bool)

    def act(self, step: turn.EnemyPhase, poses: Ints, places: Ints) -> Ints:
        table = self._acted[step]
        after = table[poses]
        cells = np.flatnonzero(after < 0)
        if len(cells):
            before = poses.take(cells)
            for pose in dict.fromkeys(before[after.take(cells) == _UNKNOWN].tolist()):
                self._meter.tick()
                try:
                    table.items[pose] = self._act(step, pose, _Unknown())
                except _Looked:
                    table.items[pose] = _DEPENDS
            acted = table[before]
            chasing = np.flatnonzero(acted == _DEPENDS)
            seen = self._exposed(places.take(cells[chasing] % poses.shape[1], axis=1))
            acted[chasing] = self._chase[step](before[chasing], seen)
            after.put(cells, acted)
        return after

    def _new_area(self, nodes: frozenset[NodeId]) -> int:
        self._meter.hold(300 + 60 * len(nodes) + len(self._level.nodes))
        start = len(self._marks)
        self._marks += bytes(len(self._level.nodes))
        for node in nodes:
            self._marks[start + self._figures.node_number[node]] = True
        return start

    def _with_doors(self, pose: int, doors: int) -> int:
        return TRAY if pose == TRAY else self.pose(self._poses[pose][0], doors)

    def _hear(self, pose: int, sound: int) -> int:
        if pose == TRAY:
            return TRAY
        enemy, doors = self._poses[pose]
        distracted = hear(self._board(doors), enemy, self._figures.nodes[sound])
        return pose if distracted is None else self.pose(distracted, doors)

    def _on_seeing(self, step: turn.SightCheck, pose: int, _: int) -> int:
        enemy, doors = self._poses[pose]
        alert = step.on_seeing(self._level, enemy)
        return CAPTURES if alert is None else self.pose(alert, doors)

    def _catches_on_entry(self, pose: int, entry: int) -> int:
        occupants = [self._poses[pose][0]] * (entry >> 24)
        figure, came_from = self._level.caravan[entry >> 16 & 0xFF], entry & 0xFFFF
        cause = capture_on_entry(self._level, figure.id, self._figures.nodes[came_from], occupants)
        return cause is not None

    def _act_on_sight(self, step: turn.EnemyPhase, pose: int, seen: int) -> int:
        return self._act(step, pose, self._exposed.things[seen])

    def _act(self, step: turn.EnemyPhase, pose: int, seen: Set[NodeId]) -> int:
        enemy, doors = self._poses[pose]
        return self.pose(step.act(self._board(doors), enemy, seen).after, doors)
