"""Writing a site into a folder that may hold other things too.

A manifest lists each file that was made, with a digest of its content. A file is ours only while
both match, and no other is ever overwritten or deleted.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..formats.errors import Fault, InputError, input_error
from ..formats.files import write_whole

MANIFEST = ".caravan-docs.json"
_NAME = re.compile(r"([\w-]+/)?[\w-][\w.-]*")  # so that no entry leads out of the folder
_MOST_FAULTS = 10

Manifest = dict[str, list[str]]


@dataclass(frozen=True)
class Published:
    written: int
    removed: int


def publish(site: Mapping[str, str], folder: Path) -> Published:
    if os.path.lexists(folder) and not folder.is_dir():
        raise input_error(folder, None, "this is not a folder")
    made = _read_manifest(folder / MANIFEST)
    present = {name: _digest_at(folder, name) for name in made}
    ours = {name: digest for name, digest in present.items() if digest and digest in made[name]}
    if faults := list(dict.fromkeys(_obstacles(site, folder, made, ours))):
        if rest := faults[_MOST_FAULTS:]:
            faults[_MOST_FAULTS:] = [Fault(str(folder), None, f"and {len(rest):,} more like these")]
        raise InputError(faults)

    due = {name: _digest(text.encode()) for name, text in site.items()}
    changed = [name for name in site if ours.get(name) != due[name]]
    stale = ours.keys() - site.keys()
    # Both contents are owned up to first, so that a run that is cut short can be run again.
    _write_manifest(folder, {n: [d[n] for d in (ours, due) if n in d] for n in ours | due})
    for name in changed:
        write_whole(folder / name, site[name])
    for name in stale:
        (folder / name).unlink()
    _write_manifest(folder, {name: [digest] for name, digest in due.items()})
    return Published(len(changed), len(stale))


def _obstacles(
    site: Mapping[str, str], folder: Path, made: Manifest, ours: Mapping[str, str]
) -> Iterator[Fault]:
    hint = "nothing was written; move it, or choose another folder"
    for name in site:
        path = folder / name
        parent = path.parent
        if parent != folder and (parent.is_symlink() or (parent.exists() and not parent.is_dir())):
            yield Fault(str(parent), None, "the manual needs a folder of this name", hint)
        elif os.path.lexists(path) and name not in ours:
            why = "has changed since it was made" if name in made else "is not the manual's own"
            yield Fault(str(path), None, f"this file {why}, and is in the way", hint)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def _digest_at(folder: Path, name: str) -> str | None:
    path = folder / name
    is_linked = path.is_symlink() or (path.parent != folder and path.parent.is_symlink())
    return _digest(path.read_bytes()) if path.is_file() and not is_linked else None


def _read_manifest(path: Path) -> Manifest:
    if not os.path.lexists(path):
        return {}
    try:
        data = json.loads(path.read_bytes()) if path.is_file() and not path.is_symlink() else None
    except (ValueError, RecursionError):
        data = None
    match data:
        case {"made_by": "caravan docs", "files": dict(files)} if all(
            _NAME.fullmatch(name) and isinstance(digests, list) for name, digests in files.items()
        ):
            return files
    raise input_error(path, None, "this is no manifest of `caravan docs`", "choose another folder")


def _write_manifest(folder: Path, files: Manifest) -> None:
    write_whole(folder / MANIFEST, json.dumps({"made_by": "caravan docs", "files": files}) + "\n")
