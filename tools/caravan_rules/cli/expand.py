import click

from caravan_rules.formats.levels.filled import filled
from caravan_rules.game import load_level

from .output import emit_json, json_option


@click.command("expand")
@click.argument("level")
@json_option
def command(level: str, as_json: bool) -> None:
    """Print a level's filled form, always as JSON.

    LEVEL is a YAML or JSON file, or a sample's id. The filled form is what an adapter receives.

    \b
    Examples:
      caravan expand 1-1
      caravan expand my-level.yaml > my-level.json
    """
    emit_json(filled(load_level(level)))
