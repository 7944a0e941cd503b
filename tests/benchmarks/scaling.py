"""How loading and playing grow with a level: `python -m tests.benchmarks.scaling [--write]`."""

import json
import sys
import time
import tracemalloc
from functools import partial

from caravan_rules import Game
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import parse_level
from tests.benchmarks.pages import put_figures, table
from tests.support import ROOT

SIZES = ((6, 5, 4), (20, 15, 40), (40, 25, 100))  # columns, rows, enemies
TURNS = 10_000


def level_text(columns, rows, enemies):
    """A full grid with enemies of each kind in turn. The caravan hides, and so lasts for ever."""
    cells = {(0, 0): "SH", (columns - 1, rows - 1): "E"}
    posts = [(x, y) for y in range(1, rows - 1) for x in range(1, columns - 2)]
    kinds = ["s<", "r<^>v", "p>>", "c^"]
    cells |= {posts[n * len(posts) // enemies]: kinds[n % 4] for n in range(enemies)}
    names = [chr(97 + x // 26) + chr(97 + x % 26) for x in range(columns)]
    lines = ["+   " + "".join(name.ljust(8) for name in names)]
    for y in range(rows):
        row = "".join(f"{cells.get((x, y), '.')} ".ljust(7, "-") + " " for x in range(columns))
        lines += ["    " + "|".ljust(8) * columns] * (y > 0) + [f"{y + 1:<4}{row.rstrip(' -')}"]
    settings = "inventory: {stones: 9999}\nrules: {throw_range: 3, noise_radius: 99}\n"
    return settings + "map: |\n" + "".join(f"  {line}\n" for line in lines)


def milliseconds(job, repeats=5):
    def once():
        started = time.process_time()
        job()
        return 1000 * (time.process_time() - started)

    return min(once() for _ in range(repeats))


def measure(size):
    text = level_text(*size)
    level = parse_level(text).level
    game = Game(level)
    waits, lures = ["wait"] * 200, ["throw@ab1", *["wait"] * 9] * 5
    return [
        f"{len(level.nodes):,} nodes, {len(level.enemies)} enemies",
        f"{milliseconds(partial(parse_level, text)):.1f}",
        f"{milliseconds(partial(parse_level, json.dumps(filled(level)))):.1f}",
        f"{milliseconds(lambda: game.play(*waits)) / len(waits):.3f}",
        f"{milliseconds(lambda: game.play(*lures), 2) / len(lures):.2f}",
    ]


def long_game(turns):
    start = Game(parse_level(level_text(*SIZES[0])).level)
    tracemalloc.start()
    end = start.play(*["wait"] * turns)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert end.play(*["undo"] * turns).state == start.state
    played = milliseconds(lambda: start.play(*["wait"] * turns))
    undone = milliseconds(lambda: end.play(*["undo"] * turns))
    return [f"{turns:,} turns", f"{played:.0f}", f"{undone:.0f}", f"{held / 1e6:.1f}"]


def main():
    head = ["level", "load map, ms", "load JSON, ms", "quiet turn, ms", "lured turn, ms"]
    games = [long_game(turns) for turns in (TURNS // 10, TURNS)]
    text = table(head, map(measure, SIZES))
    text += "\n\n" + table(
        ["game on the smallest", "play, ms", "undo all, ms", "history, MB"], games
    )
    print(text)
    if "--write" in sys.argv:
        put_figures(ROOT / "docs" / "limits.md", text)


if __name__ == "__main__":
    main()
