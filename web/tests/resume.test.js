// Leaving at any moment, and coming back to the same place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, useBrowser } from "./harness.js";
import * as skirmish from "./players/skirmish.js";
import { duelStart, hurried, siegeUnderWay, skirmishInContact } from "./saves.js";

const MOST_TAPS_TO_ATTACK = 30;
const open = useBrowser();

async function attack(visit) {
  for (let taps = 0; !(await visit.find("attack")); taps++) {
    assert.ok(taps < MOST_TAPS_TO_ATTACK, "no foe comes within reach");
    await skirmish.step(visit);
  }
  await visit.tap("attack");
}

const BATTLES = [
  { kind: "skirmish", mode: "journey", start: skirmishInContact, roll: attack },
  { kind: "duel", mode: "dice", start: duelStart, roll: (visit) => visit.tap("roll") },
  { kind: "siege", mode: "lane", start: siegeUnderWay, roll: (visit) => visit.tap("summon") },
];

for (const { kind, mode, start, roll } of BATTLES) {
  test(`a reload in a ${kind} resumes it, and the next roll is unchanged`, async () => {
    const save = hurried(start());
    const snapshot = async (visit) => ({
      game: await visit.stored(mode),
      controls: (await visit.state()).controls.map(({ id, label }) => `${id}: ${label}`),
    });
    const steady = await open({ save });
    await roll(steady);
    const middle = await snapshot(steady);
    await roll(steady);
    const end = await snapshot(steady);
    assert.notDeepEqual(end.game, middle.game);
    await steady.close();

    const reloaded = await open({ save });
    await roll(reloaded);
    await reloaded.reload();
    await assertShows(reloaded, kind);
    assert.deepEqual(await snapshot(reloaded), middle);
    await roll(reloaded);
    assert.deepEqual(await snapshot(reloaded), end);
  });
}

const storedTick = async (visit) => (await visit.stored("lane")).battle.siege.view.tick;

/** A siege that has run on past its last save. Returns the tick of that save. */
async function runUnsaved(visit) {
  await visit.tap("unpause");
  await visit.page.evaluate(async () => {
    // A tick is a tenth of a second, and the game counts no more than that for a frame.
    const first = await new Promise(requestAnimationFrame);
    for (let frames = 0, now = first; frames < 5 || now - first < 500; frames++) now = await new Promise(requestAnimationFrame);
  });
  return storedTick(visit);
}

// Playwright keeps every page visible, so the page is told what a browser would tell it.
const setHidden = (visit, hidden) =>
  visit.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("hiding the tab saves a siege at once, and pauses it", async () => {
  const visit = await open({ save: siegeUnderWay() });
  const saved = await runUnsaved(visit);
  // A hidden tab gets no frames, so the save must not wait for one.
  await visit.page.evaluate(() => ([window.nextFrame, window.requestAnimationFrame] = [requestAnimationFrame, () => 0]));
  await setHidden(visit, true);
  const hiddenAt = await storedTick(visit);
  await visit.page.evaluate(() => void (window.requestAnimationFrame = window.nextFrame));
  assert.ok(hiddenAt > saved, `tick ${hiddenAt} is not past ${saved}`);

  await setHidden(visit, false);
  await visit.settle();
  assert.ok(await visit.find("unpause"));
  await visit.tap("summon");
  assert.equal(await storedTick(visit), hiddenAt);
});

test("a reload in a running siege keeps the time that has passed, and comes back paused", async () => {
  const visit = await open({ save: siegeUnderWay() });
  const saved = await runUnsaved(visit);
  await visit.reload();
  assert.ok((await storedTick(visit)) > saved);
  assert.ok(await visit.find("unpause"));
});
