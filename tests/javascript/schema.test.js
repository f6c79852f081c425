// The typed client against the table of commands, which the native engine in $TILEWRIGHT prints.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { startEngine } from "tilewright";

/** These take any line, or none, so they are no call for a command. */
const UNTYPED = ["constructor", "send", "ask", "list", "addFile", "close", "table"];
const ARGUMENTS = { position: { board: [], racks: [] } };

function methodsOf(object) {
  if (object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...methodsOf(Object.getPrototypeOf(object))];
}

test("each command of the table has a call", async (context) => {
  const engine = await startEngine();
  context.after(() => engine.close());
  const names = methodsOf(engine).filter((name) => !UNTYPED.includes(name));
  const sent = new Set();
  engine.send = async (line) => {
    sent.add(line.replace(/^@a /, "").split(" ")[0]);
    return ["error stopped"];
  };
  await Promise.allSettled(names.map((name) => engine[name](ARGUMENTS[name] ?? "")));
  await engine
    .table("a")
    .close()
    .catch(() => {});

  const { commands } = JSON.parse(execFileSync(process.env.TILEWRIGHT, ["schema"]));
  assert.deepEqual(sent, new Set(commands.map(({ name }) => name)));
});
