// Kills the desktop game while it takes commands, and starts it again from whatever is left.

import assert from "node:assert/strict";
import { readdirSync, watch } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { play, prepare } from "../tools/prepare.js";
import { ON_X11, openDesktop } from "./desktop.js";
import { duelStart, hurried, siegeUnderWay, skirmishStart } from "./saves.js";
import { survey } from "./survey.js";

const KILLS_PER_TRACK = process.env.SOAK ? 50 : 1;
const MOST_STEPS = process.env.SOAK ? 30 : 6;
// Saving a command changes the folder about this many times.
const CHANGES = 10;
const LONGEST_DELAY_MILLISECONDS = 300;

/** A Dice Road at its last command, which is the one that pays out. */
function aboutToEnd() {
  const setup = { mode: "dice" };
  const [, end] = play([{ new: setup }, { bot: { until: { phase: "result" } } }]);
  return prepare({ setup, until: { legal: "continue", skip: end.view.run.log.battles.length - 1 } });
}

// Each gives the first of its kinds of command that is legal. A key pressed once too often takes the next step or none.
const TRACKS = [
  { name: "a skirmish", mode: "journey", start: skirmishStart, keys: { end_turn: "e" } },
  { name: "a duel", mode: "dice", start: duelStart, keys: { roll: "r", reveal: "s", strike: "s" } },
  { name: "a siege", mode: "lane", start: siegeUnderWay, keys: { summon: "s" } },
  { name: "the end of a run", mode: "dice", start: aboutToEnd, keys: { continue: "c" } },
];

/** Kills at one of the coming changes to the folder, in the middle of a save, or else a random time after it. */
function killAtRandom(folder, kill) {
  let changes = Math.floor(Math.random() * CHANGES);
  const delay = Math.random() < 0.3 ? Math.random() * LONGEST_DELAY_MILLISECONDS : 0;
  return watch(folder, () => changes-- === 0 && (delay ? setTimeout(kill, delay) : kill()));
}

for (const { name, mode, start, keys } of TRACKS) {
  test(`a kill in ${name} loses at most the last command`, ON_X11, async (context) => {
    const [desktop, save] = [await openDesktop(context), hurried(start())];
    const steps = survey(save, keys, MOST_STEPS);
    const end = Math.min(MOST_STEPS, steps.length - 1);
    const files = (pattern) => readdirSync(desktop.folder).filter((file) => pattern.test(file));
    let [reached, midSave] = [end, 0];
    /** A command is given only once the last is seen to be saved, so the save must never go back. */
    const follow = () => {
      const { game } = desktop.saved(`run-${mode}`);
      const step = steps.findIndex((other) => isDeepStrictEqual(other.game, game));
      assert.ok(step >= reached, `the save went from step ${reached} to ${step}`);
      return (reached = step);
    };

    for (let kills = 0; kills < KILLS_PER_TRACK; kills++) {
      if (reached >= end) desktop.import(save);
      reached = reached >= end ? 0 : reached;
      await desktop.run([], async ({ until, kill, isKilled }) => {
        await until(() => files(/^import/).length === 0);
        const watcher = killAtRandom(desktop.folder, kill);
        await until(() => isKilled() || follow() >= end, () => ["key", steps[reached].key]).finally(() => watcher.close());
      });
      const { outcome, progress } = steps[follow()].game.run;
      const paid = () => desktop.saved("profile").career.history.length;
      midSave += Number(files(/\.tmp$/).length > 0 || Boolean(outcome) !== Boolean(paid()));
      if (outcome) await desktop.run([], ({ until }) => until(paid));
      assert.deepEqual([paid(), desktop.saved("profile").career.walker.xp], outcome ? [1, progress.earnings.walker_xp] : [0, 0]);
      assert.deepEqual(files(/damaged/), []);
    }
    context.diagnostic(`${KILLS_PER_TRACK} kills, ${midSave} of them in the middle of a save`);

    // What the last kill left opens too, and takes a command.
    const last = reached;
    if (last < end) await desktop.run([], ({ until }) => until(() => follow() > last, ["key", steps[last].key]));
  });
}
