"""What `export` writes beside the fixtures, and what it leaves alone."""

import re

import pytest
from click.testing import CliRunner

from caravan_rules.cli.export import command
from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.spec import rules


def export(folder):
    CliRunner().invoke(command, [str(folder)], catch_exceptions=False)


def test_the_folder_has_every_rule_and_a_readme_whose_links_lead_somewhere(tmp_path):
    export(tmp_path)
    text = "".join(page.read_text("utf-8") for page in (tmp_path / "spec").iterdir())
    assert [rule for rule in rules() if f"`{rule}`" not in text] == []
    links = re.findall(r"\]\(([^)#]+)", (tmp_path / "README.md").read_text("utf-8"))
    assert links and [link for link in links if not (tmp_path / link).is_file()] == []


@pytest.mark.parametrize("name", ["README.md", "spec/board.md"])
def test_a_file_of_the_users_stops_the_whole_export(tmp_path, name):
    (mine := tmp_path / name).parent.mkdir(exist_ok=True)
    mine.write_text("Mine")
    with pytest.raises(InputError, match="in the way"):
        export(tmp_path)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "Mine"
