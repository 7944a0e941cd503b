"""A play server in a thread of the test's own process, and a client for it."""

import json
import threading
from contextlib import contextmanager
from http.client import HTTPConnection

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
def serving(path):
    with PlayServer(path, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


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
