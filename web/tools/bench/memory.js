// The wasm's memory over a long sitting. It never shrinks, so its size is also its peak.

import { DENSE_PHONE } from "./figure.js";
import { installProbe, probeOf } from "./probe.js";

const RESIZES = 100;
const TAPS_A_SCREEN = 6;
const LIMIT_BYTES = 48_000_000;
const HOUR_SECONDS = 3600;

/**
 * Runs in the page: imports each save, taps at random, and now and then resizes. Returns the memory's size.
 * @param {import("./probe.js").Probe} probe
 * @param {{ saves: string[], resizes: number, taps: number }} sitting
 */
async function sit(probe, { saves, resizes, taps }) {
  // A frame is then the longest that the game allows.
  probe.step = 100;
  let luck = 1;
  /** @param {number} count */
  const below = (count) => (luck = (luck * 48271) % 0x7fffffff) % count;
  const { dataset } = document.body;
  /** @param {string} selector */
  const controls = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`#controls ${selector}`)]);
  /** @param {HTMLElement | undefined} control */
  function activate(control) {
    control?.click();
    do probe.runFrame();
    while ("busy" in dataset && document.getElementById("failure")?.hidden);
  }
  /** @param {string} text */
  async function importSave(text) {
    HTMLInputElement.prototype.click = function () {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "save.json"));
      this.files = transfer.files;
      this.dispatchEvent(new Event("change"));
    };
    for (let tries = 0; dataset.dialog !== "menu"; tries++) {
      if (tries > 50) throw new Error(`No way from ${dataset.screen} ${dataset.dialog} to the menu`);
      const others = controls("button");
      activate(controls("[data-id=menu]")[0] ?? controls("[data-id=close]")[0] ?? others[below(others.length)]);
    }
    // Import may lie below the fold. A focused control scrolls its neighbours into view.
    for (let tries = 0; controls("[data-id=import]").length === 0 && tries < 50; tries++) {
      const listed = controls("button");
      listed[(listed.findIndex((control) => control === document.activeElement) + 1) % listed.length].focus();
      activate(undefined);
    }
    activate(controls("[data-id=import]")[0]);
    for (let tries = 0; dataset.dialog === "menu" && tries < 1000; tries++) {
      await new Promise((resolve) => setTimeout(resolve)).then(probe.runFrame);
    }
    if (controls("[data-id=replace]").length === 0) {
      const said = ["#failure pre", "#status"].map((selector) => document.querySelector(selector)?.textContent);
      throw new Error(`Import asked nothing on ${dataset.screen} ${dataset.dialog}: ${said.join(" ")}`);
    }
    activate(controls("[data-id=replace]")[0]);
  }
  /**
   * @param {number} width
   * @param {number} height
   */
  function resize(width, height) {
    Object.assign(document.querySelector("main")?.style ?? {}, { width: `${width}px`, height: `${height}px` });
    dispatchEvent(new Event("resize"));
    activate(undefined);
  }
  let resized = 0;
  for (const [index, save] of saves.entries()) {
    resize(innerWidth, innerHeight);
    await importSave(save);
    for (; resized < ((index + 1) * resizes) / saves.length; resized++) resize(360 + below(660), 360 + below(660));
    for (let tap = 0; tap < taps; tap++) {
      const choices = controls("button:not([data-id=menu], [data-id^=share])");
      activate(choices[below(choices.length)]);
    }
  }
  return wasm_memory.buffer.byteLength;
}

/** @param {import("./figure.js").Bench} bench */
export async function memory({ site, saves }) {
  const visit = await site.visit(DENSE_PHONE, { scripts: [installProbe] });
  const probe = await probeOf(visit);
  const tours = [...saves].filter(([name]) => name.startsWith("tour-")).map(([, text]) => text);
  const sitting = { saves: tours, resizes: RESIZES, taps: TAPS_A_SCREEN };
  const first = await probe.evaluate(sit, sitting);
  const playedSeconds = () => probe.evaluate((probe) => (probe.frames.length * probe.step) / 1000);
  let last;
  do last = await probe.evaluate(sit, sitting);
  while ((await playedSeconds()) < HOUR_SECONDS);
  const minutes = (await playedSeconds()) / 60;
  await visit.close();
  /** @param {number} bytes */
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  return [
    { name: "wasm memory after an hour", measured: `${megabytes(last)}, after ${minutes.toFixed(0)} minutes`, target: "under 48 MB", met: last < LIMIT_BYTES },
    { name: "  after its first ten runs", measured: `${megabytes(first)}, over ${tours.length} screens` },
  ];
}
