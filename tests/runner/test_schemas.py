"""Every fixture, and every line of a real exchange, against the published schemas."""

import json
import re

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import level_from_wire
from caravan_rules.formats.resources import FIXTURES, SCHEMAS, SPEC
from tests.support import REFERENCE, caravan

BY_NAME = {path.name: json.loads(path.read_bytes()) for path in SCHEMAS.iterdir()}
REGISTRY = Registry().with_resources((n, Resource.from_contents(s)) for n, s in BY_NAME.items())


def validator(name):
    return Draft202012Validator(BY_NAME[f"{name}.schema.json"], registry=REGISTRY)


def example(page):
    return json.loads(
        re.search(r"```json\n(.*?)```", (SPEC / f"{page}.md").read_text("utf-8"), re.S)[1]
    )


@pytest.mark.parametrize("name", sorted(BY_NAME))
def test_each_schema_is_one(name):
    Draft202012Validator.check_schema(BY_NAME[name])


@pytest.mark.parametrize("folder", sorted(p.name for p in FIXTURES.iterdir() if p.is_dir()))
def test_every_fixture_fits(folder):
    schema = validator("counts" if folder == "counts" else "fixture")
    paths = list((FIXTURES / folder).rglob("*.json"))
    assert paths
    for path in paths:
        schema.validate(json.loads(path.read_bytes()))


def test_a_real_exchange_fits(tmp_path):
    caravan("conform", "--fuzz", 2, "--trace", tmp_path / "trace", "--", *REFERENCE)
    lines = (tmp_path / "trace").read_text().splitlines()
    assert len(lines) == 2 * (1 + 2 * 61)
    for line in lines:
        validator("protocol").validate(json.loads(line[2:]))


def test_the_examples_of_the_spec_fit():
    validator("observation").validate(example("observation"))
    validator("level").validate(example("level"))
    assert filled(level_from_wire(example("level"))) == example("level")


@pytest.mark.parametrize("page", ["level", "observation"])
def test_no_field_may_be_left_out_or_mistyped(page):
    for field in (whole := example(page)):
        assert not validator(page).is_valid({k: v for k, v in whole.items() if k != field})
        assert not validator(page).is_valid(whole | {field: -1.5})
