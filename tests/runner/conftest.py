import json
import sys
from pathlib import Path

import pytest

from caravan_rules.adapter.recording import record
from caravan_rules.formats.fixtures import fixture_text
from tests.support import caravan, drawn

MOVE = {"op": "move", "figure": "leader", "to": "b1"}
THROW = {"op": "throw", "figure": "leader", "at": "b1"}


@pytest.fixture
def odd():
    """The command of an adapter with the named fault."""
    script = str(Path(__file__).with_name("odd_adapter.py"))
    return lambda *arguments: [sys.executable, script, *map(str, arguments)]


@pytest.fixture
def suite(tmp_path):
    """A folder of three fixtures, of which only the middle one throws."""
    level = drawn("+  a   b   c\n1  S - . - E", inventory={"stones": 1})
    games = {"a/before": (MOVE, "board.edge"), "b/throws": (THROW, "distraction.throw")}
    games["c/after"] = ({"op": "wait"}, "turn.wait")
    (folder := tmp_path / "small suite").mkdir()
    for name, (request, rule) in games.items():
        fixture = record(level, [request], id=name, origin="scenario", name=name[2:], rules=[rule])
        (folder / f"{name[0]}.json").write_text(fixture_text(fixture), encoding="utf-8")
    return folder


@pytest.fixture
def conform(suite, tmp_path):
    """Runs the small suite. The result has `.report`, the JSON report, if one was written."""

    def run(adapter, *options):
        report = tmp_path / "report.json"
        report.unlink(missing_ok=True)
        done = caravan("conform", "--fixtures", suite, "--report", report, *options, "--", *adapter)
        done.report = json.loads(report.read_text()) if report.exists() else None
        return done

    return run
