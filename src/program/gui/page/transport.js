// The page's only way to an engine: here, a WebSocket to `tilewright gui`.
// The static page has another file in this one's place, which starts a Web Worker.

import { checkedFile } from "../../client/input.js";

/** @type {import("../../client/client.js").Connect} */
export function connect({ onLines, onClose }) {
  const socket = new WebSocket(`ws://${location.host}/engine`);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  socket.onmessage = ({ data }) => onLines(data.split("\n"));
  socket.onclose = ({ reason }) => onClose(reason || "the connection to tilewright gui is lost");
  return {
    send: (line) => opened.then(() => socket.send(line)),
    addFile: (name, bytes) =>
      opened.then(() => socket.send(new Blob([name, "\n", checkedFile(name, bytes)]))),
    close() {
      socket.onclose = null;
      socket.close();
    },
  };
}
