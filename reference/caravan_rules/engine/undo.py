"""A whole game: the states so far, undo and preview."""

from dataclasses import dataclass, field

from .board import board_of
from .caravan import legal_actions
from .commands import Command, Refusal, Undo
from .events import Event, Undone
from .level import Level
from .state import State
from .turn import resolve, start


@dataclass(frozen=True, eq=False)
class History:
    """A state and, link by link, those before it."""

    state: State
    previous: "History | None" = field(repr=False)


@dataclass(frozen=True)
class Outcome:
    refused: Refusal | None
    history: History
    events: tuple[Event, ...]


def new_game(level: Level) -> History:
    return History(start(level), None)


def play(level: Level, history: History, command: Command) -> Outcome:
    """What a command leads to. A preview is this same call, with the old history kept."""
    if isinstance(command, Undo):
        if history.previous is None:
            return Outcome("nothing_to_undo", history, ())
        return Outcome(None, history.previous, (Undone(),))
    turn = resolve(level, history.state, command)
    if isinstance(turn, str):
        return Outcome(turn, history, ())
    return Outcome(None, History(turn.state, history), turn.events)


def legal_commands(level: Level, history: History) -> list[Command]:
    commands: list[Command] = []
    state = history.state
    if state.ending is None:
        commands += legal_actions(board_of(level, state.caravan), state.caravan)
    if history.previous is not None:
        commands.append(Undo())
    return commands
