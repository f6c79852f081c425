// The package as a WGI program on stdin and stdout, so that `tilewright transcript` can run it.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { connect } from "tilewright";

const engine = connect({
  onLines: (lines) => console.log(lines.join("\n")),
  onClose: (reason) => console.error(reason),
});
for await (const line of createInterface({ input: process.stdin })) {
  const [, path] = line.match(/^setoption name (?:Lexicon|Tiles|Dice|Weights) value (.+\.\w+)$/i) ?? [];
  try {
    if (path) engine.addFile(path, readFileSync(path));
  } catch {
    // The engine then says that there is no such file.
  }
  engine.send(line);
}
