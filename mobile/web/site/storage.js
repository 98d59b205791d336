// The save's files, in IndexedDB. The game reads and writes a copy in memory, and each frame's
// changes then go to the database together, or not at all.

const [DATABASE, FILES] = ["fusehold", "files"];
const RETRY_MILLISECONDS = 3000;

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** The names whose latest state is neither in the database nor on its way. @type {Set<string>} */
const changed = new Set();
/** Those whose latest write failed. @type {Set<string>} */
const failing = new Set();
/** @type {{ file: string, error: unknown }[]} */
const failures = [];
/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} Why the storage could not be opened. */
let refusal;
let writes = 0;
let isTaken = false;
/** @type {number | undefined} */
let retry;
let onTaken = () => location.reload();

/**
 * @template T
 * @param {IDBRequest<T>} pending
 * @returns {Promise<T>}
 */
function result(pending) {
  return new Promise((resolve, reject) => {
    pending.onsuccess = () => resolve(pending.result);
    pending.onerror = () => reject(pending.error);
  });
}

/** @param {number} [version] */
function request(version) {
  const opening = indexedDB.open(DATABASE, version);
  opening.onupgradeneeded = ({ oldVersion }) => oldVersion || opening.result.createObjectStore(FILES);
  return opening;
}

const isOutdated = (/** @type {unknown} */ error) => error instanceof DOMException && error.name === "VersionError";

/**
 * Raising the database's version makes any other tab save and let go of it first.
 * @param {() => void} onBlocked
 */
async function takeOver(onBlocked) {
  for (;;) {
    const known = await result(request());
    known.close();
    const raising = request(known.version + 1);
    let isRaisedHere = false;
    raising.addEventListener("upgradeneeded", () => (isRaisedHere = true));
    raising.onblocked = onBlocked;
    try {
      const raised = await result(raising);
      if (isRaisedHere) return raised;
      // A tab that opened at the same moment was first.
      raised.close();
    } catch (error) {
      // A full storage may refuse even a new version, and its save must still be read.
      if (!isOutdated(error)) return result(request());
    }
  }
}

/** @param {() => void} onBlocked If another tab has it, and does not answer. */
export async function open(onBlocked) {
  try {
    use(await takeOver(onBlocked));
    const store = /** @type {IDBDatabase} */ (database).transaction(FILES).objectStore(FILES);
    const [names, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    names.forEach((name, index) => files.set(String(name), contents[index]));
  } catch (error) {
    refusal = error;
    return;
  }
  // Or the browser may clear it when the device is short of room.
  addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
}

/** @param {IDBDatabase} opened */
function use(opened) {
  database = opened;
  opened.onversionchange = letGo;
}

function letGo() {
  onTaken();
  flush();
  isTaken = true;
  database?.close();
}

/** @param {() => void} listener It may still write. */
export function whenTaken(listener) {
  onTaken = listener;
}

/** @param {string} name */
export function read(name) {
  if (refusal) throw refusal;
  return files.get(name);
}

export const list = () => [...files.keys()];

/**
 * @param {string} name
 * @param {Uint8Array} bytes Only lent, from the game's memory.
 */
export function write(name, bytes) {
  files.set(name, bytes.slice());
  noteChange(name);
}

/** @param {string} name */
export function remove(name) {
  files.delete(name);
  noteChange(name);
}

/** @param {string} name */
function noteChange(name) {
  if (!database || refusal || isTaken) return;
  if (changed.size === 0) queueMicrotask(flush);
  changed.add(name);
}

export const isWriting = () => writes > 0 || changed.size > 0;

export const takeFailures = () => failures.splice(0);

function flush() {
  const names = [...new Set([...changed, ...failing])];
  changed.clear();
  if (isTaken) return;
  // A replay that does not fit must not take the save down with it.
  const isReplay = (/** @type {string} */ name) => name.endsWith(".fhr");
  commit(names.filter((name) => !isReplay(name)));
  for (const name of names.filter(isReplay)) commit([name]);
}

/** @param {string[]} names */
async function commit(names) {
  if (names.length === 0) return;
  writes++;
  try {
    await transact(names);
    for (const name of names) failing.delete(name);
  } catch (error) {
    failures.push(...names.filter((name) => !failing.has(name)).map((file) => ({ file, error })));
    for (const name of names) failing.add(name);
    retry ??= setTimeout(reconnect, RETRY_MILLISECONDS);
  }
  writes--;
}

/** @param {string[]} names */
function transact(names) {
  const transaction = /** @type {IDBDatabase} */ (database).transaction(FILES, "readwrite", { durability: "strict" });
  const store = transaction.objectStore(FILES);
  for (const name of names) {
    if (files.has(name)) store.put(files.get(name), name);
    else store.delete(name);
  }
  // At once, since the page may be closing.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was abandoned"));
  });
}

/** The browser may have closed the connection, as it does when the site's data is cleared. */
async function reconnect() {
  retry = undefined;
  const old = /** @type {IDBDatabase} */ (database);
  try {
    // This fails if another tab has raised the version since.
    if (!isTaken) use(await result(request(old.version)));
    old.close();
  } catch (error) {
    if (isOutdated(error)) letGo();
  }
  flush();
}
