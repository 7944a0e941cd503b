"""The server behind `caravan play`."""

import json
import subprocess
from urllib.parse import urlsplit

import pytest

from caravan_rules.formats.levels.level_file import parse_level
from caravan_rules.formats.spec import rules
from caravan_rules.solver.solve import Budget
from caravan_rules.web.play.session import hint, resume
from tests.support import CARAVAN, caravan
from tests.web.serving import YARD, request, serving


@pytest.fixture
def server(tmp_path):
    (path := tmp_path / "yard.yaml").write_text(YARD)
    with serving(path) as server:
        yield server


def ask(server, path, *words, **more):
    return json.loads(request(server.server_port, path, {"words": words, **more}).text)


def test_it_listens_on_loopback_and_forbids_outside_content(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    page = request(server.server_port, "/")
    policy = page.getheader("Content-Security-Policy")
    assert page.status == 200 and "default-src 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize(
    "host", ["example.test", "example.test:{}", "localhost.example.test:{}", "127.0.0.1:1", ""]
)
def test_a_foreign_host_is_refused(server, host):
    port = server.server_port
    assert request(port, "/", Host=host.format(port)).status == 403
    assert request(port, "/game", {"words": []}, Host=host.format(port)).status == 403
    assert request(port, "/", Host=f"localhost:{port}").status == 200


def test_another_sites_page_is_refused(server):
    assert (
        request(server.server_port, "/hint", {"words": []}, Origin="http://example.test").status
        == 403
    )


def test_no_file_is_served_by_path(server, monkeypatch):
    monkeypatch.chdir(server.path.parent)
    paths = ["/yard.yaml", "/../yard.yaml", "/%2e%2e/yard.yaml", "/" + server.path.as_posix()]
    paths += ["/static/play.js", "/manual.js", "/../server.py", "/play.js/../legend.yaml"]
    assert {request(server.server_port, path).status for path in paths} == {404}


@pytest.mark.parametrize(
    ("path", "body", "status", "why"),
    [
        ("/game", None, 405, "takes POST"),
        ("/", b"{}", 405, "takes GET"),
        ("/game", b"\xff{", 400, "not JSON"),
        ("/game", [], 400, "`words`"),
        ("/game", {"words": [1]}, 400, "`words`"),
        ("/game", {"words": [], "figure": []}, 400, "`figure`"),
        ("/game", {"words": [], "command": "b11"}, 400, "did you mean 'b1'"),
        ("/preview", {"words": []}, 400, "a preview is of"),
        ("/preview", {"words": [], "command": "undo"}, 400, "a preview is of"),
    ],
)
def test_a_bad_request_is_told_why(server, path, body, status, why):
    response = request(server.server_port, path, body)
    assert response.status == status and why in json.loads(response.text)["error"]


@pytest.mark.parametrize(("length", "status"), [("99999999", 413), ("-1", 411)])
def test_a_bad_length_is_refused_unread(server, length, status):
    assert request(server.server_port, "/game", b"", Content_Length=length).status == status


def test_a_game_too_long_for_a_request_line(server):
    words = ["b1", "leader:a1"] * 5000
    assert len(ask(server, "/game", *words, command="undo")["words"]) == 9999


def test_a_refused_command_changes_nothing_and_says_why(server):
    answer = ask(server, "/game", "b1", command="d1")
    assert (answer["words"], answer["notes"][0]["rule"]) == (["b1"], "board.edge")


@pytest.mark.parametrize(("word", "why"), [("d2", "no edge leads there"), ("z9", "means nothing")])
def test_commands_that_do_not_apply_are_reported(server, word, why):
    answer = ask(server, "/game", "b1", word, "wait", "wait")
    assert answer["words"] == ["b1"]
    assert answer["dropped"].startswith(
        f"Command 2, '{word}', cannot be played, nor the 2 commands"
    )
    assert why in answer["dropped"]


def test_a_missing_file_is_a_fault_until_it_is_back(server):
    first = ask(server, "/game")["version"]
    server.path.unlink()
    gone = ask(server, "/game")
    assert "cannot be read" in gone["faults"][0] and gone["version"] != first
    server.path.write_text(YARD)
    assert ask(server, "/game")["version"] == first


def test_the_rules_page_has_every_rule(server):
    page = request(server.server_port, "/rules").text
    assert [rule for rule in rules() if f'id="{rule}"' not in page] == []


def test_a_hint_is_a_move_or_no_win_or_unknown():
    file = parse_level("map: |\n  +  a    b    c    d    e\n  1  . <- S -- . -- . -- E")
    assert hint(resume(file, []))["text"] == "Hint: leader moves to c1. That wins in 3 turns."
    assert "no win from here" in hint(resume(file, ["a1"]))["text"]
    unknown = hint(resume(file, []), Budget(states=1))
    assert "unknown" in unknown["text"] and "word" not in unknown


def test_the_command_prints_its_address_at_once_and_serves():
    command = [*CARAVAN, "play", "1-1", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = next(word for word in process.stdout.readline().split() if "//" in word)
            assert url.startswith("http://127.0.0.1:")
            assert request(urlsplit(url).port, "/").status == 200
        finally:
            process.terminate()


def test_a_port_in_use_is_a_clear_error(server):
    done = caravan("play", "1-1", "--port", server.server_port, "--no-browser")
    assert done.returncode == 2
    assert f"port {server.server_port}: cannot listen: it is in use" in done.stderr
