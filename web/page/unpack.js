// The game and its packs travel packed with xz. The service worker keeps them unpacked, under the same addresses.

import { XzReadableStream } from "xz-decompress";

const MARK = "Three-Roads-Unpacked";

/**
 * Its body fails if the file is damaged or cut short. A quick build's files are not packed.
 * @param {string} address
 * @param {ReadableStream<Uint8Array>} body
 */
export function unpacked(address, body) {
  const type = address.includes(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(address.endsWith(".xz") ? new XzReadableStream(body) : body, { headers: { "Content-Type": type, [MARK]: "yes" } });
}

/** @param {Response} response */
export const isUnpacked = (response) => response.headers.has(MARK);
