// A stored game names its files, so a name keeps its contents, and an edited file gets a name of its own.

import { openedFile, recallFiles } from "../storage/files.js";
import { fileName, numbered } from "./names.js";
import { initial } from "./setup.js";

/** @import { OpenedFile } from "../storage/files.js" */
/** @import { OptionName } from "./names.js" */

/** @type {(one: OpenedFile, other: OpenedFile) => Promise<boolean>} */
async function areAlike(one, other) {
  for (const { name, blob } of one.parts) {
    const twin = other.parts.find((part) => part.name === name)?.blob;
    if (twin?.size !== blob.size) return false;
    if (indexedDB.cmp(await twin.arrayBuffer(), await blob.arrayBuffer()) !== 0) return false;
  }
  return one.parts.length === other.parts.length;
}

/**
 * The file under the first name that is free, or that has these contents already.
 * @param {OpenedFile} file
 */
export async function underOwnName({ option, name, parts }) {
  await recallFiles();
  const commandLines = fileName(initial[/** @type {OptionName} */ (option)] ?? "");
  for (let version = 1; ; version++) {
    const renamed = {
      option,
      name: numbered(name, version),
      parts: parts.map((part) => ({ ...part, name: numbered(part.name, version) })),
    };
    const known = openedFile(option, renamed.name);
    if (known ? await areAlike(known, renamed) : renamed.name !== commandLines) return renamed;
  }
}
