"""Starts the `caravan` command. It imports little, so that Ctrl-C is quiet from the start."""

import os
import signal


def exit_at_once(signum: int, frame: object) -> None:
    """While modules load there is nothing to clean up, and an exception could be swallowed."""
    os._exit(128 + signum)


def main() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, exit_at_once)

    from caravan_rules.cli.main import run

    run()


if __name__ == "__main__":
    main()
