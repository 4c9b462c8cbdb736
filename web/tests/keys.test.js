// The keyboard and the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../tools/visit.js";
import { assertShows, useBrowser } from "./harness.js";

const LINK = "mode=dice&seed=7";
const open = useBrowser();
const duel = async (visit) => (await visit.stored("dice")).battle.duel.view;

async function press(visit, event) {
  await visit.page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), event);
  await visit.settle();
}

test("a shortcut goes by the letter on its key, and not with Cmd", async () => {
  const visit = await open({ link: LINK });
  await press(visit, { key: "r", code: "KeyR", metaKey: true });
  await press(visit, { key: "p", code: "KeyR" });
  assert.equal((await duel(visit)).rolled, false);
  await press(visit, { key: "r", code: "KeyO" });
  assert.equal((await duel(visit)).rolled, true);
});

test("holding Enter on Roll rolls once", async () => {
  const visit = await open({ link: LINK });
  await visit.page.focus("#controls [data-id=roll]");
  for (let repeats = 0; repeats < 4; repeats++) {
    await visit.page.keyboard.down("Enter");
    await visit.settle();
  }
  const { rolled, rerolls_used: used } = await duel(visit);
  assert.deepEqual([rolled, used], [true, 0]);
});

test("a code is pasted into its field, and a phone's Go key takes it", async () => {
  const visit = await open({}, { ...PHONE, options: { permissions: ["clipboard-read", "clipboard-write"] } });
  await visit.tap("seeds");
  await visit.page.evaluate(() => navigator.clipboard.writeText("1MHR-07B9-10X4"));
  await visit.page.focus("#field");
  await visit.page.keyboard.press("ControlOrMeta+V");
  await visit.settle();
  await visit.page.$eval("#field", (field) => field.form.requestSubmit());
  await visit.settle();
  await assertShows(visit, "skirmish");
  assert.equal((await visit.stored("journey")).run.setup.seed, 123456);
});
