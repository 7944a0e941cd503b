"""Runs every scenario of play, and holds its fixture to the game that has just passed."""

from collections import Counter

import pytest
from pytest_bdd import scenario

from caravan_rules.formats.fixtures import fixture_text
from tests.scenarios.catalogue import PLAY_FEATURES, RECORDED, cases, cases_at, scenarios_at, slug
from tests.scenarios.steps_given import *  # noqa: F403
from tests.scenarios.steps_then import *  # noqa: F403
from tests.scenarios.steps_when import *  # noqa: F403


def _test_of(path, name):
    @scenario(str(path), name)
    def test(playthrough, recorded):
        (case,) = (case for case in cases_at(path) if case.name == playthrough.title)
        recorded(case.path, fixture_text(playthrough.fixture(case)))

    return test


globals().update(
    (f"test_{path.parent.name}_{path.stem}__{slug(written.name)}", _test_of(path, written.name))
    for path in PLAY_FEATURES
    for written in scenarios_at(path)
)


@pytest.mark.records
def test_no_fixture_outlives_its_scenario(holds_only):
    holds_only(RECORDED, (case.path for case in cases()))


def test_no_id_is_repeated():
    assert [id for id, n in Counter(case.id for case in cases()).items() if n > 1] == []
