// A first visit against a macroquad page that draws nothing, and a second visit against the first.

import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { serve } from "../server.js";
import { SITE } from "../visit.js";
import { DENSE_PHONE, summarise } from "./figure.js";

/** @typedef {import("playwright-core").Browser} Browser */

const ROUNDS = { slow: 3, loopback: 9 };
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 1.6e6 / 8 };
const EMPTY_WASM = new URL("../../../target/wasm32-unknown-unknown/web/examples/empty-page.wasm", import.meta.url);
const LOADER = new URL("../../../target/web-parts/gl.js", import.meta.url);
const EMPTY_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>html, body, canvas { margin: 0; width: 100%; height: 100%; overflow: hidden; }</style>
<canvas id="glcanvas"></canvas>
<script src="gl.js"></script>
<script>load("empty.wasm")</script>`;

/** Runs in the page. Notes when Play has first been painted, and when macroquad has ended its first frame. */
function watchStart() {
  const request = requestAnimationFrame;
  let title = 0;
  const lookForPlay = () => (document.querySelector("[data-id=play]") ? setTimeout(() => (title = performance.now())) : request(lookForPlay));
  request(lookForPlay);
  const started = new Promise((resolve) => {
    window.requestAnimationFrame = (frame) =>
      request((time) => {
        frame(time);
        // gl.js's callback is a global.
        if (frame !== Reflect.get(window, "animation")) return;
        resolve({ title, game: performance.now() });
        window.requestAnimationFrame = () => 0;
      });
  });
  Object.assign(window, { started });
}

/**
 * @param {Browser} browser
 * @param {"allow" | "block"} serviceWorkers
 */
async function newProfile(browser, serviceWorkers) {
  const { width, height, density } = DENSE_PHONE;
  const context = await browser.newContext({ viewport: { width, height }, deviceScaleFactor: density, hasTouch: true, locale: "en-GB", serviceWorkers });
  await context.addInitScript(watchStart);
  return context;
}

/**
 * In a new tab, which is left open.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 * @returns {Promise<{ title: number, game: number }>}
 */
async function start(context, url, isSlow = false) {
  const page = await context.newPage();
  if (isSlow) await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINK);
  // The browser is still busy with the last tab and with this one's new process.
  await page.waitForTimeout(600);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => Reflect.get(window, "started"));
}

/** @param {number[]} values */
const median = (values) => summarise(values).median;

/**
 * @param {number} time
 * @param {number} baseline
 */
const against = (time, baseline) => `${(time / baseline).toFixed(2)}x: ${time.toFixed(0)} ms against ${baseline.toFixed(0)} ms`;

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {"slow" | "loopback"} link
 */
async function firstVisits(browser, url, link) {
  /** @type {Record<string, { title: number, game: number }[]>} */
  const starts = { game: [], empty: [] };
  for (let round = 0; round < ROUNDS[link]; round++) {
    for (const name of round % 2 ? ["game", "empty"] : ["empty", "game"]) {
      const context = await newProfile(browser, "block");
      starts[name].push(await start(context, `${url}${name}/`, link === "slow"));
      await context.close();
    }
  }
  const [empty, game] = [starts.empty, starts.game].map((times) => median(times.map((time) => time.game)));
  const title = median(starts.game.map((time) => time.title));
  return [
    { name: `The title, on ${link === "slow" ? "a slow link" : link}`, measured: against(title, empty), target: "at most 1x an empty page", met: title <= empty },
    { name: "  and the game behind it", measured: against(game, empty) },
  ];
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function secondVisits(browser, url) {
  const [firsts, seconds] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS.loopback; round++) {
    const context = await newProfile(browser, "allow");
    firsts.push((await start(context, `${url}game/?mode=dice&seed=7`)).game);
    const [tab] = context.pages();
    await tab.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
    await tab.close();
    await context.setOffline(true);
    seconds.push((await start(context, `${url}game/`)).game);
    if ((await context.pages()[0].getAttribute("body", "data-screen")) !== "duel") throw new Error("The run was not resumed.");
    await context.close();
  }
  const [first, second] = [firsts, seconds].map(median);
  return { name: "A second visit, offline, to its run", measured: against(second, first), target: "under 0.5x the first", met: second < first / 2 };
}

/**
 * Both pages, with a gzipped copy of each file that gzip makes smaller.
 * @param {string} folder
 */
function publishBoth(folder) {
  const [game, empty] = [join(folder, "game"), join(folder, "empty")];
  cpSync(SITE, game, { recursive: true });
  mkdirSync(empty);
  writeFileSync(join(empty, "index.html"), EMPTY_PAGE);
  copyFileSync(EMPTY_WASM, join(empty, "empty.wasm"));
  writeFileSync(join(empty, "gl.js"), transformSync(readFileSync(LOADER, "utf8"), { minify: true, logLevel: "silent" }).code);
  const files = [game, empty].flatMap((page) => readdirSync(page).map((name) => join(page, name)));
  for (const file of files.filter((file) => /\.(html|js|wasm)$/.test(file))) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
}

/** @param {import("./figure.js").Bench} bench */
export async function starting({ site: { browser } }) {
  const folder = mkdtempSync(join(tmpdir(), "three-roads-"));
  publishBoth(folder);
  const { url, server } = await serve(folder);
  try {
    return [...(await firstVisits(browser, url, "slow")), ...(await firstVisits(browser, url, "loopback")), await secondVisits(browser, url)];
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
}
