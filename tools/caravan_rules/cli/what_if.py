import click

from caravan_rules.formats.fixtures import built_in_fixtures
from caravan_rules.formats.levels.collection import collect_levels
from caravan_rules.formats.resources import SAMPLE_CAMPAIGN
from caravan_rules.solver.solve import Budget
from caravan_rules.what_if.alternative import Alternative
from caravan_rules.what_if.alternatives import ALTERNATIVES
from caravan_rules.what_if.level_changes import level_changes
from caravan_rules.what_if.report_json import alternative_json, effect_json
from caravan_rules.what_if.report_text import choices_text, effect_text
from caravan_rules.what_if.scenario_changes import scenario_changes

from .alternatives import named_alternative
from .budget import budget_options
from .exclude import exclude_option
from .output import Exit, Progress, emit_json, json_option, say, say_lines


@click.command("what-if")
@click.argument("alternative", metavar="[NAME]", required=False, callback=named_alternative)
@click.argument("sources", metavar="[LEVEL]...", nargs=-1)
@exclude_option
@budget_options
@json_option
def command(
    alternative: Alternative | None,
    sources: tuple[str, ...],
    exclude: tuple[str, ...],
    budget: Budget,
    as_json: bool,
) -> None:
    """Show what overruling one of our decisions would do. Without NAME, list the choices.

    It reports the scenarios that change, and each level before and after. A LEVEL is a file, a
    folder, a campaign or a sample's id; without one, the samples are used.

    Exit status: 0 whether or not anything changes, 3 a budget ran out on some level.

    \b
    Examples:
      caravan what-if
      caravan what-if sight-last
      caravan what-if turn-only levels/ --json
      caravan play 1-10 --what-if sight-last
    """
    if alternative is None:
        if as_json:
            emit_json({"alternatives": list(map(alternative_json, ALTERNATIVES.values()))})
        else:
            say_lines("\n".join(choices_text(ALTERNATIVES.values())))
        return
    files = collect_levels(sources or [str(SAMPLE_CAMPAIGN)], exclude)
    fixtures = (fixture for fixture in built_in_fixtures() if fixture.origin == "scenario")
    scenarios = scenario_changes(alternative, fixtures)
    with Progress() as progress:
        levels = [level_changes([alternative], file, budget, progress)[0] for file in files]
    if as_json:
        emit_json(effect_json(alternative, scenarios, levels))
    else:
        for line in effect_text(alternative, scenarios, levels):
            say(line)
    if not all(level.is_known for level in levels):
        raise SystemExit(Exit.OUT_OF_BUDGET)
