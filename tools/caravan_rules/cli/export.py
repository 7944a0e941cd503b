from pathlib import Path

import click

from caravan_rules.formats.documents.folder import write_folder
from caravan_rules.formats.documents.text import counted
from caravan_rules.formats.resources import FIXTURES, SCHEMAS

from .output import emit_json, json_option, say


@click.command("export")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Copy the fixtures and the JSON Schemas to a folder.

    For a port that reads them in its own test runner. Exporting again brings the folder up to
    date, and touches no file of yours.

    \b
    Examples:
      caravan export test/caravan
      caravan conform --fixtures test/caravan -- ./adapter
    """
    files: dict[str, bytes] = {}
    counts = {}
    for name, source in (("fixtures", FIXTURES), ("schemas", SCHEMAS)):
        paths = sorted(source.rglob("*.json"))
        files |= {f"{name}/{p.relative_to(source).as_posix()}": p.read_bytes() for p in paths}
        counts[name] = len(paths)
    write_folder(folder, files, ".caravan-export")
    if as_json:
        emit_json({"folder": str(folder), **counts})
    else:
        what = f"{counted(counts['fixtures'], 'fixture file')} and {counts['schemas']} schemas"
        say(f"Exported {what} to {folder}")
