// Writes the package again as `embedded/`, with its worker and its `.wasm` inside the scripts.
// That is for bundlers that move a module but not the files that it names by `new URL`.

import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const worker = await build({ entryPoints: [here("src/web-worker.js")], bundle: true, write: false });
const assets = `
  export const readWasm = async () => (await import("./tilewright.wasm")).default;
  let url;
  export function startWorker() {
    url ??= URL.createObjectURL(new Blob([${JSON.stringify(worker.outputFiles[0].text)}], { type: "text/javascript" }));
    return new Worker(url);
  }`;

rmSync(here("embedded"), { recursive: true, force: true });
await build({
  entryPoints: [here("src/web.js"), here("src/siu-worker.js")],
  outdir: here("embedded"),
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  loader: { ".wasm": "binary" },
  plugins: [
    {
      name: "assets",
      setup: ({ onLoad }) => onLoad({ filter: /src[\\/]assets\.js$/ }, () => ({ contents: assets })),
    },
  ],
});
