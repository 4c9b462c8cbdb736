// Fetches the game's wasm, and unpacks it as it arrives. No header of the host's is relied on.

import { XzReadableStream } from "xz-decompress";
import { say } from "./text.js";

/** @param {string} cause */
function refuse(cause) {
  return Promise.reject(new Error(say("no_download").replace("{cause}", cause)));
}

/** Moves the loading bar, whose `max` the bundler has set to the file's size. */
function progress() {
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  return new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
}

/**
 * A quick build's wasm is not packed.
 * @param {string} address
 */
export async function downloadGame(address) {
  const response = await fetch(address).catch(() => refuse(say("no_connection")));
  if (!response.ok || !response.body) return refuse(`HTTP ${response.status}`);
  const body = response.body.pipeThrough(progress());
  const wasm = address.endsWith(".xz") ? new XzReadableStream(body) : body;
  return new Response(wasm).arrayBuffer().catch(() => refuse(say("damaged")));
}
