"""The spec, and its hold on the code."""

import re

from caravan_rules.formats.resources import SPEC
from caravan_rules.formats.spec import page_names, page_text, rules, rules_on
from tests.support import ROOT

ENGINE = ROOT / "reference" / "caravan_engine"
RULE_PAGES = sorted({rule.page for rule in rules().values()})


def test_the_index_lists_every_page():
    assert {*page_names(), "README"} == {path.stem for path in SPEC.glob("*.md")}


def test_every_section_of_a_rule_page_is_a_rule_with_its_own_id():
    for page in RULE_PAGES:
        found = rules_on(page)
        assert len(found) == page_text(page).count("\n## "), page
        assert all(rule.id.startswith(f"{page}.") and rules()[rule.id] == rule for rule in found)


def test_every_rule_id_that_is_cited_exists():
    cited = re.compile(rf"""[`"\[@(]((?:{"|".join(RULE_PAGES)})\.[a-z_]+)[`"\])\s]""")
    paths = [
        *ENGINE.glob("*.py"),
        *ROOT.glob("tools/**/*.py"),
        *ROOT.glob("*.md"),
        *ROOT.glob("docs/*.md"),
        *SPEC.glob("*.md"),
    ]
    texts = (path.read_text("utf-8") for path in paths)
    # In Python only string literals cite a rule: `turn.state` elsewhere is an attribute.
    texts = (
        " ".join(re.findall(r'"[a-z_.]+"', text)) if path.suffix == ".py" else text
        for path, text in zip(paths, texts, strict=True)
    )
    names = {name for text in texts for name in cited.findall(text)}
    assert len(names) > 30
    file_endings = (".md", ".py", ".svg", ".html", ".css", ".js", ".feature", ".yaml")
    assert {name for name in names if not name.endswith(file_endings)} <= set(rules())
