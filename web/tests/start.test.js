// A first visit: the page's own title, and the packs that follow the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_MOVE_FILES } from "../tools/size.js";
import { PHONE } from "../tools/visit.js";
import { assertShows, useBrowser } from "./harness.js";

const open = useBrowser();
const GAME = /\/game\.[^/]*$/;
const PACKS = /\.pack/;

/** Keeps requests waiting, until the function that it returns is called. */
async function holdBack(visit, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await visit.page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

const goTo = (visit, link = "") => visit.page.goto(`${visit.url}?${link}`, { waitUntil: "domcontentloaded" });

test("the page's own Play keeps a tap until the game has loaded", async () => {
  const visit = await open({ stays: true });
  const release = await holdBack(visit, GAME);
  await goTo(visit, "utm_source=friend");
  await assertShows(visit, "title");
  const { x, y, label } = await visit.find("play");
  assert.equal(label, "Play");
  await visit.page.touchscreen.tap(x, y);
  assert.equal(await visit.page.textContent("#waiting"), "Setting out…");
  release();
  await visit.settle();
  await assertShows(visit, "skirmish");
  await visit.page.waitForSelector("#cover", { state: "detached" });
});

test("the page's Play lies where the game's does at every size, and speaks the browser's language", async () => {
  const visit = await open({ stays: true }, { ...PHONE, options: { locale: "pl-PL" } });
  const release = await holdBack(visit, GAME);
  await goTo(visit);
  const sizes = [[360, 640], [844, 390], [667, 375], [768, 1024], [1920, 1080], [390, 844]];
  const playAt = async ([width, height]) => {
    await visit.page.setViewportSize({ width, height });
    await visit.wait(3);
    return visit.find("play");
  };
  const pages = [];
  for (const size of sizes) pages.push(await playAt(size));
  release();
  await visit.settle();
  await assertShows(visit, "title");
  for (const [index, size] of sizes.entries()) {
    const [page, game] = [pages[index], await playAt(size)];
    assert.deepEqual([page.label, game.label], ["Graj", "Graj"]);
    for (const measure of ["x", "y", "width", "height"]) assert.ok(Math.abs(page[measure] - game[measure]) <= 1.5, `${measure} at ${size}`);
  }
});

test("the page offers no Play to a link, or to a player who has been here", async () => {
  const visit = await open({ stays: true });
  for (const link of ["mode=dice&seed=7", ""]) {
    const release = await holdBack(visit, GAME);
    await goTo(visit, link);
    assert.deepEqual([(await visit.state()).screen, await visit.find("play")], [undefined, undefined]);
    release();
    await visit.settle();
    await assertShows(visit, "duel");
  }
});

test("the first move needs only the files that are counted for it", async () => {
  const visit = await open({ stays: true });
  await holdBack(visit, ({ pathname }) => !FIRST_MOVE_FILES.test(pathname.split("/").at(-1) || "index.html"));
  await goTo(visit);
  await visit.settle();
  for (const id of ["play", "unit-0", "tile-"]) await visit.tap(id);
  assert.ok(await visit.find("undo"));
});

test("a run goes on while its packs fail, and they are put to use when they do come", async () => {
  const visit = await open({ stays: true, picture: true }, { ...PHONE, options: { reducedMotion: "reduce" } });
  await visit.page.route(/art\.[^/]*$/, (route) => route.fulfill({ body: "<p>Sign in to use this network</p>" }));
  await visit.page.route(/\/pl\.[^/]*$/, (route) => route.abort());
  await visit.go("mode=dice&seed=7");
  for (const id of ["roll", "menu", "language-pl"]) await visit.tap(id);
  assert.match((await visit.state()).status, /Polski is still on its way/);
  await visit.tap("resume");
  /** Of the foe and its scenery, where there are no words. */
  const look = async () => {
    await visit.settle(true);
    await visit.wait(20);
    return visit.page.screenshot({ clip: { x: 150, y: 200, width: 90, height: 60 } });
  };
  const sketch = await look();

  await visit.page.unrouteAll();
  const fetched = Promise.all(["art", "pl"].map((name) => visit.page.waitForResponse(new RegExp(`/${name}\\.`))));
  await visit.page.evaluate(() => dispatchEvent(new Event("online")));
  await fetched;
  await visit.page.waitForSelector("html[lang=pl]");
  assert.ok(!sketch.equals(await look()), "the stand-ins are still there");
  await visit.tap("strike");
  assert.deepEqual(visit.console.splice(0).filter((line) => !line.includes("Failed to load resource")), []);
});

test("a pack that never answers holds the start up only for a moment", async () => {
  const visit = await open({ stays: true });
  await holdBack(visit, PACKS);
  await visit.go("mode=dice&seed=7&lang=pl");
  await visit.tap("roll");
  assert.equal((await visit.stored("dice")).battle.duel.view.rolled, true);
});

test("graphics with no depth textures start with no alert", async () => {
  const lackDepthTextures = () => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
    window.alert = console.error;
  };
  await assertShows(await open({ scripts: [lackDepthTextures] }), "title");
});
