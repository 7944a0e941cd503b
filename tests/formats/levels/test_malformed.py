"""Each way in which spec/level.md says that a level is malformed, and the place that is blamed."""

import contextlib

import pytest

from caravan_rules import InputError, load_level
from caravan_rules.formats.levels.level_file import parse_level
from tests.support import caravan

NODES = """\
nodes:
  - {id: gate, tags: [start]}
  - {id: yard}
  - {id: well}
  - {id: nook, tags: [hide]}
  - {id: road, tags: [exit]}
"""
EDGES = """\
edges:
  - gate - yard - well -[red]- road
  - road -> yard - nook
"""


def faults(text):
    with pytest.raises(InputError) as refusal:
        parse_level(text, "level.yaml")
    return [str(fault) for fault in refusal.value.faults]


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("  - {from: gate, to: yrad}", "there is no node 'yrad' (did you mean 'yard'?)"),
        ("  - well - well", "an edge joins 'well' to itself"),
        ("  - yard -> gate", "a second edge joins 'yard' and 'gate'"),
        ("  - gate to well", "'gate to well' is no edge"),
        ("  - {from: gate}", "an edge needs 'to'"),
        ("  - {from: gate, to: well, one_way: maybe}", "`one_way` cannot be 'maybe'"),
        ("  - {from: gate, to: well, oneway: true}", "no field 'oneway' (did you mean 'one_way'?)"),
        ("  - {from: gate, to: well, to: road}", "the field 'to' is repeated"),
        ("  - {from: gate, to: well, door: ''}", "a door's id is empty"),
        ("edges: []", "the field 'edges' is repeated; it is first on line 7"),
        ("enemys: []", "no field 'enemys' (did you mean 'enemies'?)"),
        ("mpa: x", "(did you mean 'map'?)"),
        ("caravan: []", "the caravan is empty"),
        ("caravan: [{id: a, start: yard}]", "'yard', the start of 'a', is no start"),
        ("caravan: [{id: a, start: gate, exit: well}]", "'well', the exit of 'a', is no exit"),
        ("caravan: [{id: a}, {id: a}]", "a second figure is called 'a'"),
        ("lines: [[gate, well]]", "a line runs between 'gate' and 'well', which no edge joins"),
        ("lines: [[yard, well, road, yard]]", "a line passes 'yard' twice"),
        ("lines: [[gate, yard], [well, yard, gate]]", "is on two lines"),
        ("items: [key rde at yard]", "there is no door 'rde' for this key (did you mean 'red'?)"),
        ("items: [key at yard]", "a key needs a door"),
        ("items: [coin red at yard]", "a coin opens no door"),
        ("items: [relic at yard, relic at well]", "a second relic"),
        ("items: [gem at yard]", "an item's kind cannot be 'gem'"),
        ("enemies: {kind: sentri, node: yard, facing: well}", "(did you mean 'sentry'?)"),
        (
            "enemies: {kind: sentry, node: well, facing: gate}",
            "faces 'gate', which is no neighbour",
        ),
        ("enemies: {kind: sentry, node: well, facng: yard}", "(did you mean 'facing'?)"),
        ("enemies: {kind: chaser, node: well, facing: yard, route: []}", "has no field 'route'"),
        ("enemies: {kind: rotating, node: well, headings: [yard, nook]}", "is no neighbour"),
        ("enemies: {kind: rotating, node: well, headings: []}", "has no headings"),
        ("enemies: {kind: sentry, node: nook, facing: yard}", "starts on a hiding spot"),
        ("enemies: {kind: chaser, node: gate, facing: yard}", "starts on a figure's start"),
        ("enemies: {kind: patrol, route: [gate, yard]}", "starts on a figure's start"),
        ("enemies: {kind: patrol, route: [yard]}", "shorter than two nodes"),
        ("enemies: {kind: patrol, route: [yard, nook]}", "enters the hiding spot 'nook'"),
        ("enemies: {kind: patrol, route: [well, yard, gate]}", "the last node leads to the first"),
        ("enemies: {kind: patrol, route: [yard, road, well]}", "against a one-way edge"),
        ("enemies: {kind: patrol}", "needs one of `route` and `back_and_forth`"),
        ("enemies: [&e {id: x, kind: patrol, route: [yard, well]}, *e]", "a second enemy"),
        *((f"par: {bad}", f"`par` cannot be '{bad}'") for bad in ("-1", "10000", "2.5", "1_2")),
        ("par: true", "`par` cannot be 'true'"),
        ("par: 010", "drop the leading zero"),
        ("bonus: speed", "the bonus cannot be 'speed'"),
        ("teaches: hide, door", "put several in brackets"),
        ("rules: {throw_range:3}", "put a space after the colon"),
        ("id: null", 'write "null" in quotes'),
        ("id: “1-1”", "typographic quotes"),
        ("format: 2", "this is format 2, and this version reads format 1 (upgrade"),
        ("\ttitle: x", "a tab"),
        ("order: [gate -[red]- well]", "put an edge that has a door in quotes"),
        ("title: [", "this is not YAML"),
        ("title: *nowhere", "refers to no finished anchor"),
        ("title: !python/object x", "reads as a YAML tag"),
        ("--- x", "a second document"),
        ("map: >\n  + a", "write `map: |`"),
    ],
)
def test_one_fault_on_the_last_line(extra, message):
    (fault,) = faults(NODES + EDGES + extra + "\n")
    assert fault.startswith("level.yaml:10: ") and message in fault


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("{id: well}", "{id: well}\n  - yard", 5, "a second node is called 'yard'"),
        (", tags: [exit]", "", 2, "the level has no exit node"),
        (", tags: [start]", "", 2, "the level has no start node"),
        ("{id: well}", "{id: well, tags: start}", 4, "several start nodes"),
        ("{id: well}", "{id: well, toll: 2}", 4, "has a price but is no toll"),
        ("{id: well}", "{id: well, tags: toll, toll: 0}", 4, "costs nothing"),
        ("{id: well}", "{id: well, at: [1]}", 4, "`at` must be two numbers"),
        ("{id: well}", "{id: well, at: [1, .nan]}", 4, "a position cannot be '.nan'"),
    ],
)
def test_one_fault_among_the_nodes(old, new, line, message):
    (fault,) = faults(NODES.replace(old, new) + EDGES)
    assert fault.startswith(f"level.yaml:{line}: ") and message in fault


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing yet\n", "---\n", "\ufeff"])
def test_an_empty_file(text):
    assert faults(text) == ["level.yaml:1: the file is empty"]


