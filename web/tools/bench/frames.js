// What frames cost in the fullest siege, and what saving costs.

import { DENSE_PHONE, summarise, timing } from "./figure.js";
import { installProbe, probeOf, traceFrames } from "./probe.js";

const FRAME_MILLISECONDS = 1000 / 60;
// A played siege fills over minutes, so its pictures are painted and its code is compiled by the time that it is full.
const WARMING_FRAMES = 120;
const FRAMES = 900;
const SAVES = 400;
const SAVE_MILLISECONDS = 2;

/**
 * @param {import("./figure.js").Bench} bench
 * @param {string} name
 */
const open = ({ site, saves }, name) => site.visit(DENSE_PHONE, { save: saves.get(name), scripts: [installProbe] });

/** @param {import("./figure.js").Bench} bench */
export async function fullestSiege(bench) {
  const visit = await open(bench, "siege");
  const probe = await probeOf(visit);
  await probe.evaluate((probe, step) => (probe.step = step), FRAME_MILLISECONDS);
  await visit.tap("unpause");
  /** @param {number} count */
  const watch = (count) =>
    probe.evaluate(async (probe, count) => {
      probe.frames.length = 0;
      while (probe.frames.length < count) {
        if (!document.querySelector("body:not([data-dialog]) [data-id=pause]")) throw new Error("The siege has stopped.");
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    }, count);
  await watch(WARMING_FRAMES);
  const frames = await traceFrames(bench.site, visit, () => watch(FRAMES));
  const draws = await probe.evaluate((probe) => Math.max(...probe.frames.map((frame) => frame.draws)));
  const { raiders } = (await visit.stored("lane")).battle.siege.view;
  await visit.close();
  return [
    timing("A frame's CPU time, fullest siege at 4x", summarise(frames.map((frame) => frame.cpu)), 4),
    timing(`  by the wall clock; 100 to ${raiders.length} raiders`, summarise(frames.map((frame) => frame.wall))),
    { name: "Draw calls in such a frame", measured: `${draws} at most`, target: "at most 8", met: draws > 0 && draws <= 8 },
  ];
}

/**
 * Activates `opening` and then `repeated` in turn, and times the frames that write.
 * @param {import("./figure.js").Bench} bench
 * @param {string} name
 * @param {string[]} opening
 * @param {string[]} repeated
 */
async function timeSaves(bench, name, opening, repeated) {
  const visit = await open(bench, name);
  const probe = await probeOf(visit);
  /** @param {string[]} ids */
  const activate = (ids) =>
    probe.evaluate(async (probe, ids) => {
      probe.step = 100;
      for (const id of ids) {
        const control = document.querySelector(`#controls [data-id^="${id}"]`);
        if (!(control instanceof HTMLElement)) throw new Error(`No control ${id}`);
        control.click();
        do probe.runFrame();
        while ("busy" in document.body.dataset);
        await new Promise(requestAnimationFrame);
      }
    }, ids);
  await activate([...opening, ...repeated]);
  const frames = await traceFrames(bench.site, visit, () => activate(Array(SAVES).fill(repeated).flat()));
  await visit.close();
  return summarise(frames.flatMap((frame) => frame.saved ?? []));
}

/** @param {import("./figure.js").Bench} bench */
export async function saving(bench) {
  const skirmish = await timeSaves(bench, "skirmish", ["unit-"], ["tile-", "undo", "unit-"]);
  const siege = await timeSaves(bench, "siege", ["cell-"], ["aim"]);
  const profile = await timeSaves(bench, "siege", [], ["speed"]);
  return [
    timing("Saving, browser: a late skirmish", skirmish, SAVE_MILLISECONDS),
    timing("Saving, browser: the fullest siege", siege, SAVE_MILLISECONDS),
    timing("Saving, browser: a profile of 1,000 runs", profile, SAVE_MILLISECONDS),
  ];
}
