"""A child process behind pipes that can never block us, fill our memory or outlive us.

Each pipe has a thread, since that works on Windows too.
"""

import codecs
import contextlib
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import IO

LONGEST_LINE = 16 * 2**20
_STDERR_KEPT = 4096
_CHUNK = 65536


class NoLine(Enum):
    TIMED_OUT = auto()
    CLOSED = auto()
    TOO_LONG = auto()


class Process:
    """Passes on the output lines that start with `{`, and gives the others to `on_noise`."""

    def __init__(self, command: Sequence[str], on_noise: Callable[[bytes], None]) -> None:
        self._on_noise = on_noise
        self._to_send: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._lines: queue.Queue[bytes | NoLine] = queue.Queue(maxsize=4)
        self._stderr = b""
        self._is_stopped = False
        self.unfinished_line = bytearray()
        self._child = subprocess.Popen(
            [shutil.which(command[0]) or command[0], *command[1:]],  # finds `npx.cmd` on Windows
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        jobs = (self._write, self._read, self._read_errors)
        pipes = (self._child.stdin, self._child.stdout, self._child.stderr)
        self._threads = [
            threading.Thread(target=_attend, args=pair, daemon=True)
            for pair in zip(jobs, pipes, strict=True)
        ]
        for thread in self._threads:
            thread.start()

    def send(self, line: bytes) -> None:
        self._to_send.put(line)

    def close_input(self) -> None:
        self._to_send.put(None)

    def receive(self, seconds: float) -> bytes | NoLine:
        try:
            return self._lines.get(timeout=seconds)
        except queue.Empty:
            return NoLine.TIMED_OUT

    def exit_status(self, seconds: float) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self._child.wait(seconds)
        return None

    def stderr_tail(self) -> str:
        lines = self._stderr.decode("utf-8", "replace").strip().splitlines()
        return "\n".join(line[-300:] for line in lines[-20:])

    def kill(self) -> None:
        """End the process and all that it started."""
        if self._is_stopped:
            return
        if sys.platform == "win32":
            taskkill = ["taskkill", "/F", "/T", "/PID", str(self._child.pid)]
            subprocess.run(taskkill, capture_output=True, check=False)
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()
        self._is_stopped = True
        self.close_input()
        for thread in self._threads:
            thread.join(0.5)

    def _write(self, pipe: IO[bytes]) -> None:
        for line in iter(self._to_send.get, None):
            rest = memoryview(line)
            while rest:
                rest = rest[pipe.write(rest) :]

    def _read(self, pipe: IO[bytes]) -> None:
        for chunk in iter(partial(pipe.read, _CHUNK), b""):
            *ends, rest = chunk.split(b"\n")
            for end in ends:
                self._take(bytes(self.unfinished_line) + end)
                self.unfinished_line.clear()
            self.unfinished_line += rest
            if len(self.unfinished_line) > LONGEST_LINE:
                self._offer(NoLine.TOO_LONG)
                return
        self._take(bytes(self.unfinished_line))
        self._offer(NoLine.CLOSED)

    def _take(self, line: bytes) -> None:
        line = line.strip().removeprefix(codecs.BOM_UTF8).strip()
        if line.startswith(b"{"):
            self._offer(line)
        elif line:
            self._on_noise(line)

    def _offer(self, line: bytes | NoLine) -> None:
        while not self._is_stopped:
            with contextlib.suppress(queue.Full):
                return self._lines.put(line, timeout=0.1)
        return None

    def _read_errors(self, pipe: IO[bytes]) -> None:
        for chunk in iter(partial(pipe.read, _CHUNK), b""):
            self._stderr = (self._stderr + chunk)[-_STDERR_KEPT:]


def _attend(job: Callable[[IO[bytes]], None], pipe: IO[bytes]) -> None:
    with contextlib.suppress(OSError), pipe:  # a child that has gone is noticed by its reader
        job(pipe)
