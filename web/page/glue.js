// Loads the game and gives it the imports that src/platform/web.rs declares.

import { behaveAsApp, followDensity, guardHistory, keepOffline, reducedMotion, wakeAtMidnight } from "./app.js";
import { isNewcomer, linkLeadsOn } from "./arrival.js";
import { downloadGame } from "./download.js";
import { copyText, fail, hasStopped, stopOnOwnErrors } from "./failure.js";
import { canSharePictures, download, handOverPicture } from "./handover.js";
import { listenToKeys } from "./keys.js";
import { dial, relayAddress } from "./line.js";
import { listenToControls, show } from "./mirror.js";
import { arrivedPacks, fetchPacks } from "./packs.js";
import { listenToPads } from "./pads.js";
import { listenForSound, soundImports } from "./sound.js";
import * as storage from "./storage.js";
import { language, say } from "./text.js";

const NOTHING = -1;
const FAILED = -2;
/** How long a game that is ready waits for the packs that its first screen wants. */
const PATIENCE_MILLISECONDS = 3000;
const COVER_FADE_MILLISECONDS = 400;
/** @type {Record<string, string>} Each browser words these differently, and the game can translate only its own words. */
const CAUSES = {
  QuotaExceededError: "the browser's storage is full",
  SecurityError: "the browser denies access",
  NotAllowedError: "the browser denies access",
  InvalidStateError: "the browser has closed its storage",
  UnknownError: "the browser's storage has failed",
  AbortError: "the browser's storage has failed",
  NotFoundError: "the file is gone",
  NotReadableError: "the browser cannot read it",
};

/** @type {Uint8Array} */
let reply = new Uint8Array();
let lastError = "";
/** @type {(object | string)[]} */
const messages = [];
/** @type {(Uint8Array | Error)[]} */
const pickedFiles = [];
// Kept for good: a browser may collect a detached input while its chooser is open, and the file is then lost.
const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });

const wake = () => importObject.env.sapp_schedule_update();

/** @param {object | string} message */
function send(message) {
  messages.push(message);
  wake();
}

/**
 * @param {number} pointer
 * @param {number} length
 */
const readText = (pointer, length) => new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, pointer, length));

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? (CAUSES[error.name] ?? error.message) : String(error));

/**
 * Keeps what `produce` returns for the game to fetch, and gives its length. An exception must never cross into wasm.
 * @param {() => string | Uint8Array | null | void} produce
 */
function answer(produce) {
  try {
    const value = produce();
    if (value === null || value === undefined) return NOTHING;
    reply = typeof value === "string" ? new TextEncoder().encode(value) : value;
    return reply.length;
  } catch (error) {
    lastError = causeOf(error);
    return FAILED;
  }
}

/**
 * Reads one byte past the limit at most, which is enough for the game to refuse the file.
 * @param {File} file
 * @param {number} limit
 */
async function deliverFile(file, limit) {
  const head = file.slice(0, limit + 1).arrayBuffer();
  pickedFiles.push(await head.then((buffer) => new Uint8Array(buffer), (error) => new Error(causeOf(error))));
  send("file");
}

/** @param {number} limit */
function pickFile(limit) {
  // Picking the same file twice is a change only if the first is forgotten.
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && deliverFile(picker.files[0], limit);
  picker.click();
}

/**
 * @param {string} lines
 * @param {string} code
 */
async function share(lines, code) {
  const link = new URL(`?code=${code}`, location.href).href;
  send({ copied: [code, await copyText(`${lines}\n${link}`.trim())] });
}

/**
 * A phone offers its own list of apps to send the link with. Elsewhere it is copied.
 * @param {string} lines
 * @param {string} link
 */
async function invite(lines, link) {
  const isCancelled = (/** @type {Error} */ error) => error.name === "AbortError";
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const handed = canShare && (await navigator.share({ text: lines, url: link }).then(() => true, isCancelled));
  if (!handed) send({ invited: await copyText(link) });
}

/** @type {typeof importObject.env} */
const imports = {
  page_take_reply: (into) => new Uint8Array(wasm_memory.buffer, into, reply.length).set(reply),
  page_error_length: () => answer(() => lastError),
  page_pixel_ratio: () => canvas.width / canvas.clientWidth || 1,
  page_languages: () => answer(() => navigator.languages.join(",")),
  page_reduced_motion: () => Number(reducedMotion.matches),
  page_may_lose_saves: () => Number(storage.mayVanish()),
  page_minutes_behind_utc: () => new Date().getTimezoneOffset(),
  page_parameters: () => answer(takeParameters),
  page_next_message: () => answer(nextMessage),
  page_picked_file: () =>
    answer(() => {
      const file = pickedFiles.shift();
      if (file instanceof Error) throw file;
      return file;
    }),
  page_next_pack: () => answer(() => arrivedPacks[0]?.name),
  page_take_pack: () => answer(() => arrivedPacks.shift()?.bytes),
  page_pick_file: (limit) => answer(() => pickFile(limit)),
  page_mirror: (json, length) =>
    answer(() => {
      const mirror = JSON.parse(readText(json, length));
      liftCover();
      show(mirror);
      guardHistory(mirror.can_go_back);
    }),
  page_fail: (message, length) => fail(readText(message, length)),
  page_share: (lines, linesLength, code, length) => void share(readText(lines, linesLength), readText(code, length)),
  page_invite: (lines, linesLength, link, length) => void invite(readText(lines, linesLength), readText(link, length)),
  page_addresses: () => answer(() => JSON.stringify({ relay: relayAddress(), site: location.origin + location.pathname })),
  page_dial: (json, length) => answer(() => dial(JSON.parse(readText(json, length)), send)),
  page_random: (into, length) => void crypto.getRandomValues(new Uint8Array(wasm_memory.buffer, into, length)),
  page_download: (name, nameLength, text, length) =>
    answer(() => download(new File([readText(text, length)], readText(name, nameLength), { type: "application/json" }))),
  page_can_share: () => Number(canSharePictures()),
  page_picture: (name, nameLength, pixels, width, height, toShare) =>
    answer(() => {
      const bytes = new Uint8ClampedArray(wasm_memory.buffer, pixels, 4 * width * height);
      handOverPicture(readText(name, nameLength), new ImageData(bytes, width, height), Boolean(toShare));
    }),
  storage_catch_up: () => Number(storage.catchUp()),
  storage_read: (key, keyLength) => answer(() => storage.read(readText(key, keyLength))),
  storage_write: (key, keyLength, text, length) => answer(() => storage.write(readText(key, keyLength), readText(text, length))),
  storage_remove: (key, keyLength) => answer(() => storage.remove(readText(key, keyLength))),
};

