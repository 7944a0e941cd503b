"""The project's scenarios pass under our own runner, and the fixtures are what it records."""

from caravan_rules.formats.fixtures import fixture_text
from caravan_rules.scenarios.recording import passed_fixtures
from tests.scenarios.support import RECORDED, project_results


def test_every_scenario_passes_and_its_fixture_is_fresh(recorded, holds_only):
    assert [str(fault) for result in project_results() for fault in result.errors] == []
    fixtures = {RECORDED / f"{f.id}.json": f for f in passed_fixtures(project_results())}
    for path, fixture in fixtures.items():
        recorded(path, fixture_text(fixture))
    holds_only(RECORDED, fixtures)
