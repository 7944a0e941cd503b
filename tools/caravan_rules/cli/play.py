import contextlib
import sys
import threading
import webbrowser

import click

from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.resources import find_level
from caravan_rules.web.play.server import PlayServer

from .output import emit_json, json_option, say, warn


@click.command("play")
@click.argument("source", metavar="LEVEL")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    help="The port on 127.0.0.1; 0 takes any that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@json_option
def command(source: str, port: int, no_browser: bool, as_json: bool) -> None:
    """Play a level in the browser, on this computer only. Ctrl-C stops the server.

    Saving the level's file updates the page. The game is kept in the page's address, so it can
    be reloaded or bookmarked.

    \b
    Examples:
      caravan play 1-1
      caravan play my-level.yaml --port 0 --no-browser
    """
    path = find_level(source)
    with PlayServer(path, port) as server, contextlib.suppress(KeyboardInterrupt):
        try:
            server.level()
        except InputError as error:  # the page shows it too, until the file is mended
            warn(str(error))
        if as_json:
            emit_json({"url": server.url, "file": str(path)})
        else:
            say(f"Playing {source} at {server.url} (Ctrl-C stops)")
        sys.stdout.flush()
        if not no_browser:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
