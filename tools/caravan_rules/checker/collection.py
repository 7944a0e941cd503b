"""From the paths on a command line to the levels and campaigns that they hold, each once."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from caravan_engine.level import Level
from caravan_rules.formats.documents.errors import Fault, InputError
from caravan_rules.formats.documents.parser import read_document
from caravan_rules.formats.levels.campaign import Campaign, campaign_from_tree, is_campaign
from caravan_rules.formats.levels.level_file import LevelFile, level_from_tree
from caravan_rules.formats.resources import LEVEL_SUFFIXES, find_level

from .design_rules import MAX_TAKEABLE


class Collection:
    """What cannot be read goes to `faults`, and keeps nothing else from being checked."""

    def __init__(self, names: Iterable[str]) -> None:
        self.campaigns: list[Campaign] = []
        self.faults: list[Fault] = []
        self._levels: dict[str, LevelFile] = {}  # by real path, as are the next two
        self._limits: dict[str, int] = {}
        self._unread: set[str] = set()
        for name in dict.fromkeys(names):
            try:
                self._add(find_level(name))
            except InputError as error:
                self.faults += error.faults

    def levels(self) -> list[tuple[LevelFile, int]]:
        """Each with its limit on takeable enemies: the lowest of the campaigns that list it."""
        return [(s, self._limits.get(real, MAX_TAKEABLE)) for real, s in self._levels.items()]

    def levels_of(self, campaign: Campaign) -> dict[Path, Level]:
        found = {path: self._levels.get(os.path.realpath(path)) for path in campaign.paths}
        return {path: source.level for path, source in found.items() if source}

    def _add(self, path: Path) -> None:
        files = self._walk(path, set()) if path.is_dir() else [path]
        if not files:
            hint = "their names end in " + ", ".join(LEVEL_SUFFIXES)
            self.faults.append(Fault(str(path), None, "holds no level and no campaign", hint))
        for file in files:
            self._read(file)

    def _walk(self, folder: Path, seen: set[str]) -> list[Path]:
        """Links are followed, each folder once; names that start with a dot are passed over."""
        if (real := os.path.realpath(folder)) in seen:
            return []
        seen.add(real)
        files: list[Path] = []
        try:
            for path in sorted(folder.iterdir(), key=_natural):
                if path.name.startswith("."):
                    continue
                if path.is_dir():
                    files += self._walk(path, seen)
                elif path.suffix.lower() in LEVEL_SUFFIXES:
                    files.append(path)
        except OSError as error:
            self.faults.append(Fault(str(folder), None, f"cannot be read: {error.strerror}"))
        return files

    def _read(self, path: Path, is_listed: bool = False) -> None:
        """What a campaign lists is read as a level, whatever it looks like."""
        real = os.path.realpath(path)
        if real in self._levels or real in self._unread:
            return
        try:
            document = read_document(path)
            if is_listed or not is_campaign(document, path):
                self._levels[real] = level_from_tree(document, str(path))
            elif all(os.path.realpath(known.file) != real for known in self.campaigns):
                self._add_campaign(campaign_from_tree(document, path))
        except InputError as error:
            self.faults += error.faults
            self._unread.add(real)

    def _add_campaign(self, campaign: Campaign) -> None:
        self.campaigns.append(campaign)
        limit = MAX_TAKEABLE if campaign.max_takeable is None else campaign.max_takeable
        for path in campaign.paths:
            real = os.path.realpath(path)
            self._limits[real] = min(limit, self._limits.get(real, limit))
            self._read(path, is_listed=True)


def _natural(path: Path) -> tuple[list[str | int], str]:
    """1-2 before 1-10, and the same order on every system."""
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
