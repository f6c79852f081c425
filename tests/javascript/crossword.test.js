// Crossword through the typed client.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startEngine } from "tilewright";

const BAG = "DINNVWYADEEGIL";
const ENDGAME =
  "13JO/9R2GOO/3CITRINES1L1H/9T1VAN1/7Q1I2U2/6hAIRLOCKS/1P5I1A2O1T/1REBUILD1N1UM1A/DEFY5T1NA1G/1E3PHT3I1WE/1M2ZEE4OFAY/VIROID5NOW1/1E2G7B2/1S2STANDEE4/15 ER?AAUL/EX 416/427 0";

async function started(context, keys) {
  const engine = await startEngine();
  context.after(() => engine.close());
  await engine.newCrossword(keys);
  return engine;
}

test("a game comes back as values, by seat", async (context) => {
  const engine = await started(context, { bag: `${BAG}?EJOSLO`, players: 3 });
  assert.equal(await engine.play("8D WINDY"), 32);
  const { game, turn, racks, scores, board, bag, cgp } = await engine.state(2);
  assert.deepEqual([game, turn, racks, scores], ["crossword", 2, ["", "ADEEGIL", ""], [32, 0, 0]]);
  assert.deepEqual([board[7], bag, cgp.split(" ")[2]], ["...WINDY.......", 74, "0/0/32"]);
  assert.deepEqual([await engine.go({ level: "greedy" })], await engine.moves(1));
  await engine.exchange("DG");
  assert.equal((await engine.state()).zeros, 1);
  assert.equal(await engine.play("D8 WEb"), 5);
});

test("a position is played out, and the last racks count", async (context) => {
  const engine = await started(context);
  assert.match((await engine.positionCgp(`${ENDGAME} lex CSW21;`))[0], /lex/);
  await engine.play("A11 AVAiL");
  await engine.play("15I EX");
  const { winner, scores, reason } = await engine.state();
  assert.deepEqual([winner, scores, reason], [2, [444, 454], "out"]);
  const { moves } = await engine.review({ nodes: 100 });
  assert.deepEqual(moves[0].played.move, { text: "A11 AVAiL", points: 28 });
});

test("a challenge, and a game that is followed from elsewhere", async (context) => {
  const engine = await started(context, { challenge: "5pt", bag: BAG });
  await engine.tag("player1", "ann Ann Example");
  await engine.play("8H DINNV");
  assert.equal(await engine.challenge(), true);
  await engine.rack("QUIZ");
  await engine.play("8H QUIZ");
  await engine.note("A Good start");
  await engine.verdict(false, 10);
  await engine.penalty(20, 1);
  assert.deepEqual((await engine.state()).scores, [-20, 54]);
  const record = await engine.record();
  assert.ok(record.includes("tag player1 ann Ann Example") && record.includes("note A Good start"));
});

test("a GCG file is read and written", async (context) => {
  const engine = await started(context);
  const gcg = "#player1 zoe Zoë\n#player2 bo Bo\n>zoe: DINNVWY 8D WINDY +32 32\n";
  assert.deepEqual(await engine.readGcg(Buffer.from(gcg, "latin1")), []);
  assert.deepEqual((await engine.state()).scores, [32, 0]);
  assert.ok((await engine.writeGcg()).endsWith(gcg));
});

test("a word of blanks is not taken for a key", async (context) => {
  const engine = await started(context);
  const infos = [];
  engine.send = async (_, onData) => {
    onData("info multipv 1 move 8H win points 0 spread 100 win 600 nodes 5");
    return ["bestmove exchange QV"];
  };
  assert.deepEqual(await engine.go({}, (info) => infos.push(info)), { text: "exchange QV", points: 0 });
  assert.deepEqual([infos[0].move.text, infos[0].win], ["8H win", 0.6]);
});
