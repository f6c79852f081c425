// The two files that a browser loads beside the package's modules. `embed.js` writes a twin that holds both.

/** @returns {Promise<BufferSource>} */
export async function readWasm() {
  const response = await fetch(new URL("./tilewright.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response.arrayBuffer();
}

export const startWorker = () => new Worker(new URL("./web-worker.js", import.meta.url), { type: "module" });
