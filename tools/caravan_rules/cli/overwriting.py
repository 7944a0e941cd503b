"""No output of any command may replace one of its inputs, or another of its outputs."""

import contextlib
import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import click

from caravan_rules.formats.documents.errors import input_error
from caravan_rules.formats.documents.files import open_descriptor
from caravan_rules.formats.resources import FIXTURES, LEVEL_SUFFIXES

from .arguments import TypedValues

FILE_OUTPUTS = ("--output", "--chart", "--junit", "--report", "--trace", "--write-known-failures")
FOLDER_OUTPUTS = ("--findings", "--record")
_XML_OUTPUTS = ("--output", "--chart", "--junit")


# Each of these gives the files that a parameter's values stand for. They import what they need
# themselves, since most runs replace no file and never call them.


def _levels(names: list[str]) -> Iterable[Path]:
    from caravan_rules.formats.levels.collection import Collection

    return Collection(name for name in names if not _is_special(Path(name))).files


def _features(names: list[str]) -> Iterable[Path]:
    from caravan_rules.scenarios.feature_file import feature_files

    return feature_files(map(Path, names))


def _fixtures(names: list[str]) -> Iterator[Path]:
    from caravan_rules.formats.fixtures import json_files

    yield from _features(names)
    for folder in filter(Path.is_dir, [*map(Path, names)] or [FIXTURES]):
        yield from json_files(folder)


def _files(names: list[str]) -> Iterable[Path]:
    return map(Path, names)


def _program(words: list[str]) -> Iterable[Path]:
    """Whatever the adapter's command line may name: `--script=a.gd`, `sh -c "node a.js"`."""
    pieces = (piece for word in words for piece in re.split(r"""[\s='"]+""", word))
    return map(Path, [*words, *pieces, *filter(None, map(shutil.which, words[:1]))])


INPUTS: dict[str, dict[str, Callable[[list[str]], Iterable[Path]]]] = {
    "check": {"names": _levels},
    "conform": {
        "adapter_command": _program,
        "exhaustive": _levels,
        "known_failures": _files,
        "paths": _fixtures,
    },
    "draw": {"source": _levels},
    "scenarios": {"paths": _features},
    "stats": {"names": _levels},
}
"""For each command that has an output: its parameters that name what it reads."""


def refuse_overwriting(command: click.Command, values: TypedValues) -> None:
    """Raises `InputError` before any work is done."""
    by_name = {parameter.name: typed for parameter, typed in values.items()}
    taken: dict[str, str] = {}
    for flag, path in _outputs(values):
        if open_descriptor(path) is None and not _is_special(path):
            other = taken.setdefault(os.path.normcase(os.path.realpath(path)), flag)
            if other != flag:
                message = f"both {other} and {flag} would write this"
                raise input_error(path, None, message, "give each a name of its own")
        if not path.is_file():
            continue
        for name, files_of in INPUTS[command.name or ""].items():
            is_update = (flag, name) == ("--write-known-failures", "known_failures")
            if not is_update and any(_is_same(path, f) for f in files_of(by_name.get(name, []))):
                message = f"this run reads this file, and {flag} would replace it"
                raise input_error(path, None, message, f"give {flag} another name")
        if flag in _XML_OUTPUTS and _is_source(path):
            message = f"{flag} would replace this file with XML"
            raise input_error(path, None, message, f"put a name of its own after {flag}")


def _outputs(values: TypedValues) -> Iterator[tuple[str, Path]]:
    for parameter, typed in values.items():
        flag = parameter.opts[-1]
        for name in typed[:1] if flag in FILE_OUTPUTS + FOLDER_OUTPUTS else ():
            if flag in FILE_OUTPUTS and _names_a_folder(name):
                message = f"{flag} writes a file, and this names a folder"
                raise input_error(name or "''", None, message, "add the file's name")
            if name != "-":
                yield flag, Path(name)


def _names_a_folder(name: str) -> bool:
    return os.path.split(name)[1] in ("", ".", "..") or Path(name).is_dir()


def _is_source(path: Path) -> bool:
    """Such as the first of `--junit levels/*.yaml`, where the report's own name was forgotten."""
    if path.suffix.lower() not in (*LEVEL_SUFFIXES, ".feature"):
        return False
    with contextlib.suppress(OSError), path.open("rb") as stream:
        return stream.read(1) not in (b"", b"<")
    return False


def _is_special(path: Path) -> bool:
    """A device or a pipe: several outputs can share one, and what is read from one is gone."""
    return path.exists() and not (path.is_file() or path.is_dir())


def _is_same(output: Path, other: Path) -> bool:
    try:
        return output.samefile(other)
    except (OSError, ValueError):  # it does not exist, or is no path at all
        return False
