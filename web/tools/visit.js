// Drives the built game in Chromium as a player would: with real touches or a real mouse, aimed by #controls.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

export const PHONE = { width: 390, height: 844, touch: true };
export const DESKTOP = { width: 1920, height: 1080, touch: false };

export const SITE = fileURLToPath(new URL("../../dist/web", import.meta.url));
// Software rendering says this of itself whenever a screenshot is taken, or frames pile up in a canvas that is hidden.
const BROWSER_NOISE = /Service Worker registration blocked|GPU stall due to ReadPixels|Running out of reserved outsideRenderPass/;

// In CSS pixels: how near the last tap the game takes another for its echo, on the largest screen.
const NEAR = 80;

// Chromium heeds only the last such list, so this one repeats what matters of Playwright's.
const UNWANTED_FEATURES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  // With these, every new window starts processes for its own toolbar, which cost as much as loading the game.
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
];

export const LAUNCH = {
  executablePath: findChromium(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", `--disable-features=${UNWANTED_FEATURES}`],
};

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return process.env.CHROMIUM ?? found;
}

/**
 * Starts a browser, and a server with the game under a sub-path.
 * @param {string} [relay] The address that the page is given for online play.
 */
export async function openSite(folder = SITE, relay = undefined) {
  const { url, server } = await serve(folder, { base: "/games/three-roads/", relay });
  const browser = await chromium.launch(LAUNCH);
  return {
    browser,
    url,
    /**
     * A first visit, with empty storage.
     * @param {{ width: number, height: number, touch: boolean, density?: number, options?: import("playwright-core").BrowserContextOptions }} device
     * @param {{ link?: string, save?: string, scripts?: (() => void)[], stays?: boolean }} start `save` is what the first slot
     *   holds, with its settings, and `scripts` run in the page before the game does. One that `stays` loads nothing yet.
     */
    async visit({ width, height, touch, density = 1, options }, { link = "", save, scripts = [], stays = false } = {}) {
      const screen = { viewport: { width, height }, hasTouch: touch, deviceScaleFactor: density };
      // The service worker would answer in the server's place, so it runs only where a test asks for it.
      const context = await browser.newContext({ ...screen, locale: "en-GB", serviceWorkers: "block", ...options });
      for (const script of scripts) await context.addInitScript(script);
      const visit = new Visit(await context.newPage(), url, touch);
      if (save) await visit.leaveImport(save);
      if (!stays) await visit.go(link);
      return visit;
    },
    stopServer() {
      server.close();
      server.closeAllConnections();
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export class Visit {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   * @param {boolean} touch
   */
  constructor(page, url, touch) {
    this.page = page;
    this.url = url;
    this.touch = touch;
    /** @type {string[]} Everything that the page has logged or thrown. */
    this.console = [];
    /** @type {import("playwright-core").CDPSession | undefined} */
    this.session = undefined;
    /** @type {{ id?: string, x: number, y: number }} */
    this.lastTap = { x: -Infinity, y: -Infinity };
    page.setDefaultTimeout(120_000);
    page.on("console", (message) => BROWSER_NOISE.test(message.text()) || this.console.push(message.text()));
    page.on("pageerror", (error) => this.console.push(String(error)));
    // Choosers are caught only some time after the first listener is added, too late for a tap made at once.
    page.on("filechooser", () => {});
  }

  /** @param {string} link */
  async go(link) {
    await this.page.goto(link ? `${this.url}?${link}` : this.url);
    await this.settle();
  }

  /**
   * Leaves an export for the next start to take, as it does an import that a kill cut short.
   * @param {string} save
   */
  async leaveImport(save) {
    await this.showBesideGame("");
    await this.store("import", save);
  }

  /**
   * Goes to another page of the game's own origin.
   * @param {string} html
   */
  async showBesideGame(html) {
    const [address, body] = [`${this.url}beside.html`, `<link rel="icon" href="data:,">${html}`];
    await this.page.route(address, (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
    await this.page.goto(address);
  }

  /** Opens the game in another tab of the same browser. */
  async secondTab() {
    const other = new Visit(await this.page.context().newPage(), this.url, this.touch);
    other.console = this.console;
    await other.go("");
    await this.page.waitForSelector("body[data-dialog=elsewhere]");
    return other;
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /**
   * Waits until the game has seen the last input and played it out.
   * @param {boolean} fully Also until no tap could be taken for the second half of the last.
   */
  async settle(fully = false) {
    const failure = await this.page.evaluate(async (waitsForAll) => {
      const overlay = /** @type {HTMLElement} */ (document.getElementById("failure"));
      const { dataset } = document.body;
      await new Promise(requestAnimationFrame);
      while (overlay.hidden && ("loading" in dataset || dataset.busy === "" || (waitsForAll && "busy" in dataset))) {
        // A test's script may move the game's clock on at this.
        dispatchEvent(new Event("visit-waits"));
        await new Promise(requestAnimationFrame);
      }
      return overlay.hidden ? null : overlay.textContent;
    }, fully);
    if (failure) throw new Error(failure);
  }

  /**
   * Lets a game that is not busy run on.
   * @param {number} frames
   */
  async wait(frames) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) {
        dispatchEvent(new Event("visit-waits"));
        await new Promise(requestAnimationFrame);
      }
    }, frames);
  }

  /** What the page says of the game. */
  state() {
    return this.page.evaluate(() => ({
      screen: document.body.dataset.screen,
      dialog: document.body.dataset.dialog,
      room: document.body.dataset.room,
      status: document.getElementById("status")?.textContent,
      controls: [...document.querySelectorAll("#controls button")].map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const [id, label] = ["data-id", "aria-label"].map((name) => button.getAttribute(name) ?? "");
        const pressed = button.getAttribute("aria-pressed") === "true";
        return { id, label, pressed, x: x + width / 2, y: y + height / 2, width, height };
      }),
    }));
  }

  /**
   * The control with this id, or else the first whose id starts with it. After a `/` comes a part of its label.
   * @param {string} wanted
   */
  async find(wanted) {
    const [id, label = ""] = wanted.split("/");
    const controls = (await this.state()).controls.filter((control) => control.label.includes(label));
    return controls.find((control) => control.id === id) ?? controls.find((control) => control.id.startsWith(id));
  }

  /**
   * Tabs through the screen until a control that is scrolled out of view shows.
   * @param {string} id
   */
  async reach(id) {
    for (let presses = 0; presses < 200; presses++) {
      const control = await this.find(id);
      if (control) return control;
      await this.page.keyboard.press("Tab");
      await this.settle();
    }
    const { screen, controls } = await this.state();
    throw new Error(`No control ${id} on ${screen}, only ${controls.map((control) => control.id)}`);
  }

  /**
   * A tap that is meant: one on or near the last waits until it cannot be half of a double tap.
   * @param {{ id?: string, x: number, y: number, width?: number, height?: number }} point
   */
  async tapAt({ id, x, y, width = 0, height = 0 }) {
    const [across, down] = [Math.abs(x - this.lastTap.x), Math.abs(y - this.lastTap.y)];
    const [reachAcross, reachDown] = [width, height].map((side) => Math.max(side / 2, NEAR));
    // The last tap may have moved its own control.
    const isSameControl = id !== undefined && id === this.lastTap.id;
    if (isSameControl || (across <= reachAcross && down <= reachDown)) await this.settle(true);
    this.lastTap = { id, x, y };
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  /** @param {string} id */
  async tap(id) {
    await this.tapAt(await this.reach(id));
  }

  /**
   * Sends raw touch events, for gestures other than a tap.
   * @param {["touchStart" | "touchMove" | "touchEnd" | "touchCancel", { x: number, y: number }[]][]} steps
   */
  async gesture(steps) {
    // A session knows only its own fingers, so one that is still down needs the same session to lift it.
    this.session ??= await this.page.context().newCDPSession(this.page);
    for (const [type, points] of steps) {
      const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
      await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await this.settle();
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction((wanted) => document.querySelector("canvas")?.width === wanted * devicePixelRatio, width);
    await this.settle();
  }

  /** @param {string | Buffer} text */
  async importFile(text) {
    if ((await this.state()).dialog !== "menu") await this.tap("menu");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap("import")]);
    await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await this.page.waitForSelector("body:not([data-dialog=menu])");
    await this.settle();
  }

  /**
   * Puts a text in the browser's storage, if one is given. Returns all that is there, by key.
   * @param {string[]} entry
   * @returns {Promise<Record<string, string>>}
   */
  store(...entry) {
    return this.page.evaluate(async ([key, text]) => {
      /** @param {IDBRequest} request */
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("three-roads", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
      const database = await result(opening);
      const transaction = database.transaction("saves", key ? "readwrite" : "readonly");
      const saves = transaction.objectStore("saves");
      if (key) saves.put(text, key);
      const [keys, texts] = [saves.getAllKeys(), saves.getAll()];
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
      return Object.fromEntries(keys.result.map((/** @type {string} */ name, /** @type {number} */ index) => [name, texts.result[index]]));
    }, entry);
  }

  /**
   * The game that is in the browser's storage.
   * @param {string} mode
   */
  async stored(mode) {
    const text = (await this.store())[`run-${mode}`];
    return text && JSON.parse(text).data.game;
  }

  close() {
    return this.page.context().close();
  }
}
