// `startEngine`: the typed client, on an engine in a worker.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CommandError, EngineGoneError, startEngine } from "tilewright";

async function started(context) {
  const engine = await startEngine();
  context.after(() => engine.close());
  return engine;
}

test("a game of Scramble", async (context) => {
  const engine = await started(context);
  assert.deepEqual(await engine.newScramble({ deal: "classic", seed: 0, wrap: false }), { seed: 0n });
  assert.equal(await engine.tryMove("B2 d rap"), 3);
  assert.equal(await engine.play("B2 d rap"), 3);
  const anticar = { text: "C2 a ANTICAR", points: 7 };
  assert.deepEqual(await engine.moves(1), [anticar]);
  assert.deepEqual(await engine.genmove({ level: "greedy" }), anticar);
  const state = await engine.state(1);
  assert.deepEqual([state.board[2], state.racks[1], state.scores], [".ANTICAR..", "???????", [3, 7]]);
  assert.deepEqual([state.turn, state.bag, state.isOver, state.winner], [1, 75, false, undefined]);
  assert.deepEqual((await engine.tiles())[25], { letter: "Z", count: 1, value: 10, unseen: 1 });
  assert.equal((await engine.record()).at(-1), "play C2 a ANTICAR");
  assert.match(await engine.show(), /A +N +T/);

  const shares = await engine.divide(1);
  assert.deepEqual(shares[0], { ...(await engine.moves(1))[0], nodes: 1 });
  assert.equal(shares.length, await engine.perft(1));
  assert.deepEqual(await engine.goto(1), { ply: 1, plies: 2 });
  const infos = [];
  await engine.go({ nodes: 100, searchmoves: ["pass", anticar] }, (info) => infos.push(info));
  assert.deepEqual(infos.at(-1).move, anticar);
  await engine.goto("end");

  await engine.pass();
  assert.equal(await engine.play({ text: "pass", points: 0 }), 0);
  assert.equal((await engine.state()).winner, 2);
  const seen = [];
  const { moves, summaries } = await engine.review({ nodes: 200 }, (move) => seen.push(move));
  assert.deepEqual(moves, seen);
  assert.deepEqual([moves.length, moves[1].ply, moves[1].player, moves[1].played.move], [4, 2, 2, anticar]);
  assert.ok(moves[2].played.win < moves[2].best.win && moves[2].best.move.points > 0);
  assert.equal(summaries[0].verdicts[moves[2].verdict] > 0 && summaries[0].moves, 2);
  await engine.undo();
  await engine.position(state);
  assert.deepEqual((await engine.state(1)).position, state.position);
});

test("a round of Boggle, and words", async (context) => {
  const engine = await started(context);
  const seed = 2n ** 64n - 1n;
  assert.deepEqual(await engine.newBoggle({ seed }), { seed, tray: "ORNE/GBEW/INEE/ATIH" });
  await engine.newBoggle({ tray: "QE/UE", minlength: 5 });
  const path = [
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 2],
  ].map(([row, column]) => ({ row, column }));
  assert.deepEqual(await engine.boggleSolve(), [{ text: "QUEUE", points: 2, path }]);
  assert.deepEqual(await engine.bogglePath("queue"), path);
  assert.match(await engine.boggleDraw("queue"), /Q - E/);
  assert.deepEqual(await engine.boggleScore({ tray: "TE/AR" }), { words: 16, points: 16 });
  await engine.newBoggle({ tray: "QE/UE", minlength: 5, players: 2 });
  assert.equal(await engine.play("queue", { player: 2, path }), 2);
  assert.deepEqual(await engine.missedWords(), [
    { text: "QUEUE", points: 2, path, player: 1, isCommon: true },
  ]);
  await engine.pass(1);
  await engine.play(await engine.go({ player: 2 }), { player: 2 });
  const { game, found, scores, isOver } = await engine.state();
  assert.deepEqual(found, [{ text: "QUEUE", points: 2, player: 2, isShared: false }]);
  assert.deepEqual([game, scores[1], isOver], ["boggle", { player: 2, score: 2 }, true]);

  const better = [];
  const best = await engine.boggleOptimize({ size: "2x2", nodes: 500 }, (tray) => better.push(tray));
  assert.deepEqual(better.at(-1), best);
  assert.deepEqual(await engine.words({ anagram: "aerst", limit: 2 }), ["ARETS", "ASTER"]);

  engine.addFile("mine", new TextEncoder().encode("zzz\tsleep\nqat\nad hoc\n").buffer);
  assert.equal((await engine.setOption("Lexicon", "mine")).length, 1);
  assert.deepEqual([await engine.check("zzz"), await engine.check("tea")], [true, false]);
  assert.deepEqual(await engine.define("zzz"), ["sleep"]);
  assert.deepEqual(await engine.words({ probability: true, limit: 1 }), ["QAT"]);
});

