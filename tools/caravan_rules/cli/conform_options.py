"""The values of `caravan conform`'s options."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    adapter_command: tuple[str, ...]
    port: int | None
    timeout: float
    ignore: tuple[str, ...]
    without: tuple[str, ...]
    # For fixtures
    rules: tuple[str, ...]
    features: tuple[str, ...]
    names: tuple[str, ...]
    paths: tuple[Path, ...]
    known_failures: Path | None
    write_known_failures: Path | None
    # For the searches
    exhaustive: tuple[str, ...]
    fuzz: int | None
    seed: int
    max_states: int
    max_seconds: float
    findings: Path
    # For the reports
    show_all: bool
    as_json: bool
    junit: Path | None
    report: Path | None
    trace: Path | None
