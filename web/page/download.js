// Fetches the game's wasm, and unpacks and compiles it as it arrives. No header of the host's is relied on.

import { say } from "./text.js";
import { isUnpacked, unpacked } from "./unpack.js";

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

/** @param {string} address */
export async function downloadGame(address) {
  const response = await fetch(address).catch(() => refuse(say("no_connection")));
  if (!response.ok || !response.body) return refuse(`HTTP ${response.status}`);
  // A browser keeps the compiled code only of a response that is handed over untouched.
  const wasm = isUnpacked(response) ? response : unpacked(address, response.body.pipeThrough(progress()));
  return WebAssembly.compileStreaming(wasm).catch((error) => {
    // A whole file that does not compile needs a newer browser, and the error says what for.
    return error instanceof WebAssembly.CompileError ? Promise.reject(error) : refuse(say("damaged"));
  });
}
