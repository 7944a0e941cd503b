"""A command line to copy, quoted for this system's shell."""

import re
import shlex
import subprocess
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str], platform: str = sys.platform) -> str:
    return " ".join(map(_for_windows if platform == "win32" else shlex.quote, words))


def _for_windows(word: str) -> str:
    """In double quotes wherever cmd or PowerShell would otherwise read more than a word."""
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    return subprocess.list2cmdline([" " + word]).replace(" ", "", 1)  # the space forces quotes
