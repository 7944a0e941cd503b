"""The runner's side of the protocol: one adapter, greeted, and started anew when it breaks."""

import json
import threading
from collections.abc import Mapping, Sequence
from typing import BinaryIO, NoReturn, Self

from caravan_rules.formats.documents.errors import input_error
from caravan_rules.formats.documents.text import quoted
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.runner.compare import MISSING, shown
from caravan_rules.version import PROTOCOL, RULES_VERSION

from .process import LONGEST_LINE, NoLine, Process

DEFAULT_TIMEOUT = 5.0
START_FACTOR = 3  # a runtime takes longer to start than to answer
_NOISE_KEPT = 10
_NOISE_TRACED = 10_000
_GRACE = 1.0


class Breakdown(Exception):
    """The adapter gave no usable reply, and has been stopped."""

    def __init__(self, message: str, stderr: str = "", timed_out: bool = False) -> None:
        super().__init__(message)
        self.stderr = stderr
        self.timed_out = timed_out
        self.in_greeting = False


class Adapter:
    def __init__(
        self,
        command: Sequence[str],
        timeout: float = DEFAULT_TIMEOUT,
        trace: BinaryIO | None = None,
    ) -> None:
        self.command = command
        self.timeout = timeout
        self.greeting: JsonObject | None = None
        self.noise: list[str] = []  # the first few lines
        self.noise_count = 0
        self._trace = trace
        self._trace_lock = threading.Lock()
        self._process: Process | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if process := self._process:
            try:
                if error_type is None:
                    process.close_input()
                    process.exit_status(_GRACE)
            finally:
                process.kill()

    def ask(self, request: Mapping[str, object]) -> JsonObject:
        """The reply to a request. Raises `Breakdown` if there is none."""
        process = self._process or self._start()
        answer = self._exchange(process, request, self.timeout)
        if not answer.keys() & {"refused", "state", "error"}:
            hint = "a line that starts with { is taken as the reply, so log to standard error"
            self._break(process, f"the adapter replied {shown(answer)}, which is no reply ({hint})")
        return answer

    def _start(self) -> Process:
        try:
            process = self._process = Process(self.command, self._note_noise)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            hint = "give the program and its arguments after --, such as `-- node adapter.js`"
            if len(self.command) == 1 and " " in self.command[0]:
                hint = "do not put the whole command in quotes"
            message = f"the adapter cannot be started: {cause}"
            raise input_error(self.command[0], None, message, hint) from None
        hello = {"op": "hello", "protocol": PROTOCOL, "rules_version": RULES_VERSION}
        try:
            greeting = self._exchange(process, hello, self.timeout * START_FACTOR)
            if "protocol" not in greeting or greeting.get("op") == "hello":
                self._break(process, f"the adapter replied {shown(greeting)} to `hello`")
        except Breakdown as breakdown:
            breakdown.in_greeting = True
            raise
        if greeting["protocol"] != PROTOCOL or greeting["protocol"] is True:
            theirs = shown(greeting.get("protocol", MISSING))
            message = f"the adapter speaks protocol {theirs}, and this runner protocol {PROTOCOL}"
            raise input_error(" ".join(self.command), None, message, "see spec/protocol.md")
        self.greeting = greeting
        return process

    def _exchange(self, process: Process, request: Mapping[str, object], wait: float) -> JsonObject:
        line = json.dumps(request, separators=(",", ":")).encode()
        self._log(b"> ", line)
        process.send(line + b"\n")
        answer = process.receive(wait)
        if isinstance(answer, NoLine):
            message = _explain(process, answer, f"`{request['op']}`", wait)
            self._break(process, message, timed_out=answer is NoLine.TIMED_OUT)
        self._log(b"< ", answer)
        try:
            parsed: JsonObject = json.loads(answer.decode("utf-8"), parse_constant=_not_json)
            json.dumps([[[[[[[[parsed]]]]]]]])  # nested too deep to report is garbage too
        except (ValueError, RecursionError) as error:
            start = quoted(answer[:200].decode("utf-8", "replace"))
            self._break(process, f"the reply {start} is not one line of JSON in UTF-8: {error}")
        return parsed

    def _break(self, process: Process, message: str, timed_out: bool = False) -> NoReturn:
        process.kill()
        self._process = None
        self._log(b"! ", message.encode("utf-8", "replace"))
        raise Breakdown(message, process.stderr_tail(), timed_out)

    def _note_noise(self, line: bytes) -> None:
        self.noise_count += 1
        if len(self.noise) < _NOISE_KEPT:
            self.noise.append(line[:200].decode("utf-8", "replace"))
        if self.noise_count <= _NOISE_TRACED:
            self._log(b"# ", line[:2000])

    def _log(self, mark: bytes, line: bytes) -> None:
        if self._trace:
            with self._trace_lock:
                self._trace.write(mark + line + b"\n")


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is no JSON number")


def _explain(process: Process, trouble: NoLine, asked: str, wait: float) -> str:
    if trouble is NoLine.TOO_LONG:
        return f"the adapter wrote over {LONGEST_LINE // 2**20} MiB without a line end for {asked}"
    status = process.exit_status(_GRACE if trouble is NoLine.CLOSED else 0)
    if status is not None:
        how = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"the adapter {how} before it replied to {asked}"
    if trouble is NoLine.CLOSED:
        return f"the adapter closed its output before it replied to {asked}"
    silence = f"timed out: no reply to {asked} in {wait:g} s"
    if process.unfinished_line:
        start = quoted(process.unfinished_line[:200].decode("utf-8", "replace"))
        return f"{silence}; it wrote {start} with no line end: add one, then flush"
    process.close_input()
    if isinstance(process.receive(min(wait, _GRACE)), bytes):
        return (
            f"{silence}, but one came once its input was closed: the adapter must read a line at "
            "a time and flush its output after each reply (or, if it is only slow, raise --timeout)"
        )
    return f"{silence}; it hangs, or does not flush its output (if it is slow, raise --timeout)"
