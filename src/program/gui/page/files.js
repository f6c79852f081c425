// Text files, from the player's disk and to it.

import { Refusal } from "./wgi/engine.js";

const LONGEST_FILE_MIB = 16;

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * A byte order mark overrules `encoding`. A FileReader heeds one, and `File.text` does not.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readText(file, encoding = "utf-8") {
  return new Promise((resolve, reject) => {
    if (file.size > LONGEST_FILE_MIB << 20) throw new Refusal("it is too large to be a saved game.");
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("it cannot be read."));
    reader.readAsText(file, encoding);
  });
}
