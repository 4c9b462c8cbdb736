// Export, import, and a browser that will not store.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { BINARY, replay } from "../tools/prepare.js";
import { assertShows, useBrowser } from "./harness.js";
import { duelStart, siegeUnderWay } from "./saves.js";

const ROLL = { duel: "roll" };
const END_TURN = { skirmish: "end_turn" };
const open = useBrowser();

async function exportedHash(visit) {
  await visit.tap("menu");
  const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.tap("export")]);
  assert.equal(download.suggestedFilename(), "three-roads-save.json");
  return JSON.parse(execFileSync(BINARY, ["inspect", await download.path()], { encoding: "utf8" })).hash;
}

test("a duel's export has the hash that play gives for the same commands", async () => {
  const visit = await open({ link: "mode=dice&seed=7" });
  for (const id of ["roll", "roll", "strike"]) await visit.tap(id);
  assert.equal(await exportedHash(visit), replay({ mode: "dice", seed: 7 }, [ROLL, ROLL, { duel: "strike" }]).hash);
});

test("a skirmish's export has the hash that play gives after the same enemy phases", async () => {
  const visit = await open({ link: "mode=journey&seed=1" });
  for (let turns = 0; turns < 2; turns++) {
    await visit.tap("end-turn");
    if (await visit.find("confirm")) await visit.tap("confirm");
  }
  assert.equal(await exportedHash(visit), replay({ mode: "journey", seed: 1 }, [END_TURN, END_TURN]).hash);
});

test("a cut-short import is refused and changes nothing, and a whole one is then taken", async () => {
  const visit = await open({ save: duelStart() });
  const storage = () => visit.page.evaluate(() => ({ ...localStorage }));
  const [before, other] = [await storage(), siegeUnderWay()];
  await visit.importFile(other.slice(0, other.length / 2));
  await assertShows(visit, "duel", "problem");
  await visit.tap("okay");
  assert.deepEqual(await storage(), before);

  await visit.importFile(other);
  await visit.tap("replace");
  await assertShows(visit, "siege");
});

test("with storage blocked, the game warns once, plays on and can still export", async () => {
  const visit = await open();
  await visit.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await visit.go("mode=dice&seed=7");
  await assertShows(visit, "duel", "save-trouble");
  assert.match((await visit.state()).status, /cannot save.*Access is denied/);
  await visit.tap("okay");
  await visit.tap("roll");
  await assertShows(visit, "duel");
  assert.equal(await exportedHash(visit), replay({ mode: "dice", seed: 7 }, [ROLL]).hash);
});
