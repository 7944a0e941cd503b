"""Makes the design rules' ids pytest markers, which is what a scenario's tag becomes."""

import pytest

from caravan_rules.formats.spec import rules_on

pytest.register_assert_rewrite("tests.design.steps")


def pytest_configure(config):
    for rule in rules_on("design"):
        config.addinivalue_line("markers", f"{rule.id}: {rule.title}")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder, so that paths in the output are short."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
