// The package as a WGI program on stdin and stdout, so that `tilewright transcript` can run it.

import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { connect } from "tilewright";

const engine = connect({
  onLines: (lines) => console.log(lines.join("\n")),
  onClose: (reason) => console.error(reason),
});
for await (const line of createInterface({ input: process.stdin })) {
  const [, path = ""] = line.match(/^setoption name \w+ value ([^#]+\.\w+)/i) ?? [];
  for (const name of new Set([path, path.replace(/\.dic$/, ".aff")])) {
    if (existsSync(name)) engine.addFile(name, readFileSync(name));
  }
  engine.send(line);
}
