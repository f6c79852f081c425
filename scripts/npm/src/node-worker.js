// The worker's script in Node.

import { parentPort } from "node:worker_threads";
import { serve } from "./worker.js";

/** @param {Int32Array} flag */
const isRaised = (flag) => Atomics.load(flag, 0) !== 0;

parentPort?.on(
  "message",
  serve((notice) => parentPort?.postMessage(notice), isRaised),
);
