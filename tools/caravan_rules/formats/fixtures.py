"""Fixtures: recorded games, as spec/fixtures.md describes them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from caravan_engine.commands import Command
from caravan_engine.level import Level
from caravan_engine.observation import Reply
from caravan_rules.formats.documents.errors import Fault, InputError, input_error
from caravan_rules.formats.documents.files import read_text
from caravan_rules.formats.documents.readable_json import readable_json
from caravan_rules.formats.documents.text import quoted
from caravan_rules.formats.documents.validation import checked, whole_or_float
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import level_from_wire
from caravan_rules.formats.requests import GameRequest
from caravan_rules.version import FORMAT, RULES_VERSION

from .commands import read_request, request_from_json, request_to_json
from .resources import FIXTURES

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
    request: GameRequest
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


@dataclass(frozen=True)
class _StoredStep:
    request: dict[str, object]
    reply: Reply


@dataclass(frozen=True)
class _StoredFixture:
    """A fixture's file. The level and the requests have readers of their own, which give hints."""

    id: str
    origin: str
    name: str
    feature: str
    why: str
    rules: tuple[str, ...]
    words: tuple[Line, ...]
    level: dict[str, object]
    start: Reply
    steps: tuple[_StoredStep, ...]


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
        data = json.loads(read_text(path, MOST_BYTES), parse_float=whole_or_float)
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


def _fixture(data: object, file: str) -> Fixture:
    stored = checked(data, _StoredFixture, file, "see spec/fixtures.md")
    steps = []
    for index, step in enumerate(stored.steps):
        try:
            steps.append(Step(request_to_json(request_from_json(step.request)), step.reply))
        except InputError as error:
            raise input_error(file, f"steps[{index}].request", error.faults[0].message) from None
    level = level_from_wire(stored.level, file)
    return Fixture(
        *(stored.id, stored.origin, stored.name, stored.feature, stored.why),
        *(stored.rules, stored.words, level, stored.start, tuple(steps)),
    )
