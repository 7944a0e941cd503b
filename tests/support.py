"""Small tools that tests share."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from caravan_rules.formats.levels.level_file import level_from_data

ROOT = Path(__file__).resolve().parents[1]
CARAVAN = [sys.executable, "-m", "caravan_rules"]
REFERENCE = [*CARAVAN, "adapter"]

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")


def caravan(*arguments, env=None, **options):
    """Runs the real command. Whatever it is given, it must not end in a traceback."""
    done = subprocess.run(
        [*CARAVAN, *map(str, arguments)],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        **{"encoding": "utf-8", "timeout": 300} | options,
    )
    assert not any(line.startswith("Traceback") for line in done.stderr.splitlines()), done.stderr
    return done


def drawn(board, **fields):
    """A level from a drawn map and any other fields of a level file."""
    return level_from_data({"map": dedent(board), **fields})
