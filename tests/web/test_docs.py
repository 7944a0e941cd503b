"""`caravan docs` touches only what it made. browser/test_manual.py reads what it makes."""

import json

from click.testing import CliRunner

from caravan_rules.cli import docs
from caravan_rules.cli.main import caravan
from caravan_rules.web.pages import markdown


def content(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_file_in_the_way_stops_it_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(docs, "build_manual", {"index.html": "one", "legend.html": "two"}.copy)
    (tmp_path / "legend.html").write_text("mine")
    done = CliRunner().invoke(caravan, ["docs", str(tmp_path), "--json"])
    assert done.exit_code == 2
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"legend.html": "mine"}
    assert json.loads(done.stdout)["errors"][0]["file"] == str(tmp_path / "legend.html")


def test_a_second_run_updates_and_removes_its_own_files_only(tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("mine")
    for site in ({"index.html": "one", "boards/a.svg": "a"}, {"index.html": "two"}):
        monkeypatch.setattr(docs, "build_manual", site.copy)
        assert CliRunner().invoke(docs.command, [str(tmp_path)]).exit_code == 0
        assert content(tmp_path) == site | {"notes.txt": "mine"}


def test_markdown_keeps_only_the_links_on_offer_and_no_html():
    source = "[here](../spec/a.md#b), [away](c.md), <script>x</script>"
    html = markdown(source, "docs", lambda path, anchor: {"spec/a.md": f"a#{anchor}"}.get(path))
    assert (
        html == '<p><a href="a#b">here</a>, <span>away</span>, &lt;script&gt;x&lt;/script&gt;</p>\n'
    )
