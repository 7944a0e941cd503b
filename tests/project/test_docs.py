"""The examples in the README and the docs are run, and their links are followed.

On a page, a block after `<!-- file: NAME -->` is saved under that name. Each `$` line of a
`console` block is then run in that folder, and must print what follows it, where `...` stands for
any lines. `pycon` blocks are doctests.
"""

import contextlib
import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from caravan_rules.formats.levels.level_file import parse_level
from tests.support import ROOT

FOLDERS = ("docs", "spec", "features", "conformance", "reference")
PAGES = sorted([*ROOT.glob("*.md"), *(p for name in FOLDERS for p in ROOT.glob(f"{name}/**/*.md"))])
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def pages_with(pattern):
    found = [path for path in PAGES if re.search(pattern, path.read_text("utf-8"), re.MULTILINE)]
    return pytest.mark.parametrize(
        "page", found, ids=lambda path: path.relative_to(ROOT).as_posix()
    )


def run_transcript(transcript, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "COLUMNS": "80", "PYTHONIOENCODING": "utf-8"}
    for entry in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, *expected = entry.splitlines()
        if "node " in command and not shutil.which("node"):
            pytest.skip("Node is not installed")
        printed = subprocess.run(
            command,
            shell=True,
            cwd=folder,
            env=env,
            encoding="utf-8",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ).stdout
        lines = ("(?:.*\n)*?" if x.strip() == "..." else re.escape(x) + " *\n" for x in expected)
        without_progress = re.sub(r"(?m)^\d+ of \d+ (fixtures|games|levels).*\n", "", printed)
        assert re.fullmatch("".join(lines), without_progress), f"$ {command}\n{printed}"


@pages_with(r"^```(console|pycon)$")
def test_the_examples(page, tmp_path):
    names = {}
    for name, language, text in BLOCK.findall(page.read_text("utf-8")):
        if name:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        elif language == "console":
            run_transcript(text, tmp_path)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            with contextlib.chdir(tmp_path):
                assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs


@pages_with(r"^map: \|$")
def test_every_level_shown_is_well_formed(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    levels = [
        text for name, kind, text in blocks if kind == "yaml" and "map: |" in text and not name
    ]
    assert all(parse_level(text).level.nodes for text in levels)


def anchors(path):
    titles = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pages_with(r"\]\(")
def test_no_link_is_dead(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), f"{target}#{anchor}"


def test_the_readme_lists_every_page_of_the_docs():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []
