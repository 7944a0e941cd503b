"""The position that typed commands lead to, for the subcommands that start from one."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..engine.commands import Action, Command, Undo
from ..engine.level import Level
from ..engine.state import State
from ..engine.turn import Turn
from ..engine.undo import new_game, play
from ..formats.commands import typed
from ..formats.errors import input_error
from ..formats.text import quoted
from ..views.narration import narrate


@dataclass(frozen=True)
class Given:
    state: State
    turns: list[tuple[State, Action, Turn]]  # those not undone, each after the state before it

    @property
    def actions(self) -> list[Action]:
        return [action for _, action, _ in self.turns]


def play_given(level: Level, commands: Iterable[Command]) -> Given:
    """A command that is refused is bad input."""
    history = new_game(level)
    turns: list[tuple[State, Action, Turn]] = []
    for number, command in enumerate(commands, 1):
        outcome = play(level, history, command)
        if outcome.refused:
            why = f"{quoted(typed(level, command))}: {narrate(outcome)[0].text}"
            raise input_error(f"command {number}", None, why)
        if isinstance(command, Undo):
            turns.pop()
        else:
            turns.append((history.state, command, Turn(outcome.history.state, outcome.events)))
        history = outcome.history
    return Given(history.state, turns)
