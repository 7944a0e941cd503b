"""Mutates the engine with mutmut, and judges each mutant by the scenario fixtures alone.

Run it as `python -m tests.strength.mutation`. It fails unless the mutants that survive, and the
functions that mutmut leaves alone, are exactly those of `survivors.txt`.
"""

import ast
import shutil
import subprocess
import sys
from collections import Counter
from difflib import ndiff
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import ROOT

HERE = Path(__file__).parent
ENGINE = ROOT / "reference" / "caravan_engine"
CONFIG = """
[tool.mutmut]
source_paths = ["caravan_engine"]
also_copy = ["scenarios", "test_judge.py"]
pytest_add_cli_args_test_selection = ["test_judge.py"]

[tool.pytest.ini_options]
addopts = "--disable-plugin-autoload --tb=no"
"""
CAUGHT = ("killed", "timeout")  # a mutant that never replies fails `conform` too
SURVIVED = ("survived", "no tests")


def run_mutmut(scratch):
    """Each mutant's name, and what became of it."""
    shutil.copytree(ENGINE, scratch / ENGINE.name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "conformance" / "fixtures" / "scenarios", scratch / "scenarios")
    shutil.copy(HERE / "judge.py", scratch / "test_judge.py")
    (scratch / "pyproject.toml").write_text(CONFIG, encoding="utf-8")
    mutmut = [sys.executable, "-m", "mutmut"]
    subprocess.run([*mutmut, "run"], cwd=scratch, check=True, stdout=sys.stderr)
    listing = subprocess.check_output([*mutmut, "results", "--all", "true"], cwd=scratch, text=True)
    return dict(line.strip().split(": ") for line in listing.splitlines() if "__mutmut_" in line)


def functions_in(engine):
    """Every function and method under a name such as `alert.chase`."""
    found = {}
    for path in sorted(engine.glob("*.py")):
        for node in ast.parse(path.read_bytes()).body:
            is_class = isinstance(node, ast.ClassDef)
            for inner in node.body if is_class else [node]:
                if isinstance(inner, ast.FunctionDef):
                    owner = f"{path.stem}.{node.name}" if is_class else path.stem
                    found[f"{owner}.{inner.name}"] = inner
    return found


def function_of(mutant):
    return mutant.removeprefix("caravan_engine.").replace(".x_", ".").partition("__mutmut")[0]


def described(mutant, mutated):
    """By its changed line, since mutmut's numbers shift whenever a function is edited."""
    name = mutant.removeprefix("caravan_engine.")
    before, after = (
        [line.strip() for line in ast.unparse(mutated[version]).splitlines()[1:]]
        for version in (name.rpartition("_")[0] + "_orig", name)
    )
    changes = list(ndiff(before, after))
    added = [line[2:] for line in changes if line.startswith("+")]
    removed = [line[2:] for line in changes if line.startswith("-")]
    return f"{function_of(mutant)}: {' '.join(added or ['without', *removed])}"


def listed():
    """The entries of `survivors.txt`. Each stands in a paragraph that opens with its reason."""
    paragraphs = (HERE / "survivors.txt").read_text(encoding="utf-8").strip().split("\n\n")
    if not all(paragraph.startswith("# ") for paragraph in paragraphs):
        raise ValueError("each paragraph of survivors.txt must open with its reason")
    return [line for p in paragraphs for line in p.splitlines() if not line.startswith("#")]


def complaints(found, expected):
    found, expected = Counter(found), Counter(expected)
    return [
        *(f"not listed: {entry}" for entry in (found - expected).elements()),
        *(f"listed, but not found: {entry}" for entry in (expected - found).elements()),
    ]


def main():
    with TemporaryDirectory(prefix="caravan-mutation-") as scratch:
        fates = run_mutmut(Path(scratch))
        mutated = functions_in(Path(scratch, "mutants", ENGINE.name))
    functions = functions_in(ENGINE).keys()
    untouched = sorted(functions - set(map(function_of, fates)))
    found = [described(name, mutated) for name, fate in fates.items() if fate in SURVIVED]
    wrong = complaints(found + [f"{name}: not mutated" for name in untouched], listed())
    wrong += [f"{name}: {fate}" for name, fate in fates.items() if fate not in CAUGHT + SURVIVED]
    tally = ", ".join(f"{count} {fate}" for fate, count in Counter(fates.values()).most_common())
    print(f"{len(fates)} mutants of {len(functions) - len(untouched)} functions: {tally}")
    for name in (name for name, fate in fates.items() if fate == "timeout"):
        print(f"never replies: {described(name, mutated)}")
    print("\n".join(wrong) or "The survivors are exactly those of survivors.txt.")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
