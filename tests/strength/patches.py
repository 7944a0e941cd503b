"""Misreadings of the spec, each a small patch over the engine's source.

In `misreadings/*.txt` a blank line ends a misreading. Its first line is `rule.id: what is misread`.
Then come one or more edits: `-` lines give text that occurs exactly once in the patchable modules,
and `+` lines what replaces it, indented like the line on which it starts. New text may use any name
of those modules without importing it.
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_ENGINE = (
    "board distance sight stars takedown caravan enemies alert distraction turn game observation"
)

# In the order in which they import each other. The rest of the engine only declares data.
PATCHABLE = (
    *(f"caravan_engine.{name}" for name in _ENGINE.split()),
    "caravan_rules.adapter.session",
)


@dataclass(frozen=True)
class Misreading:
    rule: str
    summary: str
    edits: tuple[tuple[str, str], ...]

    def __str__(self):
        return f"{self.rule}: {self.summary}"


def parse(block):
    title, _, body = block.strip().partition("\n")
    rule, _, summary = title.partition(": ")
    edits = re.findall(r"((?:^- .*\n)+)((?:^\+.*\n)+)", body + "\n", re.MULTILINE)
    if not edits or "".join(map("".join, edits)) != body + "\n":
        raise ValueError(f"{title}: an edit is `-` lines followed by `+` lines")
    return Misreading(rule, summary, tuple((_unmarked(old), _unmarked(new)) for old, new in edits))


def _unmarked(lines):
    return "\n".join(line[2:] for line in lines.splitlines())


def misreadings():
    paths = sorted(Path(__file__).with_name("misreadings").glob("*.txt"))
    return [parse(block) for path in paths for block in path.read_text("utf-8").split("\n\n")]


@cache
def _source(module):
    return Path(find_spec(module).origin).read_text(encoding="utf-8")


def patched_sources(edits):
    sources = {module: _source(module) for module in PATCHABLE}
    for old, new in edits:
        pattern = re.compile(r"\s+".join(map(re.escape, old.split())))
        hits = [(name, hit) for name, text in sources.items() for hit in pattern.finditer(text)]
        if len(hits) != 1:
            raise ValueError(f"the patch applies {len(hits)} times, not once: {old}")
        ((name, hit),) = hits
        before, after = hit.string[: hit.start()], hit.string[hit.end() :]
        indent = re.match(" *", before.rpartition("\n")[2])[0]
        sources[name] = before + new.replace("\n", "\n" + indent) + after
    return sources
