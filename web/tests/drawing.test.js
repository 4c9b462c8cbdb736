// When the page draws, and when it cannot.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { installProbe, probeOf } from "../tools/bench/probe.js";
import { prepare } from "../tools/prepare.js";
import { SITE } from "../tools/visit.js";
import { assertShows, useBrowser } from "./harness.js";

const open = useBrowser();

test("after ten idle seconds, even at four frames a second, no turn-based screen draws until an input", async () => {
  const countPacks = () => addEventListener("pack-arrived", () => (window.packs = (window.packs ?? 0) + 1));
  const visit = await open({ scripts: [installProbe, countPacks] });
  const arrivals = {
    // A pack that arrives is drawn.
    title: () => visit.page.waitForFunction((count) => window.packs === count, readdirSync(SITE).filter((name) => name.includes(".pack")).length),
    home: () => visit.tap("home"),
    skirmish: () => visit.go("mode=journey&seed=1"),
    duel: () => visit.go("mode=dice&seed=1"),
    map: () => visit.importFile(prepare({ setup: { mode: "dice" }, until: { phase: "map" } })).then(() => visit.tap("replace")),
  };
  for (const [screen, arrive] of Object.entries(arrivals)) {
    await arrive();
    await assertShows(visit, screen);
    const probe = await probeOf(visit);
    const late = await probe.evaluate(async (probe) => {
      probe.step = 250;
      for (let frame = 0; frame < 40; frame++) probe.runFrame();
      [probe.step, probe.frames.length] = [0, 0];
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
      return probe.frames.length;
    });
    assert.equal(late, 0, screen);
    await visit.page.mouse.move(1, Object.keys(arrivals).indexOf(screen) + 1);
    await visit.page.waitForFunction((probe) => probe.frames.length > 0, probe);
  }
});

/** How many colours the canvas has after the next frame that the game draws. */
function colours(visit) {
  return visit.page.evaluate(async () => {
    dispatchEvent(new Event("storage"));
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(39, 84).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0, 39, 84);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 39, 84).data.buffer)).size;
  });
}

async function loseContext(visit) {
  const lose = () => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  await visit.page.evaluate(lose);
}

test("a lost WebGL context comes back with the picture and the run, once the tab is in view", async () => {
  const visit = await open({ link: "mode=dice&seed=7", picture: true });
  await visit.tap("roll");
  const [game, { controls }] = [await visit.stored("dice"), await visit.state()];
  async function assertRecovers(cause) {
    await Promise.all([visit.page.waitForEvent("load"), cause()]);
    await visit.settle();
    await assertShows(visit, "duel");
    assert.deepEqual(await visit.stored("dice"), game);
    assert.deepEqual((await visit.state()).controls, controls);
    assert.ok((await colours(visit)) > 100);
  }
  await assertRecovers(() => loseContext(visit));

  await visit.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await loseContext(visit);
  assert.equal(await colours(visit), 1);
  await assertRecovers(() => visit.page.evaluate(() => delete document.hidden && document.dispatchEvent(new Event("visibilitychange"))));
  visit.console = visit.console.filter((line) => !line.includes("CONTEXT_LOST_WEBGL"));
});
