"""A play server in a thread of the test's own process, and a client for it."""

import json
import socket
import threading
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from select import select
from socketserver import ThreadingTCPServer

from caravan_rules.web.play.library import Library
from caravan_rules.web.play.server import PlayServer

YARD = """\
title: The yard
map: |
  +  a     b    c     d
  1  @* -- . -- s> -- E
     |     |
  2  & --- . -- . --- s<
inventory: {stones: 1}
par: 9
"""


@contextmanager
def serving(path, home=None, alternative=None):
    with PlayServer(Library(path, home, alternative), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def forwarding(port):
    """Another port on loopback that relays its bytes to this one, as `ssh -L` does."""

    def relay(near, *_):
        with socket.create_connection(("127.0.0.1", port)) as far, suppress(ConnectionError):
            other = {near: far, far: near}
            while data := (ready := select(other, [], [])[0][0]).recv(65536):
                other[ready].sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), relay) as forwarder:
        forwarder.daemon_threads = True
        threading.Thread(target=forwarder.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield forwarder.server_address[1]
        finally:
            forwarder.shutdown()


def request(port, path, body=None, **headers):
    """The response, read: a POST if there is a body, which is sent as JSON unless it is bytes."""
    connection = HTTPConnection("127.0.0.1", port, timeout=120)
    try:
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, data, named)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response
    finally:
        connection.close()
