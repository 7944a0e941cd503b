import sys

import click

from caravan_rules.adapter.session import serve

from .output import json_option


@click.command("adapter")
@json_option
def command(as_json: bool) -> None:
    """Run the reference engine behind the adapter protocol.

    It reads one JSON request a line and writes one JSON reply a line, with or without --json.

    \b
    Examples:
      echo '{"op": "hello", "protocol": 1, "rules_version": 1}' | caravan adapter
      caravan conform -- caravan adapter
    """
    for line in serve(sys.stdin.buffer):
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()
