// The installed app: no connection, and updates.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, SITE, Visit, openSite } from "../tools/visit.js";
import { assertShows } from "./harness.js";
import { hurryWaits } from "./shortcuts.js";

// The picture is real here. With reduced motion, the game does not draw it over and over while the worker is awaited.
const STILL = { reducedMotion: "reduce" };

/** A first visit to a copy of the site, once its worker has taken over. */
async function install(context) {
  const folder = mkdtempSync(join(tmpdir(), "three-roads-"));
  cpSync(SITE, folder, { recursive: true });
  const site = await openSite(folder);
  context.after(() => site.close().then(() => rmSync(folder, { recursive: true })));
  const visit = await site.visit({ ...PHONE, options: { ...STILL, serviceWorkers: "allow" } }, { link: "mode=dice&seed=7", scripts: [hurryWaits] });
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, site, visit };
}

/** Replaces the site as a release would: the names of the game and its packs change, and the old ones are gone. */
function release(folder) {
  const changed = /\b(game|glue|art|pl)\.(?=[0-9a-f]{10}\.)/g;
  for (const name of readdirSync(folder)) {
    const file = join(folder, name.replace(changed, "$1.next"));
    renameSync(join(folder, name), file);
    if (/\.(html|js)$/.test(name)) writeFileSync(file, readFileSync(file, "utf8").replace(changed, "$1.next").replace('version:"', 'version:"next'));
  }
}

/** The game's own files that this page has fetched, each as its name and whether it is of the next release. */
async function fetchedBy(visit) {
  const addresses = await visit.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const names = addresses.flatMap((address) => address.match(/(?<=\/)(?:game|glue|art|pl)\.(?:next)?/) ?? []);
  return [...new Set(names)].sort();
}

test("after one visit it can be installed, and starts and plays with the server stopped", async (context) => {
  const { site, visit } = await install(context);
  const session = await visit.page.context().newCDPSession(visit.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser profile is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  site.stopServer();
  await visit.page.goto("about:blank");
  await visit.go("lang=pl");
  await assertShows(visit, "duel");
  assert.equal(await visit.page.getAttribute("html", "lang"), "pl");
  await visit.tap("roll");
  assert.equal((await visit.stored("dice")).battle.duel.view.rolled, true);
});

test("it works offline from a host with no directory index, even after its cache was wiped", async (context) => {
  const site = await openSite();
  context.after(() => site.close());
  const browser = await site.browser.newContext({ ...STILL, viewport: PHONE, hasTouch: true });
  const asked = [];
  browser.on("request", (request) => asked.push(request.url()));
  const visit = new Visit(await browser.newPage(), `${site.url}index.html`, true);
  const isKept = () => visit.page.evaluate(async () => Boolean(await caches.match("index.html")));
  await visit.go("mode=dice&seed=7");
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  await visit.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit.reload();
  while (!(await isKept())) await visit.settle();

  site.stopServer();
  await visit.reload();
  await assertShows(visit, "duel");
  assert.deepEqual([asked.includes(`${site.url}index.html`), asked.includes(site.url)], [true, false]);
});

test("an update arrives without interrupting a run, and the next start resumes that run in it", async (context) => {
  const { folder, site, visit } = await install(context);
  await visit.tap("roll");
  release(folder);
  await visit.page.evaluate(() => {
    window.neverReloaded = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await visit.page.waitForFunction(() => document.getElementById("status").textContent.includes("new version"));
  await visit.tap("strike");
  assert.ok(await visit.page.evaluate(() => window.neverReloaded));
  assert.deepEqual(await fetchedBy(visit), ["art.", "game.", "glue.", "pl."]);

  const game = await visit.stored("dice");
  site.stopServer();
  await visit.reload();
  assert.deepEqual(await fetchedBy(visit), ["art.next", "game.next", "glue.next", "pl.next"]);
  await assertShows(visit, "duel");
  assert.deepEqual(await visit.stored("dice"), game);
});
