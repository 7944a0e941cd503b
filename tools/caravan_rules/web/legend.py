"""The legend: every mark of the drawing, on a board of its own. Its entries are in legend.yaml."""

import re
from dataclasses import dataclass
from importlib.resources import files
from string import ascii_lowercase

import yaml

from caravan_engine.game import play
from caravan_engine.observation import observe, reply
from caravan_rules.formats.commands import parse_command
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.formats.levels.level_file import level_from_data
from caravan_rules.formats.typed_game import play_words
from caravan_rules.render.svg.board import bare_svg, board_svg
from caravan_rules.render.svg.plan import plan_of
from caravan_rules.render.svg.space import Box

from .gallery import Gallery, Picture
from .pages import slug


@dataclass(frozen=True)
class Sign:
    name: str
    text: str
    rule: str
    picture: Picture

    @property
    def anchor(self) -> str:
        return slug(self.name)


def legend(gallery: Gallery) -> dict[str, list[Sign]]:
    groups = yaml.safe_load(files(__package__).joinpath("legend.yaml").read_text(encoding="utf-8"))
    return {
        title: [Sign(e["name"], e["text"], e["rule"], gallery.add(_svg(e))) for e in entries]
        for title, entries in groups.items()
    }


def _svg(entry: JsonObject) -> str:
    level = level_from_data({"map": _with_rulers(entry["map"]), **entry.get("more", {})})
    history = play_words(level, entry.get("play", "").split()).last.history
    state = observe(level, history.state)
    if "show" not in entry:
        return board_svg(level, state, title=entry["name"])
    centres = [plan_of(level).centre[node] for node in entry["show"].split()]
    window = Box(
        sum(centres) / len(centres) + 8 - 4j, (2 + 1j) * (150 if len(centres) < 3 else 180)
    )
    preview = None
    if "preview" in entry:
        command = parse_command(level, entry["preview"])
        preview = command, reply(level, play(level, history, command).history.state)
    return bare_svg(level, state, preview, window)


def _with_rulers(row: str) -> str:
    """A map from its one row, in which nodes and edges take turns."""
    columns = iter(ascii_lowercase)
    ruler = re.sub(r"\S+( \S+ )?", lambda found: next(columns).ljust(len(found[0])), row)
    return f"+  {ruler}\n1  {row}"
