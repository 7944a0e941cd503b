"""One reply with what led to it, and the shape of a rule's bearing on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from caravan_engine.board import Board, board_of
from caravan_engine.commands import Command, Move, Refusal, Throw, Undo
from caravan_engine.events import Event
from caravan_engine.game import new_game, play
from caravan_engine.level import EnemyId, Level
from caravan_engine.state import Active, Capture, State
from caravan_rules.formats.levels.filled import kind_of

E = TypeVar("E")

# Fields go by their last name. Those of an enemy come from `enemies.*`, and `ending` stands for
# `status` and `capture.cause`, `report` for the capture's two lists.
STOCK = "coins stones items"
PLACE = "node facing"
ENEMY = f"{PLACE} mode sound phase timer"
EVERYTHING = f"refused ending report figures tray turn stars {STOCK} {ENEMY} next_facing chain"


class Bearing(NamedTuple):
    rule: str
    fields: str  # those that a wrong reading of the rule would spoil here, parted by spaces
    cases: tuple[object, ...] = ()  # what sets this use of the rule apart from others
    enemy: EnemyId | None = None  # whose fields; None for anyone's


@dataclass(frozen=True)
class Moment:
    level: Level
    before: State
    after: State
    command: Command | None = None  # None for the load
    is_preview: bool = False
    refused: Refusal | None = None
    events: tuple[Event, ...] = ()
    follows: str | None = None  # the rule of the preview, refusal or undo just before, if any

    @cached_property
    def board(self) -> Board:
        return board_of(self.level, self.after.caravan)

    @property
    def is_turn(self) -> bool:
        return not (self.command is None or isinstance(self.command, Undo) or self.refused)

    @property
    def by_member(self) -> bool:
        leader = self.level.caravan[0].id
        return isinstance(self.command, Move | Throw) and self.command.figure != leader

    @property
    def outcome(self) -> str | None:
        """A capture's cause, `won`, or None while the game goes on."""
        ending = self.after.ending
        return ending.cause if isinstance(ending, Capture) else "won" if ending else None

    @property
    def cases(self) -> tuple[object, ...]:
        return type(self.command), ("by a member", self.by_member)

    def happened(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


def cases_of(enemy: Active) -> tuple[object, ...]:
    kind, mode = kind_of(enemy.who), type(enemy)
    spent = getattr(enemy, "timer", None) == 0
    return kind, mode, (kind, mode), (mode, spent), ("blind", not enemy.who.sight)


def moments(level: Level, requests: Iterable[tuple[Command, bool]]) -> Iterator[Moment]:
    history, follows = new_game(level), None
    yield Moment(level, history.state, history.state)
    for command, is_preview in requests:
        outcome = play(level, history, command)
        states = history.state, outcome.history.state
        yield Moment(level, *states, command, is_preview, outcome.refused, outcome.events, follows)
        if is_preview:
            follows = "undo.preview"
        elif outcome.refused:
            follows = "turn.refusal"
        else:
            history, follows = outcome.history, "undo.turn" if isinstance(command, Undo) else None
