"""Fixtures: recorded games, as spec/fixtures.md describes them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, cast

from ..engine.commands import Command
from ..engine.level import Level
from ..version import FORMAT, RULES_VERSION
from .commands import read_request
from .errors import Fault, InputError, input_error
from .files import read_text
from .filled import JsonObject, filled, readable_json
from .level_file import level_from_wire
from .observation import Reply, is_reply
from .resources import FIXTURES
from .text import quoted

MOST_BYTES = 64 * 2**20  # a fixture holds a whole state for each step, so it outgrows its level


@dataclass(frozen=True)
class Line:
    """A line of a scenario, and how many of the fixture's steps are played by its end."""

    keyword: str
    text: str
    doc: str | None
    steps: int


@dataclass(frozen=True)
class Step:
    request: JsonObject
    reply: Reply

    @property
    def is_preview(self) -> bool:
        return read_request(self.request)[1]

    @property
    def command(self) -> Command:
        return read_request(self.request)[0]


@dataclass(frozen=True)
class Fixture:
    id: str
    origin: str  # scenario, solution, generated or finding
    name: str
    feature: str
    why: str
    rules: tuple[str, ...]
    words: tuple[Line, ...]
    level: Level
    start: Reply
    steps: tuple[Step, ...]

    def reply_after(self, count: int) -> Reply:
        """The reply that shows the game itself after so many steps; previews are passed over."""
        played = (step.reply for step in reversed(self.steps[:count]) if not step.is_preview)
        return next(played, self.start)


def fixture_text(fixture: Fixture) -> str:
    """The file's content, the same on every run: one line for each node, word and step."""
    head = {"format": FORMAT, "rules_version": RULES_VERSION}
    head |= {k: getattr(fixture, k) for k in ("id", "origin", "name", "feature", "why", "rules")}
    parts = {
        **{key: json.dumps(value, ensure_ascii=False) for key, value in head.items()},
        "words": readable_json([asdict(line) for line in fixture.words], 1, indent="  "),
        "level": readable_json(filled(fixture.level), 1, indent="  "),
        "start": readable_json(fixture.start, 0),
        "steps": readable_json([asdict(step) for step in fixture.steps], 1, indent="  "),
    }
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in parts.items()) + "\n}\n"


def read_fixtures(paths: Iterable[Path] = (FIXTURES,)) -> list[Fixture]:
    """The fixtures in these files and folders. Counts files hold no game, and are passed over."""
    fixtures: dict[str, Fixture] = {}
    faults: list[Fault] = []
    files = (f for path in paths for f in (_json_files(path) if path.is_dir() else [path]))
    for file in dict.fromkeys(files):
        try:
            fixture = read_fixture(file)
            if fixture and fixtures.setdefault(fixture.id, fixture) != fixture:
                raise input_error(file, "id", f"another fixture is called {quoted(fixture.id)}")
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(faults)
    return sorted(fixtures.values(), key=lambda fixture: fixture.origin != "scenario")


def _json_files(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("*.json") if not file.name.endswith(".schema.json"))
    return sorted(files, key=Path.as_posix)


def read_fixture(path: Path) -> Fixture | None:
    try:
        data = json.loads(read_text(path, MOST_BYTES))
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise input_error(path, getattr(error, "lineno", 1), f"this is not JSON: {error}") from None
    if not isinstance(data, dict) or "rules_version" not in data:
        raise input_error(path, None, "this is no fixture", "a fixture has `rules_version`")
    for key, ours in (("format", FORMAT), ("rules_version", RULES_VERSION)):
        if data.get(key) != ours:
            message = f"the fixture has {json.dumps(data.get(key))}, and this version reads {ours}"
            raise input_error(path, key, message, "a newer one needs a newer caravan-rules")
    return None if "counts" in data else _fixture(data, str(path))


def _fixture(data: JsonObject, file: str) -> Fixture:
    def field(source: object, place: str, kind: type | tuple[type, ...]) -> Any:
        value = source.get(place.rpartition(".")[2], ...) if isinstance(source, dict) else ...
        if not isinstance(value, kind):
            problem = "is missing" if value is ... else "has the wrong type"
            raise input_error(file, place, f"this field {problem}", "see spec/fixtures.md")
        return value

    def reply(source: object, place: str) -> Reply:
        value = field(source, place, dict)
        if not is_reply(value):
            raise input_error(file, place, "this is no whole reply", "see spec/observation.md")
        return cast(Reply, value)

    def step(source: object, place: str) -> Step:
        found = Step(field(source, f"{place}.request", dict), reply(source, f"{place}.reply"))
        try:
            read_request(found.request)
        except InputError as error:
            raise input_error(file, f"{place}.request", error.faults[0].message) from None
        return found

    def line(source: object, place: str) -> Line:
        kinds: JsonObject = {"keyword": str, "text": str, "doc": (str, type(None)), "steps": int}
        return Line(*(field(source, f"{place}.{key}", kind) for key, kind in kinds.items()))

    return Fixture(
        **{key: field(data, key, str) for key in ("id", "origin", "name", "feature", "why")},
        rules=tuple(map(str, field(data, "rules", list))),
        words=tuple(line(w, f"words[{i}]") for i, w in enumerate(field(data, "words", list))),
        level=level_from_wire(field(data, "level", dict), file),
        start=reply(data, "start"),
        steps=tuple(step(s, f"steps[{i}]") for i, s in enumerate(field(data, "steps", list))),
    )
