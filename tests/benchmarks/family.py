"""Seeded 30-node boards that gain one takeable enemy at a time."""

from itertools import pairwise
from random import Random

from caravan_rules import InputError, load_level
from caravan_rules.solver.solve import survey

KINDS = ("sentry", "rotating", "patrol", "chaser")
ROWS = [[column + row for column in "abcdef"] for row in "12345"]
COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]


class Family:
    """A 6 by 5 grid less 7 of its 49 edges, with four hiding spots and a relic.

    The start is one of those spots, so a member who stays there spoils no takedown. Nor does a
    stone that is not thrown: enemies that are takeable without either stay so with them.
    """

    def __init__(self, seed, enemies):
        self._rng, self._seed = Random(seed), seed
        while not self._populate(enemies):
            pass

    def level(self, enemies, stones=0, members=0):
        return load_level(
            self._board
            | {
                "enemies": self._enemies[:enemies],
                "inventory": {"stones": stones},
                "caravan": [{"id": f"f{i}", "start": "a1"} for i in range(1 + members)],
            }
        )

    def _populate(self, wanted):
        """Add enemies at random, keeping those with which all are takeable and a win is left."""
        self._lay_out()
        self._enemies = []
        for _ in range(25 * wanted):
            count = len(self._enemies) + 1
            self._enemies.append(self._enemy(count))
            if not self._is_sound(count):
                self._enemies.pop()
            elif count == wanted:
                return True
        return False

    def _is_sound(self, count):
        try:
            level = self.level(count)
        except InputError:  # it stands on a hiding spot, say
            return False
        found = survey(level)
        return len(found.takeable) == count and found.solutions["finish"] is not None

    def _lay_out(self):
        runs = ROWS + COLUMNS
        gaps = self._rng.sample([pair for run in runs for pair in pairwise(run)], 7)
        self._lines = []
        for run in runs:
            self._lines.append(run[:1])
            for pair in pairwise(run):
                if pair in gaps:
                    self._lines.append([])
                self._lines[-1].append(pair[1])
        self._edges = [pair for line in self._lines for pair in pairwise(line)]
        names = [name for row in ROWS for name in row]
        relic, *spots = self._rng.sample(names[1:-1], 4)
        tags = {"a1": ["start", "hide"], "f5": ["exit"]} | {spot: ["hide"] for spot in spots}
        self._board = {
            "id": f"family-{self._seed}",
            "nodes": [{"id": name, "tags": tags.get(name, [])} for name in names],
            "edges": [{"from": a, "to": b} for a, b in self._edges],
            "lines": [line for line in self._lines if len(line) > 2],
            "items": [{"kind": "relic", "node": relic}],
        }

    def _enemy(self, number):
        """The kinds take turns, so that every four enemies are one of each."""
        kind = KINDS[(self._seed + number) % len(KINDS)]
        node = self._rng.choice(self._rng.choice(self._edges))
        around = [b if a == node else a for a, b in self._edges if node in (a, b)]
        self._rng.shuffle(around)
        own = {
            "rotating": {"node": node, "headings": around},
            "patrol": {"back_and_forth": [around[0], node, *around[1:2]]},
        }.get(kind, {"node": node, "facing": around[0]})
        return {"id": f"e{number}", "kind": kind, **own}
