"""Streams that are closed or redirected, and interruptions."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.support import CARAVAN

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX streams and signals")


def in_a_shell(line, folder):
    script = f'caravan() {{ "$PYTHON" -m caravan_rules "$@"; }}; {line}'
    env = os.environ | {"PYTHON": sys.executable}
    return subprocess.run(["sh", "-c", script], cwd=folder, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("arguments", [["replay", "1-1", "wait"], ["draw", "1-1"], ["--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*CARAVAN, *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("caravan expand 1-1 >&-", 141),
        ("caravan --version >&-", 141),
        ("caravan draw 1-1 -o out.svg >&- && test -s out.svg", 0),
        ("caravan expand missing 2>&-", 2),
        ("caravan adapter <&-", 0),
    ],
)
def test_a_closed_stream_is_no_traceback_and_no_answer(line, status, tmp_path):
    done = in_a_shell(line, tmp_path)
    assert (done.returncode, done.stderr) == (status, "")


@pytest.mark.parametrize(
    "output", ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log", "log >>log"]
)
def test_a_stream_is_written_to_and_its_log_is_kept(output, tmp_path):
    (log := tmp_path / "log").write_text("earlier\n")
    assert in_a_shell(f"caravan draw 1-1 -o {output}", tmp_path).returncode == 0
    assert log.read_text().startswith("earlier\n<svg")


def test_a_stream_keeps_its_order(tmp_path):
    in_a_shell("(echo first; caravan draw 1-1 -o /dev/stdout --json) >log", tmp_path)
    first, _, rest = (tmp_path / "log").read_text().partition("\n")
    picture, _, data = rest.partition("</svg>\n")
    assert (first, json.loads(data)["svg"]) == ("first", picture + "</svg>")


@pytest.mark.parametrize("module", ["click", "yaml", "numpy"])
def test_ctrl_c_while_a_module_loads(module):
    program = (
        "import os, sys; from caravan_rules.__main__ import main\n"
        "def hook(event, details):\n"
        f"    if event == 'import' and details[0] == {module!r}:\n"
        f"        os.kill(os.getpid(), {signal.SIGINT:d})\n"
        "sys.addaudithook(hook); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "solve", "1-1"],
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert done.returncode == 130 and b"Traceback" not in done.stderr
