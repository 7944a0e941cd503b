"""Comparing an implementation with the engine in every reachable state of a level."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from caravan_engine.commands import Action, Command, Refusal, Undo
from caravan_engine.game import History, new_game, play
from caravan_engine.level import Level
from caravan_engine.observation import reply
from caravan_rules.adapter.recording import preview_of, record
from caravan_rules.formats.commands import command_to_json
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.runner.compare import Difference, differences
from caravan_rules.runner.suite import Result
from caravan_rules.runner.transport.client import Breakdown

from .probes import refused_actions
from .search import Search
from .shrink import shrink_commands
from .states import Position, legal_actions_at, positions

_Request = tuple[Command, bool]
"""A command, and whether it is only previewed."""

_Failure = tuple[tuple[Difference, ...], Mapping[str, object] | None, Breakdown | None]

_RECENT = 2_000
UNREPEATABLE = (
    "This game passed when played afresh: the fault depends on earlier requests, or on chance."
)


def walk(search: Search, level: Level, max_states: int) -> None:
    """States are visited nearest first, so the first difference has the shortest game.

    The implementation is led from one to the next by undo and replay, never by a new load.
    """
    if not (loaded := search.attempt(level, [])).passed:
        search.finding = loaded
        return
    history, path = new_game(level), list[Action]()
    origin: tuple[Action, ...] = ()  # with `recent`, a game that repeats the walk's last stretch
    recent: list[_Request] = []
    for position in positions(level):
        if search.passed >= max_states:
            search.ran_out_of = f"{max_states:,} states"
        if len(recent) > _RECENT:
            origin, recent = tuple(path), []
        for request in (*_travel(path, position.path), *_trials(level, position)):
            if search.is_out_of_time():
                return
            command, is_preview = request
            recent.append(request)
            outcome = play(level, history, command)
            if failure := _compare(search, level, request, outcome.history, outcome.refused):
                direct = [*map(command_to_json, path), _json(request)]
                walked = [*map(command_to_json, origin), *map(_json, recent)]
                search.finding = _reproduce(search, level, direct, walked, failure)
                return
            if not is_preview and not outcome.refused:
                history = outcome.history
                path[:] = path[:-1] if isinstance(command, Undo) else [*path, command]
        search.passed += 1
        search.progress(f"{search.passed:,} states agree, at turn {len(position.path)}")


def _travel(here: Sequence[Action], there: Sequence[Action]) -> list[_Request]:
    pairs = enumerate(zip(here, there, strict=False))
    shared = next((i for i, (a, b) in pairs if a != b), min(len(here), len(there)))
    commands: list[Command] = [*[Undo()] * (len(here) - shared), *there[shared:]]
    return [(command, False) for command in commands]


def _trials(level: Level, position: Position) -> Iterator[_Request]:
    """Each legal action played, undone and previewed; then each refusal."""
    for action in legal_actions_at(level, position.history):
        yield from ((action, False), (Undo(), False), (action, True))
    for action in refused_actions(level, position.history.state):
        yield action, False
    if not position.path:
        yield Undo(), False


def _json(request: _Request) -> JsonObject:
    command, is_preview = request
    return preview_of(command) if is_preview else command_to_json(command)


def _compare(
    search: Search, level: Level, request: _Request, due: History, refused: Refusal | None
) -> _Failure | None:
    try:
        got = search.ask(_json(request))
    except Breakdown as breakdown:
        return (), None, breakdown
    search.replies += 1
    found = differences(reply(level, due.state, refused), got)
    return (tuple(found), got, None) if found else None


def _reproduce(
    search: Search,
    level: Level,
    direct: list[JsonObject],
    walked: list[JsonObject],
    failure: _Failure,
) -> Result:
    """Try the direct way to the failing request; then, for a fault that earlier requests planted
    (a leaky undo, say), the way that the walk took."""
    if not (result := search.attempt(level, direct)).passed:
        return result
    if not (result := search.attempt(level, walked)).passed:
        return shrink_commands(search, result)
    fixture = record(level, direct, id="finding", origin="finding", name="")
    return Result(replace(fixture, why=UNREPEATABLE), len(direct), *failure)
