"""Every scenario of the project passes under pytest-bdd, which reads it as we do."""

import pytest
import pytest_bdd

from caravan_rules.scenarios.feature_file import slug
from caravan_rules.scenarios.playthrough import Playthrough
from caravan_rules.scenarios.running import new_setup
from caravan_rules.solver.solve import Budget
from tests.scenarios.support import SCENARIOS


def _words(steps):
    return [(step.word, step.text, step.doc) for step in steps]


def _test_of(file, name, rows):
    @pytest_bdd.scenario(file, name)
    def test(setup, steps_read):
        assert _words(steps_read) in [_words(row.steps) for row in rows]
        if isinstance(setup, Playthrough):
            setup.check_refusal_was_expected()

    test.scenario = rows[0]
    return test


@pytest.fixture
def setup(request):
    return new_setup(request.function.scenario, Budget())


def _tests():
    written = {}
    for scenario in SCENARIOS:
        name = scenario.outline.name if scenario.outline else scenario.name
        written.setdefault((scenario.file, name), []).append(scenario)
    for (file, name), rows in written.items():
        feature = rows[0].id.rpartition("/")[0] + " edge cases" * rows[0].is_edge_case
        yield f"test_{slug(feature)}__{slug(name)}".replace("-", "_"), _test_of(file, name, rows)


globals().update(_tests())
