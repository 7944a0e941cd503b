"""The engine's mutants, as mutmut makes them. Each can stand in for its function for a while."""

import ast
import signal
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from difflib import ndiff
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import ROOT

ENGINE = ROOT / "reference" / "caravan_engine"
MODULES = sorted(path.stem for path in ENGINE.glob("[!_]*.py"))
PATIENCE = 5  # seconds of processor time for one game: past that, a mutant loops for ever


@dataclass(frozen=True)
class Mutant:
    function: str  # such as `alert.chase`
    change: str  # its changed line, since mutmut's numbers shift whenever a function is edited
    definition: ast.FunctionDef

    def __str__(self):
        return f"{self.function}: {self.change}"

    @contextmanager
    def in_the_engine(self):
        module, name = self.function.split(".")
        names, defined = vars(import_module(f"caravan_engine.{module}")), {}
        exec(ast.unparse(self.definition), names, defined)
        function, (mutated,) = names[name], defined.values()
        sound = function.__code__, function.__defaults__
        function.__code__, function.__defaults__ = mutated.__code__, mutated.__defaults__
        try:
            yield
        finally:
            function.__code__, function.__defaults__ = sound

    def is_caught(self, games, fails):
        """Whether it fails one of these games. To crash, or never to reply, is to fail."""

        def give_up(*_):
            raise TimeoutError

        signal.signal(signal.SIGVTALRM, give_up)
        try:
            with self.in_the_engine():
                for game in games:
                    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
                    if fails(game):
                        return True
            return False
        except Exception:
            return True
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def functions_in(source):
    """Every function and method, under a name such as `chase` or `Level.node`."""
    found = {}
    for node in ast.parse(source).body:
        is_class = isinstance(node, ast.ClassDef)
        for inner in node.body if is_class else [node]:
            if isinstance(inner, ast.FunctionDef):
                found[f"{node.name}.{inner.name}" if is_class else inner.name] = inner
    return found


def engine_functions():
    sources = {module: (ENGINE / f"{module}.py").read_bytes() for module in MODULES}
    return {f"{module}.{name}" for module in sources for name in functions_in(sources[module])}


def changed_line(original, mutated):
    before, after = (
        [line.strip() for line in ast.unparse(version).splitlines()[1:]]
        for version in (original, mutated)
    )
    changes = list(ndiff(before, after))
    added = [line[2:] for line in changes if line.startswith("+")]
    removed = [line[2:] for line in changes if line.startswith("-")]
    return " ".join(added or ["without", *removed])


def mutants(modules=MODULES):
    found = []
    with TemporaryDirectory() as scratch, chdir(scratch):
        Path("pyproject.toml").write_text('[tool.mutmut]\nsource_paths = ["."]\n')
        from mutmut.mutation.file_mutation import mutate_file_contents  # reads that file

        for module in modules:
            source = (ENGINE / f"{module}.py").read_text(encoding="utf-8")
            versions = functions_in(mutate_file_contents(f"{module}.py", source).code)
            for name, definition in versions.items():
                stem, _, number = name.partition("__mutmut_")
                if number.isdigit():
                    change = changed_line(versions[f"{stem}__mutmut_orig"], definition)
                    found.append(Mutant(f"{module}.{stem.removeprefix('x_')}", change, definition))
    return found


def listed_survivors():
    """The entries of `survivors.txt`. Each stands in a paragraph that opens with its reason."""
    text = Path(__file__).with_name("survivors.txt").read_text(encoding="utf-8")
    paragraphs = text.strip().split("\n\n")
    if not all(paragraph.startswith("# ") for paragraph in paragraphs):
        raise ValueError("each paragraph of survivors.txt must open with its reason")
    return [line for p in paragraphs for line in p.splitlines() if not line.startswith("#")]
