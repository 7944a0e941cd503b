"""How states and time grow with takeable enemies: python -m tests.benchmarks.growth"""

import io
import time
from math import inf
from pathlib import Path
from statistics import median

import click

from caravan_rules.formats.documents.files import write_whole
from caravan_rules.solver.solve import Budget, OutOfBudget, survey
from tests.benchmarks.family import Family
from tests.benchmarks.pages import put_figures, table
from tests.benchmarks.trial import machine

DOCS = Path(__file__).parents[2] / "docs"
ENEMIES = range(1, 13)
SEEDS = range(5)
BUDGET = Budget(seconds=inf)  # the default states, so that a slow machine counts the same
VARIANTS = {
    "leader alone": {},
    "one stone": {"stones": 1},
    "two stones": {"stones": 2},
    "one member": {"members": 1},
    "two members": {"members": 2},
    "member and stone": {"members": 1, "stones": 1},
}
COLOURS = ("#0072b2", "#e69f00", "#d55e00", "#009e73", "#555555", "#cc79a7")
MARKERS = "os^Dvp"


def measure(family, variant):
    """States and seconds for each number of enemies; infinite from the first that is too large."""
    points = []
    for enemies in ENEMIES:
        level, began = family.level(enemies, **variant), time.process_time()
        try:
            points.append((survey(level, budget=BUDGET).states, time.process_time() - began))
        except OutOfBudget:
            break
    return points + [(inf, inf)] * (len(ENEMIES) - len(points))


def spread(boards, quantity):
    """The least, the median and the greatest over the boards, for each number of enemies."""
    columns = ([point[quantity] for point in points] for points in zip(*boards, strict=True))
    return [(min(column), median(column), max(column)) for column in columns]


def tables(results):
    def one(quantity, form):
        def cell(_, middle, most):
            shown = "over" if most == inf else format(most, form)
            return "over" if middle == inf else f"{middle:{form}} ({shown})"

        columns = [[cell(*row) for row in spread(boards, quantity)] for boards in results.values()]
        return table(["enemies", *results], zip(ENEMIES, *columns, strict=True))

    parts = ["### States", one(0, ","), "### Seconds", one(1, ".2f"), f"Measured on {machine()}."]
    return "\n\n".join(parts)


def plot(results):
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 4.8), layout="constrained")
    panels = figure.subplots(1, 2)
    for quantity, (axes, title) in enumerate(zip(panels, ["States", "CPU seconds"], strict=True)):
        for (name, boards), colour, marker in zip(results.items(), COLOURS, MARKERS, strict=True):
            least, middle, most = zip(*spread(boards, quantity), strict=True)
            axes.plot(ENEMIES, middle, color=colour, marker=marker, markersize=4, label=name)
            axes.fill_between(ENEMIES, least, most, color=colour, alpha=0.13, linewidth=0)
        axes.set(title=title, xlabel="takeable enemies", xticks=ENEMIES, yscale="log")
        axes.yaxis.set_major_formatter("{x:,.10g}")
        axes.axvline(4, color="black", linestyle=":", linewidth=1)
        axes.text(4.1, 0.02, "default limit", transform=axes.get_xaxis_transform())
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].axhline(BUDGET.states, color="black", linestyle="--", linewidth=1)
    panels[0].text(12, BUDGET.states * 1.15, "default budget", horizontalalignment="right")
    panels[0].set_ylim(top=BUDGET.states * 3)
    handles, labels = panels[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=3, frameon=False)
    svg = io.StringIO()
    with rc_context({"svg.hashsalt": "growth"}):  # the same figures give the same file
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def report(results, write):
    click.echo(text := tables(results))
    if write:
        write_whole(DOCS / "state-growth.svg", plot(results))
        put_figures(DOCS / "state-growth.md", text)


@click.command()
@click.option("--write", is_flag=True, help="Put the tables and the plot into docs/.")
def main(write):
    """Search five boards with 1 to 12 takeable enemies, and with stones and members."""
    families = [Family(seed, ENEMIES[-1]) for seed in SEEDS]
    results = {}
    for name, variant in VARIANTS.items():
        click.echo(f"{name}...", err=True)
        results[name] = [measure(family, variant) for family in families]
    report(results, write)


if __name__ == "__main__":
    main()
