import sys

import click

from caravan_rules.adapter.session import Session, serve
from caravan_rules.what_if.alternative import Alternative

from .alternatives import what_if_option
from .output import json_option


@click.command("adapter")
@what_if_option
@json_option
def command(alternative: Alternative | None, as_json: bool) -> None:
    """Run the reference engine behind the adapter protocol.

    It reads one JSON request a line and writes one JSON reply a line, with or without --json.

    \b
    Examples:
      echo '{"op": "hello", "protocol": 1, "rules_version": 1}' | caravan adapter
      caravan conform -- caravan adapter
      caravan conform -- caravan adapter --what-if sight-last
    """
    session = Session(alternative.steps, alternative.adapt) if alternative else None
    for line in serve(sys.stdin.buffer, session):
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()
