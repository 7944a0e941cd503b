"""The spec's pages, cut into what comes before their rules and the rules themselves."""

from dataclasses import dataclass

from markupsafe import Markup

from caravan_rules.formats.spec import Rule, page_names, page_text, rules_on

from .pages import Linker, markdown, render


@dataclass(frozen=True)
class Chapter:
    name: str
    title: str
    opening: Markup
    rules: list[tuple[Rule, Markup]]


def chapter(name: str, link: Linker, anchors: bool = True) -> Chapter:
    heading, _, body = page_text(name).partition("\n")
    rules = rules_on(name)
    opening = body.partition(f"\n## {rules[0].title}\n")[0] if rules else body
    texts = [(rule, markdown(rule.text, "spec", link, anchors)) for rule in rules]
    return Chapter(name, heading.lstrip("# "), markdown(opening, "spec", link, anchors), texts)


def rules_page() -> str:
    """The whole spec on one page, for the playable page to link to."""
    places = {f"spec/{name}.md": f"#{name}" for name in page_names()}
    chapters = [chapter(name, lambda path, _: places.get(path), False) for name in page_names()]
    return render("rulebook.html", chapters=chapters)
