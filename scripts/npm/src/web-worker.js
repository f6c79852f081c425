// The worker's script in a browser.

import { serve } from "./worker.js";

/** A look costs about a millisecond, which the search loses. */
const LOOK_INTERVAL_MS = 25;

let nextLook = 0;
let raised = "";

/** @param {string} flag a blob's URL, which web.js revokes */
function isRaised(flag) {
  if (flag !== raised && performance.now() >= nextLook) {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", flag, false);
      request.send();
    } catch {
      raised = flag;
    }
    nextLook = performance.now() + LOOK_INTERVAL_MS;
  }
  return flag === raised;
}

const obey = serve((notice) => postMessage(notice), isRaised);
addEventListener("message", ({ data }) => {
  nextLook = performance.now() + LOOK_INTERVAL_MS;
  obey(data);
});
