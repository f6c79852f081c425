// The client's and the page's sources are in the program's crate, since a cargo package cannot reach outside its folder.

import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../../src/program", import.meta.url));

export const CLIENT = /^(client\/.*|games\/clients|games\/[^/]+\/client)\.js$/;
export const PAGE = /^(gui\/page\/.*|games\/pages|games\/[^/]+\/page\/.*)\.(js|html|css|svg)$/;

/**
 * Copies the program's files whose paths match, to the same paths in `folder`.
 * @type {(pattern: RegExp, folder: string) => void}
 */
export function copySources(pattern, folder) {
  for (const path of readdirSync(PROGRAM, { recursive: true, encoding: "utf8" })) {
    if (pattern.test(path.replaceAll("\\", "/"))) cpSync(join(PROGRAM, path), join(folder, path));
  }
}
