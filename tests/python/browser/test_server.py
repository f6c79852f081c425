"""What `tilewright gui` lets through, and the lives of its engines."""

import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from . import CLASSIC, button, play_rap, start_round, start_scramble, status, wait_until

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}
EXCHANGE = """async (lines) => {
  const socket = new WebSocket(`ws://${location.host}/engine`);
  await new Promise((resolve) => (socket.onopen = resolve));
  const replies = [];
  for (const line of lines) {
    socket.send(line);
    const event = await new Promise((resolve) => (socket.onmessage = socket.onclose = resolve));
    replies.push(event.data ?? event.reason);
  }
  return replies;
}"""


def get(gui, path, **headers):
    connection = HTTPConnection(urlsplit(gui.url).netloc)
    connection.request("GET", path, headers=headers)
    code = connection.getresponse().status
    connection.close()
    return code


def test_only_the_page_itself_is_served(gui):
    origin, port = gui.url.rstrip("/"), urlsplit(gui.url).port
    listening = psutil.Process(gui.process.pid).net_connections()
    assert [tuple(socket.laddr) for socket in listening] == [("127.0.0.1", port)]
    assert get(gui, "/") == get(gui, "/gui/page/main.js", Host=f"localhost:{port}") == 200
    assert get(gui, "/engine", Origin=origin, **UPGRADE) == 101
    assert get(gui, "/../server.rs") == get(gui, "/games/mod.rs") == 404
    assert get(gui, "/engine", **UPGRADE) == 400
    assert get(gui, "/", Host=f"elsewhere.invalid:{port}") == 403
    for foreign in "http://elsewhere.invalid", "http://127.0.0.1", "null":
        assert get(gui, "/engine", Origin=foreign, **UPGRADE) == 403


@pytest.mark.parametrize("host", ["localhost:9000", "127.0.0.1", "[::1]:9000"])
def test_a_forwarded_port_serves_only_its_own_page(gui, host):
    assert get(gui, "/", Host=host) == 200
    assert get(gui, "/engine", Host=host, Origin=f"http://{host}", **UPGRADE) == 101
    assert get(gui, "/engine", Host=host, Origin="http://localhost:9001", **UPGRADE) == 403
    foreign = "localhost.elsewhere.invalid:9000"
    assert get(gui, "/engine", Host=foreign, Origin=f"http://{foreign}", **UPGRADE) == 403


def test_a_page_cannot_open_a_file_or_send_two_commands_as_one(page, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("xqzzy\n")
    setting = f"setoption name Lexicon value {words}"
    refused = [setting, setting.replace(" ", "\t"), f"isready\n{setting}", f"isready\r{setting}"]
    refused += [f"setoption name {name} value {words}" for name in ("TILES", "Weights")]
    refused += ["setoption name Lexicon value french", f"\ufeff{setting}", "", "# no reply"]
    *refusals, check = page.evaluate(EXCHANGE, [*refused, "check xqzzy"])
    assert [reply.split()[:2] for reply in refusals] == [["error", "refused"]] * len(refused)
    assert check == "ok valid no"


def test_messages_of_every_length_get_an_answer(page):
    lines = ["check" + " " * spaces + "cat" for spaces in (117, 118, 70_000, 200_000)]
    short, medium, long, huge = page.evaluate(EXCHANGE, lines)
    assert short == medium == "ok valid yes"
    assert long.startswith("error limit")
    assert not huge.startswith(("ok", "error"))


def test_tabs_have_engines_of_their_own_that_end_with_them(gui, open_tab):
    first, second = open_tab(gui), open_tab(gui)
    start_scramble(first, **CLASSIC)
    start_scramble(second, **CLASSIC)
    play_rap(first)
    wait_until(lambda: len(gui.engines()) == 2)
    first.close()
    wait_until(lambda: len(gui.engines()) == 1)
    expect(second.locator(".square.tile")).to_have_count(0)
    play_rap(second)


def test_a_dead_engine_is_reported_and_the_game_resumes(gui, page):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    wait_until(lambda: len(gui.engines()) == 1)
    gui.engines().pop().kill()
    expect(page.get_by_role("alert")).to_contain_text("The engine ended")
    button(page, "Restart the engine").click()
    expect(page.get_by_role("alert")).to_be_hidden()
    wait_until(lambda: len(gui.engines()) == 1)
    button(page, "Hint").click()
    expect(status(page)).to_contain_text("scores")
    expect(page.locator("#moves b")).to_have_text(["RAP", "ANTICAR"])


def test_a_lost_engine_stays_reported_when_another_banner_is_dismissed(gui, boggle):
    start_round(boggle)
    boggle.keyboard.type("local\n")
    expect(status(boggle)).to_contain_text("LOCAL scores")
    button(boggle, "Protocol").click()
    boggle.locator("#console-line").fill("isready")
    boggle.keyboard.press("Enter")
    expect(boggle.locator("#traffic")).to_contain_text("readyok")
    for engine in gui.engines():
        engine.kill()
    button(boggle, "Dismiss").click()
    expect(boggle.get_by_role("alert")).to_contain_text("Your game is safe")
    boggle.keyboard.type("queen")
    expect(boggle.locator("#word")).to_have_value("")
    button(boggle, "Restart the engine").click()
    expect(boggle.get_by_role("alert")).to_be_hidden()
    boggle.keyboard.type("queen\n")
    expect(boggle.locator(".found label")).to_have_text(["QUEEN2", "LOCAL2"])


# Playwright has no event for a socket in Firefox.
COUNT_SOCKETS = """() => {
    window.closedSockets = 0;
    WebSocket = class extends WebSocket {
        constructor(url) { super(url).addEventListener("close", () => closedSockets++); }
    };
}"""


def test_stopping_the_server_ends_its_engines_and_tells_the_page(gui, page):
    start_scramble(page, **CLASSIC)
    wait_until(lambda: len(gui.engines()) == 1)
    (engine,) = gui.engines()
    gui.process.terminate()
    assert gui.process.wait() == 0
    wait_until(lambda: not engine.is_running() or engine.status() == psutil.STATUS_ZOMBIE)
    expect(page.get_by_role("alert")).to_contain_text("connection to tilewright gui is lost")
    page.evaluate(COUNT_SOCKETS)
    for tries in 1, 2:  # a restart that fails leaves its button free
        button(page, "Restart the engine").click()
        wait_until(lambda tries=tries: page.evaluate("closedSockets") == tries)
        expect(page.locator("[aria-busy]")).to_have_count(0)
        expect(page.locator("#alert")).to_be_hidden()


@pytest.mark.parametrize("fault", ["engine", "lexicon", "port"])
def test_a_bad_flag_is_explained(gui, engine_path, tmp_path, fault):
    value = str(urlsplit(gui.url).port) if fault == "port" else tmp_path / "missing"
    flags = ["--no-browser", f"--{fault}", value]
    run = subprocess.run([engine_path, "gui", *flags], capture_output=True)
    assert (run.returncode, run.stdout) == (1, b"")
    assert str(value).encode()[-20:] in run.stderr
