"""A fixture from the reference engine's replies."""

from collections.abc import Iterable

from ..engine.commands import Command
from ..engine.level import Level
from ..engine.undo import Outcome, new_game, play
from ..formats.commands import command_to_json, read_request
from ..formats.filled import JsonObject
from ..formats.fixtures import Fixture, Step
from ..formats.observation import reply


def preview_of(command: Command) -> JsonObject:
    return {"op": "preview", "command": command_to_json(command)}


def outcomes(level: Level, requests: Iterable[JsonObject]) -> list[Outcome]:
    """What the engine makes of each request in turn."""
    history, found = new_game(level), []
    for request in requests:
        command, is_preview = read_request(request)
        found.append(play(level, history, command))
        if not is_preview:
            history = found[-1].history
    return found


def record(
    level: Level,
    requests: Iterable[JsonObject],
    *,
    id: str,
    origin: str,
    name: str,
    feature: str = "",
    why: str = "",
    rules: Iterable[str] = (),
) -> Fixture:
    asked = list(requests)
    replies = (reply(level, o.history.state, o.refused) for o in outcomes(level, asked))
    start, steps = reply(level, new_game(level).state), tuple(map(Step, asked, replies))
    return Fixture(id, origin, name, feature, why, tuple(rules), (), level, start, steps)
