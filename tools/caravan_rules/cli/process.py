"""The command's process: its standard streams, its signals, and how trouble ends it."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from .output import Exit, warn


def prepare_streams() -> None:
    """Stands in for streams that are closed, and lets any text be printed in any encoding."""
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_RDONLY))
    if sys.stdout is None:  # like a pipe whose reader has gone: a failure only if it is written to
        reading, writing = os.pipe()
        os.close(reading)
        sys.stdout = os.fdopen(writing, "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def interrupt_on_signals() -> None:
    """Each request to stop becomes `KeyboardInterrupt`, so that child processes are cleaned up."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _interrupt)


def _interrupt(signum: int, frame: object) -> NoReturn:
    raise KeyboardInterrupt


@contextmanager
def ending_quietly() -> Iterator[None]:
    """An interruption or a failed write ends the command with a status of its own."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        _end(Exit.INTERRUPTED, "interrupted")
    except BrokenPipeError:
        _end(Exit.CLOSED_PIPE)
    except OSError as error:
        _end(Exit.BAD_INPUT, f"{error.filename or 'caravan'}: {error.strerror or error}")


def _end(status: Exit, message: str = "") -> NoReturn:
    with suppress(OSError):
        if message:
            warn(message)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, complain, and change the status
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    raise SystemExit(status)
