"""The solver beside plain breadth-first search: python -m tests.benchmarks.speed"""

from pathlib import Path
from statistics import median

import click

from caravan_rules import InputError, load_level
from caravan_rules.solver.solve import Budget, measure, survey
from tests.benchmarks.pages import put_figures, table
from tests.benchmarks.trial import machine, trial
from tests.solver.plain import plain_survey

LEVELS = sorted((Path(__file__).parent / "levels").glob("*.yaml"))
PAGE = Path(__file__).parents[2] / "docs" / "solver.md"
AMPLE = Budget(states=100_000_000, seconds=3600)


def misses(rows):
    """The targets that are not met. A row is a level's name, states, ratio and bytes a state."""
    large = [row for row in rows if row[1] >= 200_000]
    found = [f"{name} is under 30×" for name, _, ratio, _ in large if ratio < 30]
    if large and median(ratio for _, _, ratio, _ in large) < 50:
        found.append("the median is under 50×")
    return found + [
        f"{name} takes over 100 bytes a state"
        for name, states, _, size in rows
        if states >= 1_000_000 and size > 100
    ]


@click.command()
@click.argument("files", nargs=-1, type=Path)
@click.option("--write", is_flag=True, help="Put the table into docs/solver.md.")
def main(files, write):
    """Search each level (by default, the benchmark's own) to the end in both ways.

    Fails if the two disagree or a target is missed.
    """
    try:
        levels = [(path.stem, load_level(path)) for path in files or LEVELS]
    except InputError as error:
        raise click.UsageError(str(error)) from None
    rows, cells = [], []
    for name, level in levels:
        click.echo(f"{name}...", err=True)
        fast, plain = trial(survey, level, budget=AMPLE), trial(plain_survey, level)
        if fast.found != plain.found:
            raise click.ClickException(f"{name}: {fast.found}, but plainly {plain.found}")
        measured = trial(measure, level, budget=AMPLE)
        states, ratio = fast.found.states, plain.seconds / fast.seconds
        rows.append((name, states, ratio, fast.growth / states))
        cells.append(
            [
                *(name, f"{states:,}", f"{states / plain.seconds:,.0f}"),
                *(f"{states / fast.seconds:,.0f}", f"{ratio:.0f}×"),
                *(f"{t.seconds:.2f} s, {t.growth / states:,.0f} B" for t in (fast, measured)),
            ]
        )
    head = ["level", "states", "plain, states/s", "solver, states/s", "ratio"]
    text = table([*head, "time, bytes a state", "all of `stats`"], cells)
    text += f"\n\nThe median is **{median(row[2] for row in rows):.0f}×**. Measured on {machine()}."
    click.echo(text)
    if write:
        put_figures(PAGE, text)
    if missed := misses(rows):
        raise click.ClickException("; ".join(missed))


if __name__ == "__main__":
    main()
