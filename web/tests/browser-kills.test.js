// Kills every process of the browser while the game takes commands, and starts it again from whatever is left.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { serve } from "../tools/server.js";
import { LAUNCH, PHONE, SITE, Visit } from "../tools/visit.js";
import { scratchFolder } from "./desktop.js";
import { duelStart, hurried, skirmishStart } from "./saves.js";
import { drawOnePixel, staySilent } from "./shortcuts.js";
import { survey } from "./survey.js";

const KILLS_PER_TRACK = process.env.SOAK ? 100 : 1;
const MOST_STEPS = 12;
// A command is on its way to the disk for about half of this.
const LONGEST_DELAY_MILLISECONDS = 80;

const TRACKS = [
  { name: "a duel", mode: "dice", start: duelStart, keys: { roll: "r", reveal: "s", strike: "s" } },
  { name: "a skirmish", mode: "journey", start: skirmishStart, keys: { end_turn: "e" } },
];

async function launch(profile, url) {
  const browser = await chromium.launchPersistentContext(profile, { ...LAUNCH, viewport: PHONE, serviceWorkers: "block" });
  // The clock is not hurried, since a command has only the time of its animation to reach the disk.
  for (const script of [drawOnePixel, staySilent]) await browser.addInitScript(script);
  const { processInfo } = await (await browser.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kill = () => {
    const gone = browser.waitForEvent("close");
    // Playwright makes the browser the leader of a group that holds all its processes.
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    return gone;
  };
  return { visit: new Visit(browser.pages()[0], url, false), kill };
}

/** Returns once the game has taken the command, which it may first ask about. */
async function give(visit, key) {
  await visit.page.keyboard.press(key);
  await visit.wait(2);
  if ((await visit.state()).dialog === "end-turn") await visit.page.$eval("[data-id=confirm]", (button) => button.click());
}

for (const { name, mode, start, keys } of TRACKS) {
  test(`killing the browser in ${name} loses at most the last command`, async (context) => {
    const [profile, { url, server }] = [scratchFolder(context), await serve(SITE)];
    context.after(() => server.close());
    const save = hurried(start());
    const steps = survey(save, keys, MOST_STEPS / 2);
    let [given, lost] = [0, 0];
    for (let kills = 0; kills <= KILLS_PER_TRACK; kills++) {
      const { visit, kill } = await launch(profile, url);
      try {
        if (kills === 0) await visit.leaveImport(save);
        await visit.go("");
        const game = await visit.stored(mode);
        const step = steps.findIndex((other) => isDeepStrictEqual(other.game, game));
        assert.ok(step === given || (step === given - 1 && step >= 0), `${given} commands were given, and step ${step} was saved`);
        assert.deepEqual([(await visit.state()).dialog === "save-trouble", visit.console], [false, []]);
        lost += given - step;
        given = step;
        if (kills === KILLS_PER_TRACK) break;

        if (given + 3 >= steps.length) {
          await visit.leaveImport(save);
          await visit.go("");
          given = 0;
        }
        await give(visit, steps[given++].key);
        await visit.settle(true);
        await give(visit, steps[given++].key);
        await pause(Math.random() * LONGEST_DELAY_MILLISECONDS);
      } finally {
        await kill();
      }
    }
    context.diagnostic(`${KILLS_PER_TRACK} kills, of which ${lost} cost the last command`);
  });
}
