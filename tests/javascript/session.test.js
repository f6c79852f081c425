// `createSession`: the engine on the caller's thread.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { createSession } from "tilewright";

test("the package has the engine's version, and the word list's notice", async () => {
  const inPackage = (name) => readFileSync(`node_modules/tilewright/${name}`, "utf8");
  const { version } = JSON.parse(inPackage("package.json"));
  assert.equal((await createSession()).send("wgi")[0], `id name Tilewright ${version}`);
  assert.match(inPackage("COPYRIGHT"), /Kevin Atkinson/);
  assert.match(inPackage("LICENSE"), /MIT/);
});

test("sessions share nothing", async () => {
  const [one, other] = [await createSession(), await createSession()];
  assert.deepEqual(one.send("newgame deal classic seed 0\r\n"), ["ok seed 0"]);
  assert.deepEqual(one.send("play B2 d rap"), ["ok points 3"]);
  assert.match(other.send("state")[0], /^error no-game /);
  assert.notDeepEqual(one.send("newgame seed random"), other.send("newgame seed random"));
});

test("words and tiles are given as bytes or text", async () => {
  const session = await createSession();
  session.addFile("tiles", "letter count value\nA 20 1\nÑ 20 5\nO 20 1\n");
  session.addFile("año.gz", gzipSync("año\r\noña\r\n"));
  assert.deepEqual(session.send("setoption name Tiles value tiles").at(-1), "ok tiles 60");
  assert.deepEqual(session.send("setoption name Lexicon value año.gz"), ["ok words 2 skipped 0"]);
  assert.deepEqual(session.send("check Año"), ["ok valid yes"]);
  assert.match(session.send("setoption name Lexicon value absent")[0], /^error file /);
});

test("bad input is refused, and the session goes on", async () => {
  const session = await createSession();
  assert.throws(() => session.send("check a\nnewgame"), TypeError);
  assert.throws(() => session.send(5), TypeError);
  assert.throws(() => session.addFile("a", [1, 2]), TypeError);
  assert.throws(() => session.addFile("a", new ArrayBuffer((256 << 20) + 1)), RangeError);
  assert.match(session.send("x".repeat(70_000))[0], /^error limit /);
  assert.match(session.send("\ud800\0")[0], /^error unknown-command /);
  assert.deepEqual(session.send("# a note"), []);
  assert.deepEqual(session.send("isready"), ["readyok"]);
});

test("a watcher sees a search and ends it, even by throwing", async () => {
  const session = await createSession();
  session.send("newgame start A1");
  const seen = [];
  const watcher = { onLines: (lines) => seen.push(...lines), shouldStop: () => seen.length > 0 };
  assert.deepEqual(session.send("go infinite", watcher), seen);
  assert.ok(seen.length >= 3 && seen.at(-1).startsWith("bestmove "), seen);

  const reenter = { onLines: () => session.send("isready"), shouldStop: () => false };
  assert.throws(() => session.send("go infinite", reenter), /its own watcher/);
  assert.match(session.send("go infinite").at(-1), /^bestmove /);
  assert.match(session.send("go movetime 30").at(-2), / time \d+ nps \d+/);
});
