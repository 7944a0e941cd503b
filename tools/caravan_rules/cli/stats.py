import click

from caravan_engine.level import Level
from caravan_rules.formats.commands import typed_line
from caravan_rules.formats.documents.text import counted
from caravan_rules.game import load_level
from caravan_rules.solver.solve import Budget, OutOfBudget, Survey, survey

from .budget import budget_options, unknown
from .output import Exit, Progress, emit_json, json_option, say


@click.command("stats")
@click.argument("source", metavar="LEVEL")
@click.option("--dead-ends", is_flag=True, help="Also count the states from which no win is left.")
@budget_options
@json_option
def command(source: str, dead_ends: bool, budget: Budget, as_json: bool) -> None:
    """Count a level's states, its takeable enemies and the fewest turns for each goal.

    Exit status: 0 counted, whether or not the level can be won; 3 unknown, since a budget ran out.

    \b
    Examples:
      caravan stats 1-1
      caravan stats my-level.yaml --dead-ends --json
      caravan stats huge.yaml --max-states 50000000 --max-seconds 600
    """
    level = load_level(source)
    try:
        with Progress() as progress:
            found = survey(level, dead_ends=dead_ends, budget=budget, progress=progress)
    except OutOfBudget as error:
        if as_json:
            nothing = dict.fromkeys(("states", "takeable", "turns", "dead_ends"))
            emit_json({"result": "unknown", **nothing, "reason": str(error)})
        else:
            say(unknown(level, str(error)))
        raise SystemExit(Exit.OUT_OF_BUDGET) from None

    if as_json:
        turns = {goal: None if way is None else len(way) for goal, way in found.solutions.items()}
        counts = {"states": found.states, "takeable": list(found.takeable), "turns": turns}
        emit_json({"result": "counted", **counts, "dead_ends": found.dead_ends, "reason": None})
    else:
        say(f"Level {level.id}", bold=True)
        for name, value in _rows(level, found).items():
            say(f"  {name:<15}{value}")


def _rows(level: Level, found: Survey) -> dict[str, str]:
    rows = {"states": f"{found.states:,}"}
    if found.dead_ends is not None:
        rows["dead ends"] = f"{found.dead_ends:,}"
    rows["takeable"] = f"{len(found.takeable)} of {len(level.enemies)}"
    if found.takeable:
        rows["takeable"] += ": " + ", ".join(found.takeable)
    for goal, way in found.solutions.items():
        rows[goal] = (
            f"{counted(len(way), 'turn')}: {typed_line(level, way)}" if way else "no solution"
        )
    return rows
