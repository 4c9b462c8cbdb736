// The overlay that shows when the game cannot go on.

import { lastRecording } from "./recording.js";
import { say } from "./text.js";

const overlay = /** @type {HTMLElement} */ (document.getElementById("failure"));
const ownScript = /** @type {HTMLScriptElement} */ (document.getElementById("glue")).src;

export const hasStopped = () => !overlay.hidden;

/** Extensions, and scripts that a host adds, throw errors of their own on the page. They are no reason to stop. */
export function stopOnOwnErrors() {
  window.addEventListener("error", ({ error, filename }) => {
    if (filename === ownScript || error instanceof WebAssembly.RuntimeError) fail(String(error));
  });
}

/** @param {string} cause */
export function fail(cause) {
  // Later errors follow from the first, and would bury it.
  if (hasStopped()) return;
  console.error(cause);
  const [reload, copy, title] = overlay.querySelectorAll("button");
  const { screen, dialog } = document.body.dataset;
  const report = [cause, `screen: ${screen} ${dialog ?? ""}`, ownScript, navigator.userAgent].join("\n");
  overlay.querySelector("pre")?.append(cause);
  reload.addEventListener("click", () => location.reload());
  // The way out, if opening the run is what fails.
  title.addEventListener("click", () => location.assign("?screen=title"));
  copy.addEventListener("click", () => copyText(`${report}\n${lastRecording()}`.trim()));
  for (const element of overlay.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  document.getElementById("play")?.remove();
  overlay.hidden = false;
  reload.focus();
}

/**
 * Returns whether it was copied. Where a browser refuses, the text is shown, to be copied by hand.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    prompt(document.title, text);
    return false;
  }
}
