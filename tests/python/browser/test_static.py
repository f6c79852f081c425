"""The page as static files on the WebAssembly engine, from a server that sets no headers."""

import functools
import http.server
import subprocess
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from . import (
    CLASSIC,
    button,
    in_chromium_only,
    play_rap,
    resume,
    skip_pauses,
    start_scramble,
    status,
    test_languages,
)

pytestmark = pytest.mark.wasm


@pytest.fixture(scope="session")
def site(scripts, tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    folder = root / "some" / "path"
    subprocess.run(["node", scripts / "npm" / "site.js", folder], check=True)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=root)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.server_port}"
        yield SimpleNamespace(url=f"http://{address}/some/path/", address=address, folder=folder)
        server.shutdown()


@pytest.fixture
def gui(site):
    return site


# The served page's own tests of opened files, hints and reloading.
test_hunspell = (
    test_languages.test_a_hunspell_list_opens_with_its_affixes_and_a_game_saved_without_them_loads
)
test_long_tiles = test_languages.test_tiles_of_several_letters_are_typed_plainly_and_fill_one_square


def test_a_game_is_played_with_no_server_process(page):
    skip_pauses(page)
    start_scramble(page, **CLASSIC)
    play_rap(page)


def test_crossword_is_played_and_a_link_opens_under_the_sites_path(gui, open_tab):
    page = open_tab(gui, "#crossword")
    resume(page, "# seats you static\nnewgame crossword bag DINNVWY")
    page.keyboard.type("windy\n")
    expect(status(page)).to_contain_text("Your turn")
    button(page, "Share").click()
    link = page.locator("#share-link").input_value()
    assert link.startswith(f"{gui.url}#crossword?")
    other = open_tab(gui, link.removeprefix(gui.url))
    expect(other.locator("#board .tile")).to_have_text(
        page.locator("#board .tile").all_text_contents()
    )


def test_the_page_says_that_it_waits_for_the_engine(page):
    downloads = []
    page.route("**/*.wasm", lambda route: downloads.append(route))
    with page.expect_request("**/*.wasm"):
        page.reload()
    expect(status(page)).to_have_text("Loading the engine…")
    downloads[0].continue_()
    expect(button(page, "Start game")).to_be_visible()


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


@in_chromium_only  # under WebDriver, Firefox now and then hangs as a worker starts another
def test_a_web_worker_speaks_siu_and_hears_stop(page, site):
    lines = page.evaluate(
        """(script) => new Promise((resolve, reject) => {
            const [engine, lines] = [new Worker(script, { type: "module" }), []];
            engine.onerror = reject;
            engine.onmessage = ({ data }) => {
                lines.push(data);
                if (data.startsWith("info sim")) engine.postMessage("stop");
                if (data.startsWith("bestmove")) resolve(lines);
            };
            engine.postMessage({ name: "MINE1.txt", contents: "dinnvwy" });
            const board = Array(15).fill(15).join("/");
            engine.postMessage(`position cgp ${board} DINNVWY/ 0/0 0 lex MINE1;\\ngo infinite`);
        })""",
        f"{site.url}engine/siu-worker.js",
    )
    assert lines[0].endswith(" lexicon=MINE1")
    assert lines[-1].endswith(".DINNVWY")


def test_the_build_replaces_nothing_but_an_earlier_build(scripts, site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    build = ["node", scripts / "npm" / "site.js"]
    refusal = subprocess.run([*build, tmp_path], capture_output=True, text=True, check=False)
    assert refusal.returncode == 1 and "name another folder" in refusal.stderr
    assert (tmp_path / "index.html").read_text() == "mine"
    subprocess.run([*build, site.folder], check=True)
    assert "Kevin Atkinson" in (site.folder / "COPYRIGHT").read_text()
