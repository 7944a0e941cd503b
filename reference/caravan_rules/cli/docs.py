from pathlib import Path

import click

from ..formats.text import counted
from ..web.manual import build_manual
from ..web.publish import publish
from .output import emit_json, json_option, say


@click.command("docs")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Write the illustrated manual: each rule, with its scenarios to step through.

    It is a static site that needs no server and no network. Run again, it brings DIR up to date.
    It never overwrites or deletes a file that it did not make, or that was changed since.

    \b
    Examples:
      caravan docs site
      caravan docs site --json
    """
    site = build_manual()
    done = publish(site, folder)
    index = folder / "index.html"
    if as_json:
        counts = {"files": len(site), "written": done.written, "removed": done.removed}
        emit_json({"index": str(index), **counts})
    else:
        changes = f"{done.written:,} written, {done.removed:,} removed"
        say(f"The manual is at {index}\n{counted(len(site), 'file')}: {changes}")
