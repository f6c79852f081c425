// The package in a browser.

import { readWasm, startWorker } from "./assets.js";
import { entryPoints } from "./entry-points.js";

export * from "./public.js";

export const { connect, connectSiu, createSession, startEngine } = entryPoints({
  // `compileStreaming` would need the server to know the file's type.
  compile: async () => WebAssembly.compile(await readWasm()),

  startThread(onNotice) {
    const worker = startWorker();
    worker.onmessage = ({ data }) => onNotice(data);
    worker.onerror = ({ message }) =>
      onNotice({ kind: "crashed", reason: message || "the engine's worker cannot be loaded" });
    return { post: (order) => worker.postMessage(order), end: () => worker.terminate() };
  },

  // A busy worker gets no messages, and shared memory needs special HTTP headers. But the worker
  // can see whether a blob's URL still works, so revoking one raises the flag.
  createFlag() {
    const handle = URL.createObjectURL(new Blob());
    return { handle, raise: () => URL.revokeObjectURL(handle) };
  },
});
