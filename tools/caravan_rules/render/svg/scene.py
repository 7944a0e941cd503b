"""What the layers of one picture share."""

from collections import defaultdict
from functools import cached_property

from caravan_engine.level import Enemy, Level
from caravan_engine.observation import EnemyObservation, Observation
from caravan_rules.render.text_board import open_doors

from .labels import Labels
from .palette import door_colours
from .plan import plan_of
from .space import Box


class Scene:
    def __init__(
        self, level: Level, state: Observation, window: Box | None = None, least_font: float = 0
    ) -> None:
        self.level, self.state = level, state
        self.plan = plan_of(level)
        self.labels = Labels(self.plan, window, least_font)
        self.door_colour = door_colours(level)
        self.open_doors = open_doors(level, state)
        self.built_on = [n.id for n in level.nodes if {"exit", "hide", "blocker"} & {*n.tags}]
        self.enemies: list[tuple[Enemy, EnemyObservation]] = [
            (enemy, seen) for enemy in level.enemies if (seen := state["enemies"].get(enemy.id))
        ]

    @cached_property
    def standing(self) -> dict[str, list[str | Enemy]]:
        """Who is on each node that has anybody: the figures by id, then the enemies."""
        crowds: dict[str, list[str | Enemy]] = defaultdict(list)
        for figure in self.level.caravan:
            crowds[self.state["figures"][figure.id]].append(figure.id)
        for enemy, seen in self.enemies:
            crowds[seen["node"]].append(enemy)
        return dict(crowds)

    @cached_property
    def sounds(self) -> list[str]:
        return list(dict.fromkeys(seen["sound"] for _, seen in self.enemies if seen["sound"]))
