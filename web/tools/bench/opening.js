// The longest frame while each screen opens, with the CPU slowed down as on a cheap phone.

import { DENSE_PHONE } from "./figure.js";
import { installProbe, probeOf, traceFrames } from "./probe.js";

const SLOWDOWN = 4;
const LIMIT_MILLISECONDS = 50;
// A player looks at the title for a moment.
const LOOKING_MILLISECONDS = 2000;
// Long enough for a backdrop to be painted sharp.
const WATCHED_MILLISECONDS = 1500;
const RUN_SCREENS = ["map", "skirmish", "duel", "siege", "loot", "shop", "church", "event", "recruit", "blessing"];

/**
 * @param {import("./figure.js").Bench} bench
 * @param {string} control On the title.
 * @param {string} [save]
 */
async function longestFrame({ site }, control, save) {
  const visit = await site.visit(DENSE_PHONE, { save, link: "screen=title", scripts: [installProbe] });
  await visit.page.waitForTimeout(LOOKING_MILLISECONDS);
  const session = await visit.page.context().newCDPSession(visit.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const probe = await probeOf(visit);
  const frames = await traceFrames(site, visit, async () => {
    await visit.tap(control);
    await visit.page.waitForTimeout(WATCHED_MILLISECONDS);
  });
  const draws = await probe.evaluate((probe) => Math.max(...probe.frames.map((frame) => frame.draws)));
  const { screen, dialog } = await visit.state();
  await visit.close();
  return { name: dialog ?? screen, longest: Math.max(...frames.map((frame) => frame.cpu)), draws };
}

/** @param {import("./figure.js").Bench} bench */
export async function opening(bench) {
  const journeys = [...bench.saves].filter(([, text]) => JSON.parse(text).data.profile.playing === "journey");
  const screens = [];
  for (const control of ["play", "home", "menu", "mode-dice"]) screens.push(await longestFrame(bench, control));
  for (const screen of RUN_SCREENS) {
    const save = journeys.findLast(([name]) => name.endsWith(`-${screen}`));
    if (save) screens.push(await longestFrame(bench, "play", save[1]));
  }
  const [longest, draws] = [Math.max(...screens.map((screen) => screen.longest)), Math.max(...screens.map((screen) => screen.draws))];
  return [
    { name: `The longest frame of an opening, at 1/${SLOWDOWN}`, measured: `${longest.toFixed(0)} ms`, target: `at most ${LIMIT_MILLISECONDS} ms`, met: longest <= LIMIT_MILLISECONDS },
    { name: "  by screen", measured: screens.map(({ name, longest }) => `${name} ${longest.toFixed(0)}`).join(", ") },
    { name: "Draw calls on those screens", measured: `${draws} at most`, target: "at most 8", met: draws <= 8 },
  ];
}
