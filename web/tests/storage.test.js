// Where a browser keeps the saves, and what it takes to lose them.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { replay } from "../tools/prepare.js";
import { serve } from "../tools/server.js";
import { LAUNCH, PHONE, SITE, Visit } from "../tools/visit.js";
import { scratchFolder } from "./desktop.js";
import { assertShows, useBrowser } from "./harness.js";
import { drawOnePixel, staySilent } from "./shortcuts.js";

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

test("killing the browser loses no command that had been played out", async (context) => {
  const [profile, { url, server }] = [scratchFolder(context), await serve(SITE, {})];
  context.after(() => server.close());
  const start = async (link) => {
    const browser = await chromium.launchPersistentContext(profile, { ...LAUNCH, viewport: PHONE, hasTouch: true, serviceWorkers: "block" });
    // The clock is not hurried, since a command has only the time of its animation to reach the disk.
    for (const script of [drawOnePixel, staySilent]) await browser.addInitScript(script);
    const visit = new Visit(await browser.newPage(), url, true);
    await visit.go(link);
    return visit;
  };
  const first = await start("mode=dice&seed=7");
  const session = await first.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const browserId = processInfo.find(({ type }) => type === "browser").id;
  for (const id of ["roll", "die-0", "die-1", "roll"]) await first.tap(id);
  const gone = first.page.context().waitForEvent("close");
  // Playwright makes the browser the leader of a group that holds all its processes.
  process.kill(-browserId, "SIGKILL");
  await gone;

  const second = await start("");
  const commands = ["roll", { hold: 0 }, { hold: 1 }, "roll"].map((duel) => ({ duel }));
  const game = await second.stored("dice");
  await second.close();
  assert.deepEqual(game, replay({ mode: "dice", seed: 7 }, commands).game);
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
