// Where a browser keeps the saves, and what it takes to lose them.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "../tools/visit.js";
import { assertShows, useBrowser } from "./harness.js";

const RELEASE_1 = new URL("../../tests/fixtures/release-1/storage/", import.meta.url);
const open = useBrowser();

test("what release 1 left in localStorage moves in whole, and opens", async () => {
  const files = readdirSync(RELEASE_1).map((name) => [name.replace(/\.json$/, ""), readFileSync(new URL(name, RELEASE_1), "utf8")]);
  const visit = await open();
  await visit.page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(`three-roads/${key}`, text)), files);
  await visit.reload();
  const [stored, { screen, dialog }] = [await visit.store(), await visit.state()];
  for (const [key, text] of files.filter(([key]) => key !== "holder")) assert.equal(stored[key], text, key);
  assert.deepEqual([screen === "title", dialog], [false, undefined]);
  assert.deepEqual(await visit.page.evaluate(() => Object.keys(localStorage)), ["three-roads/holder"]);
});

test("Safari is told once that it may clear the saves, and offered an export", async () => {
  const userAgent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";
  const visit = await open({ link: "mode=tactics&seed=1" }, { ...PHONE, options: { userAgent } });
  await assertShows(visit, "blessing", "save-trouble");
  assert.ok((await visit.state()).status.includes("may clear") && (await visit.find("export")));
  await visit.reload();
  await assertShows(visit, "blessing");
});

test("so is a game in a frame", async () => {
  const visit = await open();
  await visit.showBesideGame(`<iframe src="${visit.url}?mode=tactics" width="360" height="640"></iframe>`);
  await visit.page.frameLocator("iframe").locator("body[data-dialog=save-trouble]").waitFor({ state: "attached" });
  assert.equal(JSON.parse((await visit.store()).profile).data.settings.storage_warned, true);
});
