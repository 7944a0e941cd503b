"""What a port author reads, selects and keeps."""

import json
from xml.etree import ElementTree

import pytest

from caravan_rules import InputError
from caravan_rules.formats.fixtures import read_fixtures
from caravan_rules.formats.spec import rules
from caravan_rules.runner.compare import differences
from caravan_rules.runner.selection import select
from tests.support import REFERENCE, caravan


def test_a_wrong_port_is_told_which_rule_it_breaks(odd):
    done = caravan("conform", "--feature", "sentry-front", "--", *odd("front-is-safe"))
    assert done.returncode == 1
    for part in (
        "FAIL  takedown.front",
        "ok    takedown.side",
        "first differed in status",
        "> When ",
        "+  a ",
        'Command: {"op": "move", "figure": "leader"',
        'expected "captured"',
        rules()["takedown.front"].plain_text[:60],
    ):
        assert part in done.stdout
    assert "takedown.front" in done.stdout.partition("Rules to suspect")[2]


def test_json_is_all_that_standard_output_holds(conform, odd):
    done = conform(odd("banner"), "--json")
    assert json.loads(done.stdout) == done.report
    assert done.report["rules"]["turn.wait"] == {"passed": 1, "failed": 0, "known": 0}


@pytest.mark.parametrize(
    ("expected", "got", "fields"),
    [
        ({"turn": 1}, {"turn": 1.0, "more": 2}, []),
        ({"turn": 1}, {"turn": True}, ["turn"]),
        ({"turn": 1}, {"turn": "1"}, ["turn"]),
        ({"items": [0]}, {"items": [False]}, ["items"]),
        ({"capture": None}, {}, ["capture"]),
        ({"tray": ["a", "b"]}, {"tray": ["b", "a"]}, ["tray"]),
        ({"enemies": {}}, {"enemies": []}, ["enemies"]),
        ({"enemies": {}}, {"enemies": {"ghost": {}}}, ["enemies.ghost"]),
        ({"figures": {"x": "a"}}, {"figures": {"x": "a", "y": "a"}}, ["figures.y"]),
        ({"enemies": {"e": {"node": "a"}}}, {"enemies": {"e": {"node": "a", "hp": 3}}}, []),
        ({"stars": [], "status": "playing"}, {"stars": [1], "status": "won"}, ["status", "stars"]),
    ],
)
def test_comparison(expected, got, fields):
    found = differences({"state": expected}, {"state": got})
    assert [difference.field for difference in found] == fields


def test_every_field_of_every_reply_is_compared():
    def leaves(data, path=()):
        for key, value in data.items():
            yield from leaves(value, (*path, key)) if isinstance(value, dict) else [(*path, key)]

    def spoilt(data):
        return {k: spoilt(v) if isinstance(v, dict) else "wrong" for k, v in data.items()}

    replies = [step.reply for fixture in read_fixtures() for step in fixture.steps]
    reply = next(r for r in replies if r["state"]["capture"])
    assert {d.path for d in differences(reply, spoilt(reply))} == set(leaves(reply))


@pytest.mark.parametrize(
    ("by_rule", "by_feature", "by_name", "ids"),
    [
        (["turn.wait"], [], [], ["c/after"]),
        (["board", "@turn.*"], [], [], ["a/before", "c/after"]),
        ([], ["B"], [], ["b/throws"]),
        (["board", "turn"], [], ["FTE"], ["c/after"]),
    ],
)
def test_selection(suite, by_rule, by_feature, by_name, ids):
    assert [f.id for f in select(read_fixtures([suite]), by_rule, by_feature, by_name)] == ids


def test_a_selection_of_nothing_is_an_error(suite):
    with pytest.raises(InputError, match=r"did you mean 'turn\.wait'"):
        select(read_fixtures([suite]), ["board", "turn.wiat"], [], [])
    with pytest.raises(InputError, match="all of these at once"):
        select(read_fixtures([suite]), ["board"], ["b"], [])


