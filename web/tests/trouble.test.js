// A browser whose storage is damaged or full, and a game that panics.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../tools/prepare.js";
import { assertShows, useBrowser } from "./harness.js";
import { PHONE } from "../tools/visit.js";

const LINK = "mode=dice&seed=7";
const rolled = (times) => replay({ mode: "dice", seed: 7 }, Array(times).fill({ duel: "roll" })).game;
const open = useBrowser();

/** Takes up the browser's real quota, to the last character. */
function fillStorage() {
  let filler = "";
  for (let size = 1 << 24; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Too much: half of it may fit.
    }
  }
}

test("full storage warns and is caught up with once there is room, and a damaged save falls back", async () => {
  const visit = await open({ link: LINK });
  await visit.page.evaluate(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  // A save no longer than the one that it replaces would still fit.
  await visit.page.evaluate(() => localStorage.setItem("three-roads/run-dice", "{}"));
  await visit.page.evaluate(fillStorage);
  await visit.tap("roll");
  await assertShows(visit, "duel", "save-trouble");
  assert.match((await visit.state()).status, /cannot save.*quota/);
  assert.ok((await visit.find("export")) && (await visit.page.evaluate(() => window.askedToPersist)));
  await visit.page.evaluate(() => localStorage.removeItem("filler"));
  for (const id of ["okay", "roll"]) await visit.tap(id);
  assert.deepEqual(await visit.stored("dice"), rolled(2));

  await visit.tap("strike");
  await visit.page.evaluate(() => localStorage.setItem("three-roads/run-dice", '{"format":"three-roads"'));
  await visit.reload();
  assert.match((await visit.state()).status, /cut short.*save before it was opened/s);
  assert.deepEqual(await visit.stored("dice"), rolled(2));
  assert.equal(await visit.page.evaluate(() => localStorage["three-roads/run-dice.damaged"]), '{"format":"three-roads"');
});

/** Makes the page announce an impossible length to the game, at which Rust really panics. */
async function panic(visit) {
  await visit.page.evaluate(() => {
    TextEncoder.prototype.encode = () => ({ length: -5 });
    window.dispatchEvent(new Event("languagechange"));
  });
  await visit.page.waitForSelector("#failure:not([hidden])");
}

async function leaveBy(visit, name) {
  await Promise.all([visit.page.waitForEvent("load"), visit.page.getByRole("button", { name }).click()]);
  await visit.settle();
}

test("a panic shows its cause, a report to copy, and the ways back to the run and to the title", async () => {
  const visit = await open({ link: LINK }, { ...PHONE, options: { permissions: ["clipboard-read", "clipboard-write"] } });
  await visit.tap("roll");
  await panic(visit);
  assert.match(await visit.page.textContent("#failure pre"), /panicked at .*capacity overflow/s);
  await visit.page.getByRole("button", { name: "Copy a report" }).click();
  assert.match(await visit.page.evaluate(() => navigator.clipboard.readText()), /capacity overflow.*screen: duel/s);
  await leaveBy(visit, "Back to the game");
  await assertShows(visit, "duel");

  await panic(visit);
  await leaveBy(visit, "To the title");
  await assertShows(visit, "title");
  assert.deepEqual(await visit.stored("dice"), rolled(1));
  visit.console.length = 0;
});
