// The page's only way to an engine: here, a WebSocket to `tilewright gui`.
// The static page has another file in this one's place, which starts a Web Worker.

/**
 * One engine. Calls may be made at once, and take effect in order.
 * @typedef {object} Connection
 * @property {(line: string) => void} send
 * @property {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} addFile lets `setoption` name these bytes
 * @property {() => void} close ends the engine
 */

/**
 * @typedef {object} Listeners
 * @property {(lines: string[]) => void} onLines gets the engine's lines, in order
 * @property {(reason: string) => void} onClose is called if the engine ends other than by `close`
 */

/**
 * @param {Listeners} listeners
 * @returns {Connection}
 */
export function connect({ onLines, onClose }) {
  const socket = new WebSocket(`ws://${location.host}/engine`);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  socket.onmessage = ({ data }) => onLines(data.split("\n"));
  socket.onclose = ({ reason }) => onClose(reason || "the connection to tilewright gui is lost");
  return {
    send: (line) => opened.then(() => socket.send(line)),
    addFile: (name, bytes) => opened.then(() => socket.send(new Blob([name, "\n", bytes]))),
    close() {
      socket.onclose = null;
      socket.close();
    },
  };
}