def test_known_failures_are_written_expected_and_noticed_when_they_pass(conform, odd, tmp_path):
    known = tmp_path / "known.yaml"
    assert conform(odd("error"), "--write-known-failures", known).returncode == 0
    assert known.read_text() == "format: 1\nfailures:\n  - b/throws\n"

    done = conform(odd("error"), "--known-failures", known)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (
        0,
        "2 passed, 0 failed, 1 known to fail",
    )

    done = conform(REFERENCE, "--known-failures", known)
    assert done.returncode == 1 and f"{known}:3: b/throws passes now" in done.stdout

    assert conform(odd("crash"), "--known-failures", known).returncode == 1


def test_a_stale_entry_fails_but_one_left_out_by_selection_does_not(conform, tmp_path):
    known = tmp_path / "known.yaml"
    known.write_text("failures: [b/throws]")
    assert conform(REFERENCE, "--known-failures", known, "--rule", "turn").returncode == 0
    known.write_text("failures: [b/gone]")
    done = conform(REFERENCE, "--known-failures", known, "--rule", "turn")
    assert done.returncode == 1 and f"{known}:1: b/gone is stale" in done.stdout


def test_rewriting_the_list_keeps_comments_and_entries_that_were_not_run(conform, odd, tmp_path):
    known = tmp_path / "known.yaml"
    known.write_text(
        "# Our port\nfailures:\n  - a/before # x\n  # waiting\n  - c/after # soon\n  - b/gone\n"
    )
    conform(odd("error"), "--write-known-failures", known, "--feature", "a", "--feature", "b")
    assert known.read_text() == (
        "# Our port\nformat: 1\nfailures:\n  # waiting\n  - c/after  # soon\n  - b/throws\n"
    )


@pytest.mark.parametrize(
    ("fault", "text"), [("dead", "failures: [a/before]"), ("crlf", "title: x")]
)
def test_a_failed_run_or_another_kind_of_file_is_not_written_over(
    conform, odd, tmp_path, fault, text
):
    (known := tmp_path / "known.yaml").write_text(text)
    assert conform(odd(fault), "--write-known-failures", known).returncode != 0
    assert known.read_text() == text


def test_junit_and_the_trace(conform, odd, tmp_path):
    junit, trace = tmp_path / "new folder" / "junit.xml", tmp_path / "trace.txt"
    conform(odd("crash"), "--junit", junit, "--trace", trace)
    suite = ElementTree.parse(junit).find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "0", "1"]
    assert "stones are not built yet" in suite.find("testcase[@name='throws']/error").text
    lines = trace.read_text().splitlines()
    assert "".join(line[0] for line in lines) == "><><><" + "><>!" + "><><><"
    assert json.loads(lines[0][2:]) == {"op": "hello", "protocol": 1, "rules_version": 1}


def test_a_report_that_cannot_be_written_loses_no_result(conform, tmp_path):
    done = conform(REFERENCE, "--junit", tmp_path)
    assert done.returncode == 2
    assert "cannot be written" in done.stderr and "3 passed" in done.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--seed", "1"], "--seed needs --fuzz"),
        (["--timeout", "nan"], "nan is not a number of seconds"),
        (["--fuzz", "1", "--max-seconds", "nan"], "nan is not a number of seconds"),
        (["--fuzz", "1", "--rule", "turn"], "--rule does not go with --fuzz"),
        (["--fuzz", "1", "--exhaustive", "1-1"], "--fuzz does not go with --exhaustive"),
    ],
)
def test_an_option_is_never_silently_ignored(options, message):
    done = caravan("conform", *options, "--", *REFERENCE)
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"rules_version": 1', '"rules_version": 2', "rules_version: the fixture has 2"),
        ('"coins": 0, "stones": 1, "capture"', '"capture"', "start.state: .* field `coins`"),
        ('"op": "move"', '"op": "mvoe"', r"steps\[0\].request: there is no command 'mvoe'"),
        ('"why": ""', '"why": ', ":8: this is not JSON"),
        ("a/before", "c/after", "another fixture is called 'c/after'"),
    ],
)
def test_a_damaged_fixture_is_refused_with_its_place(suite, old, new, message):
    (suite / "a.json").write_text((suite / "a.json").read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_fixtures([suite])
