"""The npm package, installed from its tarball and used through bundlers that have no settings."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.bundlers

BUNDLERS = ["vite@7", "esbuild", "webpack@5", "webpack-cli@6"]
PAGE = '<!doctype html><output></output><script type="module" src="./main.js"></script>'
PROGRAM = """
import { createSession, startEngine } from "tilewright";
import manifest from "tilewright/package.json";

const engine = await startEngine();
await engine.newScramble({ deal: "classic", seed: 0 });
await engine.play("B2 d RAP");
const stopped = await engine.go({ infinite: true }, () => engine.stop());
await engine.newCrossword({ bag: "DINNVWY" });
const windy = await engine.play("8D WINDY");
const [boggle] = (await createSession()).send("boggle-score tray QE/UE minlength 5");

// Under WebDriver, though not by itself, Firefox now and then hangs as a worker starts another.
if (!navigator.userAgent.includes("Firefox")) {
  const siu = new Worker(new URL("./siu.js", import.meta.url), { type: "module" });
  siu.postMessage("siu");
  await new Promise((resolve) => (siu.onmessage = ({ data }) => data === "siuok" && resolve()));
}
const found = [manifest.name, stopped.points > 0, windy, boggle];
document.querySelector("output").textContent = found.join();
"""
VITE = ["node_modules/.bin/vite"]
LOOPBACK = ["--host", "127.0.0.1", "--port", "0"]
STATIC = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0", "--directory"]
ESBUILD = "npx esbuild main.js siu.js --bundle --format=esm --outdir=esbuild; cp index.html esbuild"
WEBPACK = "npx webpack ./main.js --mode development -o webpack; cp index.html webpack"


@pytest.fixture(scope="module")
def project(scripts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    subprocess.run(["npm", "ci", "--silent"], cwd=scripts / "npm", check=True)
    pack = ["npm", "pack", "--silent", "--pack-destination", folder]
    subprocess.run(pack, cwd=scripts / "npm", check=True)
    (folder / "package.json").write_text('{ "type": "module" }')
    (folder / "index.html").write_text(PAGE)
    (folder / "main.js").write_text(PROGRAM)
    (folder / "siu.js").write_text('import "tilewright/siu-worker";')
    install = ["npm", "install", "--silent", "--no-audit", *folder.glob("*.tgz"), *BUNDLERS]
    subprocess.run(install, cwd=folder, check=True)
    return folder


@pytest.mark.parametrize(
    ("build", "serve", "is_embedded"),
    [
        pytest.param("true", [*VITE, *LOOPBACK], True, id="vite-dev"),
        pytest.param("npx vite build", [*STATIC, "dist"], False, id="vite-build"),
        pytest.param(ESBUILD, [*STATIC, "esbuild"], True, id="esbuild"),
        pytest.param(WEBPACK, [*STATIC, "webpack"], False, id="webpack"),
    ],
)
def test_all_three_games_are_played(browser, project, build, serve, is_embedded):
    subprocess.run(["sh", "-ec", build], cwd=project, check=True)
    with subprocess.Popen(serve, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        try:
            plain = (re.sub(r"\x1b\[\d+m", "", line) for line in server.stdout)
            url = next(filter(None, (re.search(r"http://127[\d.:]+", line) for line in plain)))[0]
            page, fetched = browser.new_page(), []
            page.on("request", lambda request: fetched.append(request.url))
            page.goto(url)
            expect(page.locator("output")).to_have_text("tilewright,true,32,ok words 1 points 2")
            assert any(url.endswith(".wasm") for url in fetched) != is_embedded
            page.close()
        finally:
            server.terminate()
