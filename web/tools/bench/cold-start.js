// A first visit to the title, against a macroquad page that draws nothing.

import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../server.js";
import { SITE } from "../visit.js";
import { DENSE_PHONE, summarise } from "./figure.js";

const ROUNDS = 11;
const EMPTY_WASM = new URL("../../../target/wasm32-unknown-unknown/web/examples/empty-page.wasm", import.meta.url);
const EMPTY_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>html, body, canvas { margin: 0; width: 100%; height: 100%; overflow: hidden; }</style>
<canvas id="glcanvas"></canvas>
<script src="gl.js"></script>
<script>load("empty.wasm")</script>`;

/**
 * Runs in the page. Notes the end of the first frame after which `selector` matches, and when its pixels exist.
 * @param {string} selector
 */
function watchStart(selector) {
  const request = requestAnimationFrame;
  const started = new Promise((resolve) => {
    window.requestAnimationFrame = (frame) =>
      request((time) => {
        frame(time);
        if (!document.querySelector(selector)) return;
        const usable = performance.now();
        const gl = /** @type {WebGLRenderingContext} */ (document.querySelector("canvas")?.getContext("webgl"));
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        resolve({ usable, painted: performance.now() });
        window.requestAnimationFrame = () => 0;
      });
  });
  Object.assign(window, { started });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {{ url: string, selector: string }} target
 * @returns {Promise<{ usable: number, painted: number }>}
 */
async function startOnce(browser, { url, selector }) {
  const { width, height, density } = DENSE_PHONE;
  const screen = { viewport: { width, height }, deviceScaleFactor: density, hasTouch: true };
  const context = await browser.newContext({ ...screen, locale: "en-GB", serviceWorkers: "block" });
  await context.addInitScript(watchStart, selector);
  const page = await context.newPage();
  // The browser is still busy with the last context and with this one's new process.
  await page.waitForTimeout(400);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(() => Reflect.get(window, "started"));
  await context.close();
  return times;
}

/** @param {import("./figure.js").Bench} bench */
export async function coldStart({ site }) {
  const folder = mkdtempSync(join(tmpdir(), "three-roads-"));
  writeFileSync(join(folder, "index.html"), EMPTY_PAGE);
  copyFileSync(fileURLToPath(EMPTY_WASM), join(folder, "empty.wasm"));
  copyFileSync(join(SITE, readdirSync(SITE).filter((name) => name.startsWith("gl."))[0]), join(folder, "gl.js"));
  const { url, server } = await serve(folder);
  const pages = [
    { url: site.url, selector: "body[data-screen=title]:not([data-busy]) #controls [data-id=play]" },
    { url, selector: "canvas" },
  ].map((page) => ({ ...page, starts: /** @type {Awaited<ReturnType<typeof startOnce>>[]} */ ([]) }));
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const page of round % 2 ? pages.toReversed() : pages) page.starts.push(await startOnce(site.browser, page));
    }
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
  /** @param {"usable" | "painted"} moment */
  const compare = (moment) => {
    const [game, empty] = pages.map((page) => summarise(page.starts.map((start) => start[moment])).median);
    const ratio = game / empty;
    return { ratio, measured: `${ratio.toFixed(2)}x: ${game.toFixed(0)} ms against ${empty.toFixed(0)} ms` };
  };
  const { ratio, measured } = compare("usable");
  return [
    { name: "Cold start to a usable title", measured, target: "at most 2x an empty page", met: ratio <= 2 },
    { name: "  until software has filled its pixels", measured: compare("painted").measured },
  ];
}
