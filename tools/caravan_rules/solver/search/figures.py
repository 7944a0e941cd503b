"""The caravan's side of a turn, tabulated from the engine.

Figures do not hinder each other, so each is put to the engine as a caravan of one. What they share
is the *purse*: a `Caravan` without its nodes.
"""

from collections.abc import Set
from dataclasses import replace
from functools import cache

import numpy as np

from caravan_engine import caravan
from caravan_engine.board import Board, board_of
from caravan_engine.commands import Action, Move, Throw, Wait
from caravan_engine.level import DoorId, Level, Mechanic, NodeId
from caravan_engine.state import Caravan
from caravan_rules.solver.budget import Meter
from caravan_rules.solver.mechanics import used_by_action

from .keys import Codes, Layout
from .tables import Column, Flags, Ints, Memo, Numbering

NOWHERE = -1
_EMPTY = Caravan((), frozenset(), 0, 0)


class FigureTables:
    """An *option* is a legal action of one figure on one node with one purse, and a *menu* is the
    run of all such options. Nodes are numbered in the level's order.
    """

    def __init__(self, level: Level, avoided: Set[Mechanic], layout: Layout, meter: Meter) -> None:
        self._level, self._avoided, self._layout, self._meter = level, avoided, layout, meter
        self._alone = [replace(level, caravan=(figure,)) for figure in level.caravan]
        self.nodes = list(level.node)
        self.node_number = {node: number for number, node in enumerate(self.nodes)}
        # A figure's number and its node's, as one number, are a *spot*.
        self._first_spots = np.arange(len(level.caravan))[:, None] * len(self.nodes)
        self._spot_codes = Codes()
        for figure in level.caravan:
            for _ in self.nodes:
                self._spot_codes.append(layout.new_code(figure))
        self._is_home = np.array(
            [
                caravan.has_arrived(alone, standing(node))
                for alone in self._alone
                for node in self.nodes
            ]
        )

        self.doors: Numbering[frozenset[DoorId]] = Numbering(meter, lambda s: 300 + 60 * len(s))
        self.purses: Numbering[Caravan] = Numbering(meter, lambda p: 700 + 60 * len(p.collected))
        self.doors_of = Column()
        self._purse_codes = Codes()

        self._menus = Memo(meter, self._new_menu)
        self._menu_starts = Column([0])
        self.actions: Numbering[Action] = Numbering(meter, lambda _: 300)
        self.action, self.mover, self.target, self.sound, self.purse = (Column() for _ in range(5))
        self._effect = cache(self._new_effect)

    def purse_number(self, of: Caravan) -> int:
        purse = Caravan((), of.collected, of.coins, of.stones)
        number = self.purses[purse]
        if number == len(self.doors_of):
            self.doors_of.append(self.doors[board_of(self._level, purse).open_doors])
            self._purse_codes.append(self._layout.new_code("purse"))
        return number

    def menus(self, purses: Ints, places: Ints) -> tuple[Ints, Ints]:
        """The first option and the number of options, a row a state and a column a figure."""
        menus = self._menus(purses, places + self._first_spots).T
        starts = self._menu_starts[menus]
        return starts, self._menu_starts[menus + 1] - starts

    def have_arrived(self, places: Ints) -> Flags:
        arrived: Flags = np.logical_and.reduce(self._is_home.take(places + self._first_spots))
        return arrived

    def add_codes(self, keys: Ints, purses: Ints, places: Ints) -> None:
        self._purse_codes.add_to(keys, purses[None])
        self._spot_codes.add_to(keys, places + self._first_spots)

    def _new_menu(self, purse: int, spot: int) -> int:
        figure, node = divmod(spot, len(self.nodes))
        level, before = self._alone[figure], standing(self.nodes[node], self.purses.things[purse])
        board = Board(level, self.doors.things[self.doors_of.items[purse]])
        actions = caravan.legal_actions(board, before)
        self._meter.hold(45 * len(actions))
        for action in actions:
            if isinstance(action, Wait) and figure < len(self._alone) - 1:
                continue  # the whole caravan waits once, after all else
            if self._avoided and self._avoided & used_by_action(level, before, action):
                continue
            target = self.node_number[action.to] if isinstance(action, Move) else NOWHERE
            sound = self.node_number[action.at] if isinstance(action, Throw) else NOWHERE
            self.action.append(self.actions[action])
            self.mover.append(figure)
            self.target.append(target)
            self.sound.append(sound)
            self.purse.append(self._effect(purse, figure, target, sound != NOWHERE))
        self._menu_starts.append(len(self.action))
        return len(self._menu_starts) - 2

    def _new_effect(self, purse: int, figure: int, target: int, throws: bool) -> int:
        """The purse after an action, provided that the figure is not caught on entering."""
        self._meter.tick()
        self._meter.hold(200)
        if target == NOWHERE:
            before = self.purses.things[purse]
            return self.purse_number(caravan.spend_stone(before)) if throws else purse
        level, node = self._alone[figure], self.nodes[target]
        before = standing(node, self.purses.things[purse])
        entered = caravan.enter(level, before, Move(level.caravan[0].id, node))
        return self.purse_number(caravan.collect(level, entered, node))


def standing(node: NodeId, purse: Caravan = _EMPTY) -> Caravan:
    """A caravan of one."""
    return Caravan((node,), purse.collected, purse.coins, purse.stones)
