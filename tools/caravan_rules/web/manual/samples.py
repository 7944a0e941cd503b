"""The sample levels, each with its picture and its solutions."""

from collections.abc import Iterable
from dataclasses import dataclass

from caravan_rules.formats.fixtures import Fixture
from caravan_rules.formats.levels.campaign import read_campaign
from caravan_rules.formats.levels.level_file import LevelFile, read_level
from caravan_rules.formats.resources import SAMPLE_CAMPAIGN
from caravan_rules.render.svg.board import board_svg
from caravan_rules.web.gallery import Gallery, Picture
from caravan_rules.web.pages import slug

from .examples import Example, solution_example


@dataclass(frozen=True)
class Sample:
    file: LevelFile
    title: str
    is_hidden: bool
    picture: Picture
    solutions: list[Example]

    @property
    def page(self) -> str:
        return f"level-{slug(self.file.level.id)}"


def sample_acts(fixtures: Iterable[Fixture], gallery: Gallery) -> dict[str, list[Sample]]:
    """The levels of each act, by the act's title."""
    solutions = [fixture for fixture in fixtures if fixture.origin == "solution"]

    def sample(file: LevelFile, is_hidden: bool) -> Sample:
        level, title = file.level, file.title or f"Level {file.level.id}"
        games = [solution_example(f, gallery) for f in solutions if f.level.id == level.id]
        return Sample(file, title, is_hidden, gallery.add(board_svg(level, title=title)), games)

    return {
        act.title: [
            sample(read_level(path), path in act.hidden) for path in (*act.levels, *act.hidden)
        ]
        for act in read_campaign(SAMPLE_CAMPAIGN).acts
    }