/** A tap on the page's own Play comes first. */
function nextMessage() {
  const { dataset } = document.body;
  if ("loading" in dataset && "busy" in dataset) {
    delete dataset.busy;
    messages.unshift({ activate: "play" });
  }
  return messages.length > 0 ? JSON.stringify(messages.shift()) : null;
}

/** The game has drawn its first frame, and takes over from the page's own title. */
function liftCover() {
  if (!("loading" in document.body.dataset)) return;
  delete document.body.dataset.loading;
  document.getElementById("play")?.remove();
  document.getElementById("waiting")?.remove();
  setTimeout(() => document.getElementById("cover")?.remove(), COVER_FADE_MILLISECONDS);
}

/** A link is followed once: a reload goes back to wherever the player has got to since. */
function takeParameters() {
  const all = [...new URLSearchParams(location.search)];
  const followed = history.state?.followed === location.search && isReload();
  history.replaceState({ ...history.state, followed: location.search }, "");
  return JSON.stringify(followed ? all.filter(([name]) => name === "lang") : all);
}

function isReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "navigate";
}

/** Hidden tabs get no animation frames, so the game is run by hand to let it save. */
function saveNow() {
  messages.push("hidden");
  if (!hasStopped()) wasm_exports.frame();
}

/** Fills the gaps in gl.js's own listeners. */
function listen() {
  listenToControls(send);
  listenToKeys(send);
  listenToPads(send);
  const refit = () => resize(canvas, wasm_exports.resize);
  new ResizeObserver(refit).observe(canvas);
  followDensity(refit);
  wakeAtMidnight(wake);
  window.addEventListener("mouseup", (event) => event.target !== canvas && canvas.onmouseup?.(event));
  for (const type of ["storage", "pack-arrived"]) window.addEventListener(type, wake);
  window.addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => (document.hidden ? saveNow() : wake()));
  // gl.js prevents the default of every touch event, which is an error on one that has none.
  window.addEventListener("touchcancel", (event) => (event.preventDefault = () => {}), { capture: true });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // gl.js cancels every touch, so one would not bring the keyboard to a game in a frame.
  canvas.addEventListener("pointerdown", () => document.hasFocus() || window.focus());
  window.ondrop = (event) => event.preventDefault();
}

/**
 * macroquad cannot make its GL objects again, so the page starts anew from the save, which leaving it brings up to
 * date. A hidden tab waits: it would lose its context again, and would take the profile from a tab that is playing.
 */
function recoverContext() {
  if (document.hidden) document.addEventListener("visibilitychange", recoverContext, { once: true });
  else location.reload();
}

/** The first request for a context sets its options. The shader smooths edges itself, so multisampling is waste. */
function openContext() {
  const context = canvas.getContext("webgl", { antialias: false, depth: false });
  if (!context) throw new Error(say("no_webgl"));
  // gl.js puts up an alert if this extension is missing, as it is in WebKitGTK. The game has no use for it.
  const getExtension = context.getExtension.bind(context);
  Object.assign(context, { getExtension: (/** @type {string} */ name) => (name === "WEBGL_depth_texture" ? {} : getExtension(name)) });
  canvas.addEventListener("webglcontextlost", recoverContext);
}

/** The title and the first battle need only their language. Any other way in may need any pack. */
function packsWantedFirst() {
  if (!isNewcomer()) return Object.keys(PACKS);
  return linkLeadsOn() ? [language(), "art"] : [language()];
}

async function start() {
  Object.assign(importObject.env, imports, soundImports);
  const firstPacks = fetchPacks(packsWantedFirst());
  // Setting the graphics up stalls the page, so its own title is painted first.
  if (document.body.dataset.screen) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // Before the download, so that the browser does it while the game arrives and is unpacked.
  openContext();
  const module = await downloadGame(/** @type {HTMLLinkElement} */ (document.getElementById("wasm")).href);
  const instance = await WebAssembly.instantiate(module, importObject);
  await Promise.race([firstPacks, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  // Last, so that it holds all that another tab has saved.
  await storage.openStorage((error) => send({ unsaved: causeOf(error) }));
  wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasm_exports = /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_exports.main();
  listenForSound(module);
  listen();
  behaveAsApp(send);
  // The offline copy may fetch the game once more, which must not hold the packs up.
  fetchPacks().then(() => keepOffline(send));
}

stopOnOwnErrors();
start().catch((error) => fail(error instanceof Error ? error.message : String(error)));
