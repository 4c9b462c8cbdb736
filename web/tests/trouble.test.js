// A browser whose storage is damaged or full, and a game that panics.

import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../tools/prepare.js";
import { assertShows, useBrowser } from "./harness.js";
import { siegeUnderWay } from "./saves.js";
import { PHONE } from "../tools/visit.js";

const LINK = "mode=dice&seed=7";
const rolled = (times) => replay({ mode: "dice", seed: 7 }, Array(times).fill({ duel: "roll" })).game;
const open = useBrowser();

/** A first visit to a duel, in a browser whose real quota for the site can be set. */
async function withQuota() {
  const visit = await open();
  const session = await visit.page.context().newCDPSession(visit.page);
  const setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: new URL(visit.url).origin, quotaSize });
  return { visit, setQuota };
}

const troubleShown = (visit) => visit.page.waitForSelector("body[data-dialog=save-trouble]");

test("full storage warns and is caught up with once there is room, and a damaged save falls back", async () => {
  const { visit, setQuota } = await withQuota();
  await setQuota(1);
  await visit.go(LINK);
  await troubleShown(visit);
  assert.match((await visit.state()).status, /cannot save.*storage is full/);
  await visit.page.evaluate(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  assert.ok(await visit.find("export"));
  await setQuota(undefined);
  for (const id of ["okay", "roll", "roll"]) await visit.tap(id);
  assert.deepEqual([await visit.stored("dice"), await visit.page.evaluate(() => window.askedToPersist)], [rolled(2), true]);

  await visit.tap("strike");
  await visit.store("run-dice", '{"format":"three-roads"');
  await visit.reload();
  assert.match((await visit.state()).status, /cut short.*save before it was opened/s);
  assert.deepEqual(await visit.stored("dice"), rolled(2));
  assert.equal((await visit.store())["run-dice.damaged"], '{"format":"three-roads"');
});

test("an import that does not fit leaves the run in progress in storage", async () => {
  const visit = await open({ link: LINK });
  await visit.tap("roll");
  await visit.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visit.importFile(siegeUnderWay());
  await visit.tap("replace");
  await troubleShown(visit);
  await visit.reload();
  await assertShows(visit, "duel");
  assert.deepEqual(await visit.stored("dice"), rolled(1));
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
  const report = await visit.page.evaluate(() => navigator.clipboard.readText());
  assert.match(report, /capacity overflow.*screen: duel/s);
  const recording = report.split("\n").at(-1);
  assert.deepEqual(JSON.parse(recording).data.commands, [{ seat: "player", tick: 0, command: { duel: "roll" } }]);
  assert.deepEqual(replay(recording, []).game, rolled(1));
  await leaveBy(visit, "Back to the game");
  await assertShows(visit, "duel");

  await panic(visit);
  await leaveBy(visit, "To the title");
  await assertShows(visit, "title");
  assert.deepEqual(await visit.stored("dice"), rolled(1));
  visit.console.length = 0;
});
