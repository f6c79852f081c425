// Files that the player has opened, kept in the browser so that their games can go on another day.

/**
 * `parts` are the file itself and any that are read with it, such as a `.dic`'s `.aff`.
 * @typedef {{ option: string, name: string, parts: { name: string, blob: Blob }[] }} OpenedFile
 */

const STORE = "files";

/** @type {Map<string, OpenedFile>} */
const known = new Map();

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function database() {
  const request = indexedDB.open("tilewright");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return await outcome(request);
}

/** @type {(option: string, name: string) => string} */
const keyOf = (option, name) => `${option}/${name}`;

/** Reads what this tab and others have kept. Where storage is turned off, there is nothing. */
export async function recallFiles() {
  /** @type {OpenedFile[]} */
  const files = await database()
    .then((opened) => outcome(opened.transaction(STORE).objectStore(STORE).getAll()))
    .catch(() => []);
  for (const file of files) known.set(keyOf(file.option, file.name), file);
}

/** @param {string} option */
export const openedFiles = (option) => [...known.values()].filter((file) => file.option === option);

/** @type {(option: string, name: string) => OpenedFile | undefined} */
export const openedFile = (option, name) => known.get(keyOf(option, name));

/**
 * @param {OpenedFile} file
 * @returns {Promise<boolean>} false if it will last only as long as the page
 */
export async function keepFile(file) {
  const key = keyOf(file.option, file.name);
  known.set(key, file);
  try {
    const transaction = (await database()).transaction(STORE, "readwrite");
    transaction.objectStore(STORE).put(file, key);
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}
