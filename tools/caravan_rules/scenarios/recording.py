"""Scenarios that pass, as fixtures."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from caravan_rules.formats.documents.errors import Fault, InputError
from caravan_rules.formats.documents.files import write_whole
from caravan_rules.formats.fixtures import Fixture, fixture_text, read_fixture

from .mistakes import is_project_file
from .running import Result, read_features, run_scenarios


def feature_fixtures(paths: Iterable[Path]) -> list[Fixture]:
    """The fixtures of these feature files and folders. Every scenario of play must pass."""
    paths = list(paths)
    scenarios, faults = read_features(paths)
    results = list(run_scenarios([s for s in scenarios if s.subject == "play"]))
    faults += [fault for result in results for fault in result.errors]
    if not results and not faults:
        hint = "scenarios of design are about levels, and do not bind a port"
        faults = [Fault(str(path), None, "there is no scenario of play", hint) for path in paths]
    if faults:
        raise InputError(dict.fromkeys(faults))
    return passed_fixtures(results)


def passed_fixtures(results: Iterable[Result]) -> list[Fixture]:
    return [fixture for result in results if (fixture := result.fixture())]


def may_record(results: Iterable[Result]) -> bool:
    """Not while one of the project's own scenarios has a mistake, such as a missing tag."""
    return not any(r.mistakes and is_project_file(r.scenario.file) for r in results)


def record(fixtures: Sequence[Fixture], folder: Path) -> None:
    """Write each as `ID.json`. Only an earlier recording of the same scenario is ever replaced."""
    paths = {folder / f"{fixture.id}.json": fixture for fixture in fixtures}
    texts = {path: fixture_text(f).encode(errors="backslashreplace") for path, f in paths.items()}
    changed = [p for p in paths if not p.is_file() or p.read_bytes() != texts[p]]
    if blocked := [p for p in changed if p.exists() and not _is_recording(p, paths[p].id)]:
        message = "this is in the way, and is no recording of that scenario"
        hint = "move it, or name another folder; nothing was recorded"
        raise InputError(Fault(str(path), None, message, hint) for path in blocked)
    for path in changed:
        write_whole(path, texts[path])


def _is_recording(path: Path, id: str) -> bool:
    with suppress(InputError):
        fixture = read_fixture(path) if path.is_file() else None
        return fixture is not None and (fixture.origin, fixture.id) == ("scenario", id)
    return False
