"""The server behind `caravan play`. It answers a fixed list of addresses, and only on loopback."""

import contextlib
import errno
import hashlib
import json
import os
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer

from caravan_engine.commands import Undo
from caravan_rules.formats.commands import parse_command
from caravan_rules.formats.documents.errors import InputError, input_error
from caravan_rules.formats.documents.files import read_text
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.formats.levels.level_file import LevelFile, parse_level
from caravan_rules.web.pages import render, static
from caravan_rules.web.rulebook import rules_page

from .draft import draft_scenario
from .session import hint, preview, resume, view

HOST = "127.0.0.1"
MOST_BYTES = 4 * 2**20
_QUESTIONS = ("/game", "/preview", "/hint", "/scenario")
_STATIC = {
    **dict.fromkeys(("/base.css", "/play.css"), "text/css"),
    **dict.fromkeys(("/play.js", "/address.js", "/story.js", "/targets.js"), "text/javascript"),
    "/icon.svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_parsed = lru_cache(maxsize=2)(parse_level)


class PlayServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    def __init__(self, path: Path, port: int) -> None:
        self.path = path
        if path.is_dir():
            raise input_error(path, None, "this is a folder, not a file")
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            advice = "choose another with --port, or any that is free with --port 0"
            raise input_error(f"port {port}", None, f"cannot listen: {why}", advice) from None
        self.server_port = self.server_address[1]
        self.url = f"http://{HOST}:{self.server_port}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # without HTTPServer's look-up of a host name

    def level(self) -> tuple[LevelFile, str]:
        """The level as its file has it now, and the file's text."""
        source = read_text(self.path)
        return _parsed(source, str(self.path)), source

    def version(self) -> str:
        """Changes whenever the file does."""
        try:
            source = read_text(self.path)
        except InputError as error:
            source = str(error)
        return hashlib.sha256(source.encode("utf-8", "replace")).hexdigest()


class _Refusal(Exception):
    """A status, and the reason for it."""


class _Handler(BaseHTTPRequestHandler):
    server: PlayServer
    timeout = 60

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the page was closed while it waited
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The page polls, so a log would be noise."""

    def do_GET(self) -> None:
        try:
            body = self._body() if self.command == "POST" else b""  # unread, it resets the reply
            self._check_sender()
            self._send(HTTPStatus.OK, *self._answer(self.path.partition("?")[0], body))
        except _Refusal as refusal:
            status, reason = refusal.args
            self._send(status, "application/json", json.dumps({"error": reason}))

    do_HEAD = do_POST = do_GET

    def _check_sender(self) -> None:
        """A page from elsewhere can reach loopback too, under its own name or from its origin."""
        port = self.server.server_port
        ours = [f"{name}:{port}" for name in (HOST, "localhost")]
        ours += [HOST, "localhost"] if port == 80 else []
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or hosts[0].lower() not in ours:
            raise _Refusal(HTTPStatus.FORBIDDEN, f"this server answers only as {self.server.url}")
        if self.headers.get("Origin", self.server.url[:-1]).removeprefix("http://") not in ours:
            raise _Refusal(HTTPStatus.FORBIDDEN, "this server answers only its own page")

    def _answer(self, address: str, body: bytes) -> tuple[str, str]:
        if address not in ("/", "/rules", "/version", *_STATIC, *_QUESTIONS):
            raise _Refusal(HTTPStatus.NOT_FOUND, "there is no such page")
        if (self.command == "POST") != (address in _QUESTIONS):
            method = "POST" if address in _QUESTIONS else "GET"
            raise _Refusal(HTTPStatus.METHOD_NOT_ALLOWED, f"{address} takes {method}")
        if address == "/":
            return "text/html", render("play.html", name=self.server.path.name)
        if address == "/rules":
            return "text/html", rules_page()
        if address in _STATIC:
            return _STATIC[address], static(address[1:])
        version = {"version": self.server.version()}  # first, so that no later save is missed
        answer = {} if address == "/version" else _reply(self.server, address, _question(body))
        return "application/json", json.dumps(answer | version)

    def _body(self) -> bytes:
        length = self.headers.get("Content-Length", "")
        if not (length.isascii() and length.isdigit()):
            raise _Refusal(HTTPStatus.LENGTH_REQUIRED, "the request needs a Content-Length")
        if len(length) > 9 or int(length) > MOST_BYTES:
            raise _Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "the request is over 4 MiB")
        return self.rfile.read(int(length))

    def _send(self, status: HTTPStatus, kind: str, text: str) -> None:
        body = text.encode("utf-8", "backslashreplace")
        self.send_response(status)
        described = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (_HEADERS | described).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def _question(body: bytes) -> JsonObject:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        raise _Refusal(HTTPStatus.BAD_REQUEST, "the request is not JSON") from None
    words = data.get("words") if isinstance(data, dict) else None
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise _Refusal(HTTPStatus.BAD_REQUEST, "`words` must be a list of typed commands")
    for name in ("command", "figure"):
        if not isinstance(data.get(name), str | None):
            raise _Refusal(HTTPStatus.BAD_REQUEST, f"`{name}` must be a string")
    return {"words": words, "command": data.get("command"), "figure": data.get("figure")}


def _reply(server: PlayServer, address: str, question: JsonObject) -> JsonObject:
    try:
        file, source = server.level()
    except InputError as error:
        return {"faults": [str(fault) for fault in error.faults]}
    try:
        word = question["command"]
        command = None if word is None else parse_command(file.level, word)
    except InputError as error:
        raise _Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None
    session = resume(file, question["words"])
    if address == "/hint":
        return hint(session)
    if address == "/scenario":
        return {"text": draft_scenario(file.level, session.turns, source, file.title)}
    if address == "/preview":
        if command is None or isinstance(command, Undo):
            raise _Refusal(HTTPStatus.BAD_REQUEST, "a preview is of a move, throw or wait")
        return preview(session, command)
    if command:
        session.give(command)
    return view(session, question["figure"])
