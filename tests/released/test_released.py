"""All that a released commit offered is still there. More may be added; nothing may go."""

import json
from pathlib import Path

import pytest

from tests.released import surface

RELEASED = json.loads(Path(__file__).with_name("0fcd0f2.json").read_bytes())


@pytest.fixture
def folder(tmp_path):
    surface.write_files(tmp_path)
    return tmp_path


def lost(released, present):
    assert released
    return sorted(set(released) - set(present))


def test_the_python_api():
    assert lost(RELEASED["python"], surface.python_api()) == []


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_a_command_keeps_its_flags(command):
    assert lost(RELEASED["flags"][command], surface.flags(command)) == []


@pytest.mark.parametrize("words", RELEASED["runs"])
def test_python_m_keeps_its_exit_status_and_json_fields(words, folder):
    assert lost(RELEASED["runs"][words], surface.run(words, folder)) == []


def test_the_routes_of_play(folder):
    assert lost(RELEASED["routes"], surface.routes(folder)) == []


def test_the_fixture_ids_and_the_schemas(folder):
    assert lost(RELEASED["fixtures"], surface.fixture_ids(folder)) == []
