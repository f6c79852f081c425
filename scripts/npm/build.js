// Builds the engine for WebAssembly, and puts it with the client and the licences where the package has them.

import { spawnSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CLIENT, copySources } from "./sources.js";

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);

// The same versions of the libraries as the native engine has.
copyFileSync(here("../../Cargo.lock"), here("crate/Cargo.lock"));
const cargo = spawnSync("cargo", ["build", "--release", "--target-dir", "../../../target/wasm"], {
  cwd: here("crate"),
  stdio: ["ignore", "inherit", "inherit"],
});
if (cargo.status !== 0) {
  console.error("The build needs Rust, and: rustup target add wasm32-unknown-unknown");
  process.exit(1);
}
const built = "../../target/wasm/wasm32-unknown-unknown/release/tilewright_wasm.wasm";
copyFileSync(here(built), here("src/tilewright.wasm"));
for (const copy of ["src/client", "src/games"]) rmSync(here(copy), { recursive: true, force: true });
copySources(CLIENT, fileURLToPath(here("src")));
copyFileSync(here("../../LICENSE"), here("LICENSE"));
copyFileSync(here("../../src/core/lexicon/english/COPYRIGHT"), here("COPYRIGHT"));
