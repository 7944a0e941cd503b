"""At each limit a level loads, and one past it is refused."""

import pytest

from caravan_rules import Game, InputError, load_level
from caravan_rules.formats.documents.files import write_whole, writing_whole
from caravan_rules.formats.levels.level_file import parse_level
from tests.support import drawn

SMALLEST = "nodes: {id: a, tags: [start, exit]}\n"


def corridor(nodes=3, enemies=0, figures=1):
    names = [f"n{i}" for i in range(nodes)]
    return {
        "nodes": [{"id": "n0", "tags": ["start", "exit"]}, *names[1:]],
        "edges": " - ".join(names),
        "enemies": [{"kind": "sentry", "node": "n1", "facing": "n2"}] * enemies,
        "caravan": [{"start": "n0"}] * figures,
    }


@pytest.mark.parametrize(("what", "most"), [("nodes", 1000), ("enemies", 100), ("figures", 16)])
def test_counts(what, most):
    assert Game(load_level(corridor(**{what: most}))).play("wait").state["turn"] == 1
    with pytest.raises(InputError, match=f"{most + 1:,} {what}, over the limit of {most:,}"):
        load_level(corridor(**{what: most + 1}))


def test_a_map_is_held_to_the_node_limit():
    with pytest.raises(InputError, match="over the limit of 1,000"):
        drawn("+     a\n" + "\n".join(f"{row:<6}." for row in range(1001)))
    with pytest.raises(InputError, match="glyphs are over the limit of 20,000"):
        drawn("+  a\n1  SE" + "o" * 19_999)
    with pytest.raises(InputError, match="parts are over the limit of 50,000"):
        drawn("+  a\n1  SE\n" + "/" * 49_997)


def test_file_size(tmp_path):
    (path := tmp_path / "big.yaml").write_bytes(SMALLEST.encode().ljust(2**20, b"#"))
    assert load_level(path).id == "big"
    path.write_bytes(SMALLEST.encode().ljust(2**20 + 1, b"#"))
    with pytest.raises(InputError, match="over the limit of 1 MiB"):
        load_level(path)


@pytest.mark.parametrize("name", ["deep.yaml", "deep.json"])
@pytest.mark.parametrize("depth", [33, 100_000])
def test_nesting(name, depth):
    with pytest.raises(InputError, match="nested more than 32 deep"):
        parse_level('{"title": ' + "[" * depth + "]" * depth + "}", name)


def test_alias_expansion():
    layers = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match=":7: there are more than 250,000 values"):
        parse_level("\n".join(["l0: &l0 x", *layers]))
    with pytest.raises(InputError, match="more than 250,000 values"):
        parse_level(f"edges: [&run {'a - ' * 10_000}a{', *run' * 10_000}]")
    with pytest.raises(InputError, match="no finished anchor"):
        parse_level("nodes: &itself [*itself]")


def test_a_flood_of_faults_is_cut_short():
    with pytest.raises(InputError, match="stopped after 200 faults") as refusal:
        parse_level(SMALLEST + "edges:\n" + "".join(f"- a - x{n}\n" for n in range(5000)))
    assert len(refusal.value.faults) == 201


def test_a_game_of_ten_thousand_turns_is_undone_to_its_start():
    start = Game(drawn("+  a   b    c\n1  S   r> - E"))
    end = start.play(*["wait"] * 10_000)
    assert end.state["turn"] == 10_000
    assert end.play(*["undo"] * 10_000).state == start.state


def test_a_failed_write_leaves_the_file_untouched(tmp_path):
    write_whole(path := tmp_path / "report.json", "old")
    with pytest.raises(KeyboardInterrupt), writing_whole(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
