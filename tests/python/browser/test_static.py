"""The page as static files on the WebAssembly engine, from a server that sets no headers."""

import functools
import http.server
import subprocess
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from . import CLASSIC, play_rap, skip_pauses, start_scramble

pytestmark = pytest.mark.wasm


@pytest.fixture(scope="module")
def site(scripts, tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    subprocess.run(["node", scripts / "npm" / "site.js", root / "some" / "path"], check=True)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=root)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield SimpleNamespace(origin=f"http://127.0.0.1:{server.server_port}", folder=root)
        server.shutdown()


@pytest.fixture
def page(site, open_tab):
    return open_tab(SimpleNamespace(url=f"{site.origin}/"), "some/path/")


def test_a_game_is_played_with_no_server_process(page):
    skip_pauses(page)
    start_scramble(page, **CLASSIC)
    play_rap(page)
    expect(page.locator("#board")).to_be_visible()


def test_a_search_in_a_worker_reports_and_is_stopped_without_shared_memory(page):
    outcome = page.evaluate("""async () => {
        const engine = await (await import("./engine/web.js")).startEngine();
        await engine.newScramble({ start: "A1" });
        const searches = [];
        for (const limits of [{ infinite: true }, { movetime: 600000 }]) {
            const move = await engine.go(limits, (info) => info.nodes > 1000 && engine.stop());
            searches.push(move.text.slice(0, 2));
        }
        const perft = engine.perft(30).catch((error) => error.code);
        setTimeout(() => engine.stop(), 100);
        const stopped = await perft;
        engine.addFile("mine", new TextEncoder().encode("zzz\\nqat\\n"));
        await engine.setOption("Lexicon", "mine");
        return [crossOriginIsolated, searches, stopped, await engine.perft(2) > 10000,
            await engine.words()];
    }""")
    assert outcome == [False, ["A1", "A1"], "stopped", True, ["QAT", "ZZZ"]]


def test_the_build_replaces_nothing_but_an_earlier_build(scripts, site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    build = ["node", scripts / "npm" / "site.js"]
    refusal = subprocess.run([*build, tmp_path], capture_output=True, text=True, check=False)
    assert refusal.returncode == 1 and "name another folder" in refusal.stderr
    assert (tmp_path / "index.html").read_text() == "mine"
    subprocess.run([*build, site.folder / "some" / "path"], check=True)
    assert "Kevin Atkinson" in (site.folder / "some" / "path" / "COPYRIGHT").read_text()
