"""Tables in Markdown, and putting them into a page of the docs."""

import re

from caravan_rules.formats.documents.files import write_whole


def table(head, rows):
    """The first column is text, and the others are numbers."""
    rule = ["---", *["---:"] * (len(head) - 1)]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [head, rule, *rows])


def put_figures(page, text):
    """Replace what stands between the page's two marks."""
    marks = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)
    written, count = marks.subn(lambda _: f"\n{text}\n\n", page.read_text(encoding="utf-8"))
    if not count:
        raise SystemExit(f"{page} has no place for figures")
    write_whole(page, written)