test("in Boggle the text pass is a word, and the move is a pass", async (context) => {
  const engine = await started(context);
  await engine.newBoggle({ tray: "PA/SS", minlength: 4 });
  assert.deepEqual([await engine.tryMove("pass"), await engine.play("pass")], [1, 1]);
  assert.equal((await engine.state()).isOver, false);
  await engine.undo();
  const pass = { text: "pass", points: 0 };
  assert.deepEqual([await engine.tryMove(pass), await engine.play(pass)], [0, 0]);
  assert.equal((await engine.state()).isOver, true);
});

test("the engine describes itself, its words and its commands", async (context) => {
  const engine = await started(context);
  const { id, options } = await engine.identify();
  assert.deepEqual([id.protocol, options.Threads.type, options.Level.default], ["1", "spin", "best"]);
  assert.ok(options.Level.choices.includes("greedy"));
  assert.deepEqual(await engine.lexicon(), { words: 254_256, skipped: 0, knowsCommonness: true });
  assert.match(await engine.help("perft"), /DEPTH/);
  await engine.quit();
  await assert.rejects(engine.isReady(), EngineGoneError);
});

test("a search reports, lets isready by, and is stopped", async (context) => {
  const engine = await started(context);
  await engine.newScramble({ start: "A1" });
  let search;
  const info = await new Promise((resolve) => {
    search = engine.go({ infinite: true }, resolve);
  });
  assert.ok(info.rank === 1 && info.win > 0 && info.win < 1 && info.nodes > 0);
  assert.equal(await Promise.race([search, engine.isReady().then(() => "ready")]), "ready");
  engine.stop();
  assert.match((await search).text, /^A1 /);
});

test("stop cuts short every earlier search, and no later one", async (context) => {
  const engine = await started(context);
  await engine.newScramble({ start: "A1" });
  const earlier = [engine.send("go movetime 600000"), engine.send("perft 30")];
  engine.stop();
  const later = engine.perft(2);
  const [go, perft] = await Promise.all(earlier);
  assert.match(go.at(-1), /^bestmove /);
  assert.match(perft[0], /^error stopped /);
  assert.ok((await later) > 10_000);
});

test("an infinite search with nothing to do still waits for a command", async (context) => {
  const engine = await started(context);
  await engine.newScramble({ start: "A1" });
  const order = [];
  const search = engine.go({ infinite: true, level: "greedy" }).then(() => order.push("go"));
  for (const _ of [1, 2]) await engine.isReady().then(() => order.push("ready"));
  await Promise.all([search, engine.check("tea").then(() => order.push("check"))]);
  assert.deepEqual(order, ["ready", "ready", "go", "check"]);
});

test("errors", async (context) => {
  const engine = await started(context);
  await assert.rejects(
    engine.go({ infinite: true }),
    (error) => error instanceof CommandError && error.code === "no-game",
  );
  await assert.rejects(engine.check("tea\nquit"), TypeError);
  await engine.newScramble();
  const search = engine.go({ infinite: true });
  engine.close();
  await assert.rejects(search, EngineGoneError);
  await assert.rejects(engine.isReady(), EngineGoneError);

  const other = await started(context);
  const [quit, tooLate] = [other.send("quit"), other.send("isready")];
  assert.deepEqual(await quit, ["ok"]);
  await assert.rejects(tooLate, /has quit/);
});

test("an idle engine lets the program end", () => {
  const program =
    'const { startEngine } = await import("tilewright"); console.log(await (await startEngine()).check("tea"))';
  assert.equal(String(execFileSync(process.execPath, ["--input-type=module", "-e", program])), "true\n");
});

test("tables and their seats", async (context) => {
  const engine = await started(context);
  const [first, second] = [engine.table("first"), engine.table("second")];
  await Promise.all([first.newScramble({ start: "A1", seed: 0, clock: "5:00" }), second.newCrossword()]);
  assert.deepEqual(await engine.tables(), ["first", "second"]);
  await assert.rejects(first.seat(2).pass(), { code: "not-your-turn" });
  assert.match((await first.seat(1).send("moves 1"))[0], /^error forbidden /);
  await assert.rejects(first.seat(1).send("pass\nquit"), TypeError);
  assert.throws(() => engine.table("a quit"), TypeError);
  assert.equal(await first.seat(1).play("A1 a daisy"), 5);
  await first.seat(1).resign();
  const state = await first.seat(2).state();
  assert.deepEqual(
    [state.racks[0], state.winner, state.reason, state.left.length],
    ["???????", 2, "resign", 2],
  );

  const search = second.go({ movetime: 1e9 });
  second.stop();
  assert.ok((await search).text);
  await second.close();
  assert.deepEqual(await engine.tables(), ["first"]);
});
