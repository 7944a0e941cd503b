"""Keeps each scenario's title and lines as it runs, and makes the rule ids pytest markers."""

import pytest

from caravan_rules.formats.spec import rules
from tests.scenarios.playthrough import Playthrough

pytest.register_assert_rewrite("tests.scenarios.steps_then")


def pytest_configure(config):
    for rule in rules().values():
        config.addinivalue_line("markers", f"{rule.id}: {rule.title}")


@pytest.fixture
def playthrough():
    return Playthrough()


# pytest-bdd calls its hooks for every scenario of the run, those of design too.
def pytest_bdd_before_scenario(request, scenario):
    if "playthrough" in request.fixturenames:
        request.getfixturevalue("playthrough").title = scenario.name


def pytest_bdd_after_step(request, step):
    if "playthrough" in request.fixturenames:
        request.getfixturevalue("playthrough").note(step)


def pytest_bdd_apply_tag(tag):
    return tag.startswith("id:") or None  # which pins an id, and is no marker
