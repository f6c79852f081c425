// Measures the built package beside a native engine: node scripts/npm/bench.js target/release/tilewright

import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { startEngine } from "./src/node.js";

/** @typedef {(line: string) => Promise<unknown>} Send */

const ROUNDS = 5;
const WORKLOADS = {
  "best, 20,000 nodes": ["newgame start A1 seed 1", "go nodes 20000"],
  "perft 3": ["newgame start A1 seed 1", "perft 3"],
  "boggle-optimize, 20,000 trays": ["isready", "boggle-optimize nodes 20000"],
};

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** @param {string} program */
function startNative(program) {
  const child = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @type {Send} */
  const send = async (line) => {
    child.stdin.write(`${line}\n`);
    while (!/^(ok|readyok|bestmove)/.test((await lines.next()).value ?? "ok"));
  };
  return { send, close: () => child.stdin.end() };
}

/** @type {(engine: { send: Send }, workload: string[]) => Promise<number>} */
async function time(engine, [setUp, work]) {
  await engine.send(setUp);
  const began = performance.now();
  await engine.send(work);
  return performance.now() - began;
}

const folder = new URL("src/", import.meta.url);
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => name.includes("."))
  .map((name) => readFileSync(new URL(name, folder)));
for (const [name, pack] of Object.entries({ gzip: gzipSync, brotli: brotliCompressSync })) {
  console.log(`download, ${name}: ${files.reduce((sum, file) => sum + pack(file).length, 0)} bytes`);
}

for (const level of ["static", "best"]) {
  const program = `const began = performance.now();
    const engine = await (await import("${new URL("node.js", folder)}")).startEngine();
    await engine.newScramble({ start: "A1" });
    await engine.genmove({ level: "${level}" });
    console.log(performance.now() - began);`;
  const run = () => Number(execFileSync(process.execPath, ["--input-type=module", "-e", program]));
  console.log(`first move, ${level}: ${median(Array.from({ length: ROUNDS }, run)).toFixed(0)} ms`);
}

const [native, wasm] = [startNative(process.argv[2]), await startEngine()];
for (const [name, workload] of Object.entries(WORKLOADS)) {
  const ratios = [];
  for (let round = 0; round <= ROUNDS; round++) {
    ratios.push((await time(native, workload)) / (await time(wasm, workload)));
  }
  // The first round builds the indexes.
  console.log(`${name}: ${(100 * median(ratios.slice(1))).toFixed(0)}% of native speed`);
}
native.close();
