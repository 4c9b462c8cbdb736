// Fetches what the game can start without: the later art, and each translation. One that fails is tried again.

import { isUnpacked, unpacked } from "./unpack.js";

const [FIRST_RETRY_MILLISECONDS, LAST_RETRY_MILLISECONDS] = [1000, 60_000];

/** @type {Map<string, Promise<void>>} The first try at each pack that has been asked for. */
const tries = new Map();
/** @type {{ name: string, bytes: Uint8Array }[]} Those that the game has yet to take. */
export const arrivedPacks = [];

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // The unpacker takes one file at a time, so it gets none that could still stall.
  const whole = isUnpacked(response) ? response : unpacked(address, (await response.blob()).stream());
  return new Uint8Array(await whole.arrayBuffer());
}

/**
 * @param {string} name
 * @param {number} pause How long to wait before the next try.
 */
async function attempt(name, pause) {
  try {
    arrivedPacks.push({ name, bytes: await download(PACKS[name]) });
    dispatchEvent(new Event("pack-arrived"));
  } catch {
    const chance = new Promise((resolve) => {
      setTimeout(resolve, pause);
      addEventListener("online", resolve, { once: true });
    });
    chance.then(() => attempt(name, Math.min(2 * pause, LAST_RETRY_MILLISECONDS)));
  }
}

/**
 * Settles once each has arrived or has failed for the first time. A name that is no pack's is passed over.
 * @param {string[]} names
 */
export async function fetchPacks(names = Object.keys(PACKS)) {
  const wanted = names.filter((name) => name in PACKS);
  for (const name of wanted) if (!tries.has(name)) tries.set(name, attempt(name, FIRST_RETRY_MILLISECONDS));
  await Promise.all(wanted.map((name) => tries.get(name)));
}
