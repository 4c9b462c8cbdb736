// The frames that turn-based screens draw when they are left alone.

import { PHONE } from "../visit.js";
import { installProbe, probeOf } from "./probe.js";

const IDLE_MILLISECONDS = 10_000;
const WATCHED_MILLISECONDS = 3000;

/** @param {import("./figure.js").Bench} bench */
export async function idle({ site, saves }) {
  const counts = [];
  for (const screen of ["title", "home", "map", "skirmish", "duel"]) {
    const save = [...saves].find(([name]) => name.endsWith(`-${screen}`))?.[1];
    const visit = await site.visit(PHONE, { save, scripts: [installProbe] });
    if (screen === "home") await visit.tap("home");
    if ((await visit.state()).screen !== screen) throw new Error(`The ${screen} is not on screen.`);
    const counted = (await probeOf(visit)).evaluate(async (probe, [idle, watched]) => {
      const quietFrom = performance.now() + idle;
      await new Promise((resolve) => setTimeout(resolve, idle + watched));
      return probe.frames.filter((frame) => frame.at > quietFrom).length;
    }, [IDLE_MILLISECONDS, WATCHED_MILLISECONDS]);
    counts.push(counted.then((frames) => visit.close().then(() => ({ screen, frames }))));
  }
  const screens = await Promise.all(counts);
  const measured = screens.map(({ screen, frames }) => `${screen} ${frames}`).join(", ");
  return [{ name: "Frames after 10 s idle", measured, target: "none", met: screens.every(({ frames }) => frames === 0) }];
}
