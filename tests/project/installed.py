"""Installs the package in a fresh environment outside the checkout, and uses each command there.

`python tests/project/installed.py wheel` builds a wheel; `git` installs the last commit by its URL.
This needs a package index, so it is no part of `make test`.
"""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path
from urllib.parse import urljoin

ROOT = Path(__file__).resolve().parents[2]


def main(source):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        tools = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")

        def run(program, *arguments):
            command = [tools / program, *arguments]
            done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
            assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
            return done.stdout

        if source == "wheel":
            run("pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
            run("pip", "install", *folder.glob("*.whl"))
        else:
            run("pip", "install", f"git+{ROOT.as_uri()}")
        use_commands(run, tools / "caravan", folder)
    print(f"Installed from {source}: conform, export, check, solve, draw, docs and play work.")


def use_commands(run, caravan, folder):
    def answer(*arguments):
        return json.loads(run("caravan", arguments[0], "--json", *arguments[1:]))

    data = run("python", "-c", "from caravan_rules.formats.resources import ROOT; print(ROOT)")
    assert Path(data.strip()).is_relative_to(folder.resolve())
    fixtures = list((ROOT / "conformance" / "fixtures").rglob("*.json"))
    games = [path for path in fixtures if path.parent.name != "counts"]
    assert answer("conform", "--", caravan, "adapter")["passed"] == len(games)
    assert answer("export", "exported")["fixtures"] == len(fixtures)
    assert answer("check", "1-1", "1-2")["findings"] == []
    solution = answer("solve", "1-1")["typed"]
    assert answer("replay", "1-1", solution)["state"]["status"] == "won"
    assert "<svg" in run("caravan", "draw", "1-1")
    run("caravan", "docs", "site")
    assert "takedown" in (folder / "site" / "index.html").read_text("utf-8").lower()

    command = [caravan, "play", "1-1", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            words = (word for line in server.stdout for word in line.split())
            address = next(word for word in words if word.startswith("http://127.0.0.1:"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            page = direct.open(address, timeout=30).read().decode()
            assets = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page)
            assert "Move preview" in page and assets
            assert all(direct.open(urljoin(address, asset), timeout=30).read() for asset in assets)
        finally:
            server.terminate()


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"]):
        sys.exit(__doc__)
    main(sys.argv[1])
