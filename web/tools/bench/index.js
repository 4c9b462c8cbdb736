// Prints the figures of docs/contributors/performance.md beside their targets: node index.js [PART...]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { withScratchFile } from "../prepare.js";
import { weigh } from "../size.js";
import { SITE, openSite } from "../visit.js";
import { timing } from "./figure.js";
import { fullestSiege, saving } from "./frames.js";
import { idle } from "./idle.js";
import { memory } from "./memory.js";
import { opening } from "./opening.js";
import { relay } from "./relay.js";
import { starting } from "./start.js";

const BINARY = fileURLToPath(new URL("../../../target/release/three-roads", import.meta.url));

/** @param {string[]} options */
const runBench = (...options) => JSON.parse(execFileSync(BINARY, ["bench", ...options], { encoding: "utf8" }));

function size() {
  return weigh(SITE).limits.map(({ name, value, most }) => ({ name, measured: String(value), target: `at most ${most}`, met: value <= most }));
}

function desktop() {
  const { casual_run_ms: runs, sim, save_ms: saves, profile_of_1000_runs_bytes: bytes, ...rest } = runBench();
  const [{ one_core: alone, all_cores: together }, speed] = [sim, rest.full_siege_times_real_time];
  const phase = rest.enemy_phase_of_20_ms;
  return [
    timing("Saving, desktop: whole Journeys", saves.command, 2),
    timing("Saving, desktop: late skirmishes", saves.late_skirmish, 2),
    timing("Saving, desktop: a profile of 1,000 runs", saves.profile, 2),
    { name: "A profile with 1,000 finished runs", measured: `${bytes} bytes`, target: "under 500 KB", met: bytes < 500_000 },
    { ...timing("A Journey by the casual bot", runs.journey), target: "under 1 s", met: runs.journey.worst < 1000 },
    timing("  War Road", runs.tactics),
    timing("  Dice Road", runs.dice),
    timing("  Lantern Road", runs.lane),
    {
      name: `sim on ${sim.cores} cores against one`,
      measured: `${(alone.seconds / together.seconds).toFixed(1)}x, ${together.hash} and ${alone.hash}`,
      target: "the same hash",
      met: together.hash === alone.hash,
    },
    { ...timing("An enemy phase of 20 units", phase), target: "under 20 ms", met: phase.worst < 20 },
    { name: "The fullest siege's rules", measured: `${speed}x real time`, target: "at least 1000x", met: speed >= 1000 },
  ];
}

/** @type {Record<string, (bench: import("./figure.js").Bench) => Promise<import("./figure.js").Figure[]> | import("./figure.js").Figure[]>} */
const PARTS = { size, start: starting, siege: fullestSiege, opening, idle, memory, saving, desktop, relay };

const parts = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (parts.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
const saves = withScratchFile((file) => {
  const folder = dirname(file);
  /** @type {string[]} */
  const names = runBench("--saves", folder).saves;
  return new Map(names.map((name) => [name, readFileSync(join(folder, `${name}.json`), "utf8")]));
});
const site = await openSite();
try {
  for (const part of parts) {
    for (const { name, measured, target = "", met } of await PARTS[part]({ site, saves })) {
      const verdict = met === undefined ? "" : met ? "met" : "MISSED";
      console.log(`${verdict.padEnd(7)}${name.padEnd(42)}${measured.padEnd(58)}${target}`.trimEnd());
    }
  }
} finally {
  await site.close();
}
