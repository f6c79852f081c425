// Builds the GUI as static files on the WebAssembly engine: node scripts/npm/site.js FOLDER

import { cpSync, existsSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CLIENT, copySources, PAGE } from "./sources.js";

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);

/** @param {string} folder */
const mayWriteTo = (folder) =>
  !existsSync(folder) ||
  existsSync(join(folder, "engine", "tilewright.wasm")) ||
  (statSync(folder).isDirectory() && readdirSync(folder).every((name) => name.startsWith(".")));

const [folder, ...others] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || others.length > 0) {
  console.error("usage: node scripts/npm/site.js FOLDER");
  process.exit(2);
}
if (!mayWriteTo(folder)) {
  console.error(`${folder} holds something other than an earlier build; name another folder`);
  process.exit(1);
}

await import("./build.js");
cpSync(here("src"), join(folder, "engine"), {
  recursive: true,
  filter: (path) => !/^node[.-]/.test(basename(path)),
});
for (const pattern of [CLIENT, PAGE]) copySources(pattern, folder);
renameSync(join(folder, "gui/page/index.html"), join(folder, "index.html"));
writeFileSync(join(folder, "gui/page/transport.js"), 'export { connect } from "../../engine/web.js";\n');
for (const licence of ["LICENSE", "COPYRIGHT"]) cpSync(here(licence), join(folder, licence));
console.log(`The page is in ${folder}. Any web server can host it.`);