def test_all_faults_come_at_once_in_line_order_with_status_2(tmp_path):
    (path := tmp_path / "my level.yaml").write_text(
        "map: |\n  +  a   b   c\n  1  S - x - E\n"
        "items: [coin at b7]\npar: soon\nenemies:\n  - {kind: sentry, node: c1, facing: a1}\n"
    )
    done = caravan("expand", path)
    assert (done.returncode, done.stdout) == (2, "")
    places = [line.partition(": ")[0] for line in done.stderr.splitlines()]
    assert places == [f"{path}:{line}" for line in (3, 4, 5, 7)]


def test_json_has_lines_too():
    text = '{\n\t"nodes": [{"id": "a", "tags": ["start", "exit"]}],\n\t"par": 1,\n\t"par": 2\n}'
    (fault,) = faults(text)
    assert fault.startswith("level.yaml:4: the field 'par' is repeated")
    with pytest.raises(InputError, match=r"a\.json:3: this is not JSON"):
        parse_level('{\n"par": 1,\n// two\n}', "a.json")


def test_data_without_lines_is_blamed_by_its_path():
    with pytest.raises(InputError, match=r"level: edges\[0\]\.to: there is no node 'b'"):
        load_level(
            {"nodes": {"id": "a", "tags": ["start", "exit"]}, "edges": [{"from": "a", "to": "b"}]}
        )


def test_a_missing_file_gets_the_nearest_name(tmp_path):
    (tmp_path / "bazaar.yaml").touch()
    nearest = r"no such file .*did you mean 'bazaar\.yaml'"
    with contextlib.chdir(tmp_path), pytest.raises(InputError, match=nearest):
        load_level("bazar.yaml")
    with pytest.raises(InputError, match="a folder, not a file"):
        load_level(tmp_path)
