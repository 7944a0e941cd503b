"""No output destroys a file."""

import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from caravan_rules.cli.main import COMMANDS, caravan
from caravan_rules.cli.overwriting import FILE_OUTPUTS, FOLDER_OUTPUTS, INPUTS

LEVEL = "map: |\n  +  a    b\n  1  S -- E\n"
FILES = {
    "lv.yaml": LEVEL,
    "levels/one.yaml": LEVEL,
    "levels/broken.yaml": "map: [",
    "campaign.yaml": "acts: [{levels: [lv.yaml]}]",
    "known.yaml": "failures: []",
    "adapter.js": "// mine",
    "ideas/my.feature": "Feature: Mine",
    "fixtures/deep/one.json": "{}",
    "old.xml": "an earlier report",
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    Path("link.yaml").symlink_to("lv.yaml")


def run(line):
    return CliRunner().invoke(caravan, shlex.split(line), catch_exceptions=False)


def refusal(line):
    before = sorted(Path().rglob("*"))
    done = run(line)
    assert done.exit_code == 2
    assert sorted(Path().rglob("*")) == before
    assert {name: Path(name).read_text() for name in FILES} == FILES
    return done.stderr


@pytest.mark.parametrize(
    "line",
    [
        "conform --exhaustive lv.yaml --report lv.yaml -- x",
        "conform --exhaustive levels --junit levels/one.yaml -- x",
        "conform --exhaustive 1-1 --exhaustive campaign.yaml --trace ./levels/../lv.yaml -- x",
        "conform --known-failures known.yaml --junit known.yaml -- x",
        "conform --fixtures fixtures --write-known-failures fixtures/deep/one.json -- x",
        "conform --fixtures ideas --report ideas/my.feature -- x",
        "conform --trace adapter.js -- node adapter.js",
        "conform --trace adapter.js -- engine --script=adapter.js",
        "conform --report adapter.js -- sh -c 'exec node \"adapter.js\"'",
        "check levels --junit levels/broken.yaml",
        "check campaign.yaml --junit campaign.yaml",
        "stats campaign.yaml --chart lv.yaml",
        "draw lv.yaml -o link.yaml",
        "draw link.yaml -olv.yaml",
        "scenarios ideas --junit ideas/my.feature",
    ],
)
def test_an_output_that_is_an_input(line):
    assert "this run reads this file" in refusal(line)


@pytest.mark.parametrize(
    "line",
    [
        "conform --junit new --report ./new -- x",
        "conform --trace old.xml --junit old.xml -- x",
        "conform --write-known-failures known.yaml --report known.yaml -- x",
        "conform --fuzz 1 --findings new --report new -- x",
        "scenarios ideas --record new --junit new",
    ],
)
def test_two_outputs_with_one_name(line):
    assert "would write this" in refusal(line)


@pytest.mark.parametrize(
    "line",
    ["draw 1-1 -o newdir/", "draw 1-1 -o levels", "check 1-1 --junit new/.", "draw 1-1 -o ''"],
)
def test_a_file_output_that_names_a_folder(line):
    assert "names a folder" in refusal(line)


def test_an_earlier_report_is_replaced_even_among_the_inputs():
    Path("levels/broken.yaml").unlink()
    for _ in range(2):
        assert run("stats levels --chart levels/curve.svg").exit_code == 0
    assert run("check lv.yaml --junit old.xml").exit_code == 1
    assert "<testsuite" in Path("old.xml").read_text()


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_that_names_a_file_is_known_to_the_guard(name):
    parameters = caravan.get_command(None, name).params
    read = INPUTS.get(name, {})
    assert read.keys() <= {parameter.name for parameter in parameters}
    for option in parameters:
        if isinstance(option, click.Option) and option.metavar in ("FILE", "DIR", "LEVEL"):
            is_output = option.opts[-1] in FILE_OUTPUTS + FOLDER_OUTPUTS
            assert read if is_output else option.name in read, option.opts


@pytest.mark.parametrize(
    "line",
    [
        "check --junit levels/one.yaml lv.yaml",
        "stats --chart campaign.yaml lv.yaml",
        "draw -o fixtures/deep/one.json lv.yaml",
        "scenarios --junit ideas/my.feature other.feature",
    ],
)
def test_a_forgotten_name_does_not_turn_the_first_of_the_files_into_xml(line):
    assert "would replace this file with XML" in refusal(line)


def test_xml_under_an_odd_name_is_replaced():
    assert [run("draw lv.yaml -o odd.json").exit_code for _ in range(2)] == [0, 0]
