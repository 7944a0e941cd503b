"""Every reachable state of a level, by plain breadth-first search over the engine."""

from collections import Counter, deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from caravan_engine.commands import Action, Undo
from caravan_engine.game import History, legal_commands, new_game, play
from caravan_engine.level import Level
from caravan_engine.observation import status_of
from caravan_engine.state import State, Win
from caravan_rules.formats.levels.filled import JsonObject


@dataclass(frozen=True)
class Position:
    history: History
    path: tuple[Action, ...]  # a shortest way to it


def identity(state: State) -> Hashable:
    """What tells two states apart: all but the turn counter and the stars."""
    return state.caravan, state.enemies, "won" if isinstance(state.ending, Win) else state.ending


def legal_actions_at(level: Level, history: History) -> list[Action]:
    return [command for command in legal_commands(level, history) if not isinstance(command, Undo)]


def positions(level: Level) -> Iterator[Position]:
    """Each distinct state once, won and captured ones too, nearest the start first."""
    queue = deque([Position(new_game(level), ())])
    seen = {identity(queue[0].history.state)}
    while queue:
        yield (position := queue.popleft())
        for action in legal_actions_at(level, position.history):
            history = play(level, position.history, action).history
            if (key := identity(history.state)) not in seen:
                seen.add(key)
                queue.append(Position(history, (*position.path, action)))


def counts_by_depth(level: Level) -> list[JsonObject]:
    """The `counts` of spec/fixtures.md."""
    tally: Counter[tuple[int, str]]
    tally = Counter((len(p.path), status_of(p.history.state)) for p in positions(level))
    columns = {"states": "playing", "wins": "won", "captures": "captured"}
    return [
        {"depth": depth} | {name: tally[depth, status] for name, status in columns.items()}
        for depth in range(max(tally)[0] + 1)
    ]
