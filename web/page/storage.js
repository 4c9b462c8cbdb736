// The game's saves, in IndexedDB, where a write can be committed to the disk. The game reads a copy in memory.

import { openDB } from "idb";

const STORE = "saves";
/** Of the keys in localStorage. */
const PREFIX = "three-roads/";
/** Which tab may write must be known at once, and costs nothing if it is lost. */
const HOLDER = "holder";

/** @type {Map<string, string>} */
let texts = new Map();
/** @type {Set<string>} The keys whose latest text is not on its way to the disk. */
const unsaved = new Set();
/** @type {{ read?: unknown, write?: unknown }} Why the last of each failed. */
const failures = {};
/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let database;
/** @type {Promise<unknown> | undefined} It begins as soon as the frame has ended. */
let nextCommit;
/** @type {{ done: boolean } | undefined} */
let catchingUp;
/** @type {(error: unknown) => void} */
let onFailure = () => {};

function connect() {
  database ??= openDB("three-roads", 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
    // The browser has closed it, perhaps to clear it, so the next write brings everything along.
    terminated() {
      database = undefined;
      texts.forEach((_, key) => unsaved.add(key));
    },
  });
  return database;
}

async function load() {
  try {
    const { store } = (await connect()).transaction(STORE);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    texts = new Map(keys.map((key, index) => [String(key), values[index]]));
    unsaved.clear();
    failures.read = failures.write = undefined;
  } catch (error) {
    failures.read = error;
  }
}

/** All that a frame has written reaches the disk, or none of it. Returns which. */
async function commit() {
  const keys = [...unsaved];
  unsaved.clear();
  try {
    const transaction = (await connect()).transaction(STORE, "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    // A write that fails aborts the transaction, which is where that is heard of.
    const ignore = () => {};
    try {
      keys.forEach((key) => (texts.has(key) ? store.put(texts.get(key), key) : store.delete(key)).catch(ignore));
    } catch (error) {
      done.catch(ignore);
      transaction.abort();
      throw error;
    }
    // A page that is closing would not live to see it commit by itself.
    transaction.commit();
    await done;
  } catch (error) {
    keys.forEach((key) => unsaved.add(key));
    if (!failures.write) onFailure(error);
    failures.write = error;
    return false;
  }
  if (unsaved.size === 0) failures.write = undefined;
  return true;
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function change(key, text) {
  if (text === undefined) texts.delete(key);
  else texts.set(key, text);
  unsaved.add(key);
  nextCommit ??= Promise.resolve().then(() => {
    nextCommit = undefined;
    return commit();
  });
}

/** Format 1 lived in localStorage. It leaves there only once it is safe here. */
async function moveIn() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + HOLDER);
  for (const key of keys) {
    texts.set(key.slice(PREFIX.length), localStorage[key]);
    unsaved.add(key.slice(PREFIX.length));
  }
  if (keys.length > 0 && (await commit())) keys.forEach((key) => localStorage.removeItem(key));
}

/** @param {(error: unknown) => void} tell Hears of a write that fails after the game has gone on. */
export async function openStorage(tell) {
  onFailure = tell;
  await load();
  if (!failures.read && texts.size === 0) await moveIn().catch((error) => (failures.read = error));
}

/** Fetches what another tab has written. Returns whether that is done, and is asked until it is. */
export function catchUp() {
  if (catchingUp?.done) {
    catchingUp = undefined;
    return true;
  }
  if (!catchingUp) {
    const attempt = { done: false };
    catchingUp = attempt;
    load().then(() => (attempt.done = true));
  }
  return false;
}

/** @param {string} key */
export function read(key) {
  if (key === HOLDER) return localStorage.getItem(PREFIX + key);
  if (failures.read) throw failures.read;
  return texts.get(key);
}

/**
 * While writes are failing it throws, but still tries.
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  if (key === HOLDER) return localStorage.setItem(PREFIX + key, text);
  const replaced = read(key);
  if (replaced) change(`${key}.previous`, replaced);
  change(key, text);
  if (failures.write) throw failures.write;
}

/** @param {string} key */
export function remove(key) {
  if (read(key) !== undefined) change(key, undefined);
}

/** A frame's storage belongs to the page around it, and Safari clears a site that is unused for a week unless installed. */
export function mayVanish() {
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom/.test(navigator.userAgent);
  return window.top !== window || (isSafari && !matchMedia("(display-mode: standalone)").matches);
}
