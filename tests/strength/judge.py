"""The only test that mutmut is given: the scenario fixtures, played as a port would play them.

The mutation run copies it to a scratch folder, beside the fixtures. Each level is read afresh, so
that nothing worked out by the sound engine can stand in for a mutant's work.
"""

import json
from pathlib import Path

import pytest

from caravan_rules.adapter.session import Session

FEATURES = sorted(Path(__file__).with_name("scenarios").iterdir())


@pytest.mark.parametrize("feature", FEATURES, ids=lambda folder: folder.name)
def test_every_reply_is_the_recorded_one(feature):
    ask = Session().answer
    for path in sorted(feature.iterdir()):
        fixture = json.loads(path.read_bytes())
        exchanges = [({"op": "load", "level": fixture["level"]}, fixture["start"])]
        exchanges += [(step["request"], step["reply"]) for step in fixture["steps"]]
        if any(ask(request) != reply for request, reply in exchanges):
            pytest.fail(fixture["id"], pytrace=False)
