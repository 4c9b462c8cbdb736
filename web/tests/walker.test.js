// What a run brings home, and codes.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { play, prepare, withScratchFile } from "../tools/prepare.js";
import { assertShows, useBrowser } from "./harness.js";
import * as duel from "./players/duel.js";

const [FIRST_LEVEL_XP] = JSON.parse(readFileSync(new URL("../../data/walker/rules.json", import.meta.url), "utf8")).level_xp;
const MOST_STEPS = 900;
const open = useBrowser();

const walkerXp = async (visit) => JSON.parse((await visit.store()).profile).data.career.walker.xp;

/** Plays Dice Road with some care until it has earned a level. After that it never rerolls, and is soon lost. */
async function playToItsEnd(visit) {
  const banked = await walkerXp(visit);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { screen, controls } = await visit.state();
    if (screen === "result") return;
    const fighting = screen === "duel" && !controls.some((control) => control.id === "continue");
    if (fighting && banked + (await visit.stored("dice")).run.progress.earnings.walker_xp < FIRST_LEVEL_XP) {
      await duel.step(visit);
      continue;
    }
    const wanted = ["continue", "confirm", "reveal", "strike", "roll", "take-class", "go", "enter-region", "leave", "node-", "offer-0"];
    await visit.tapAt(wanted.map((id) => controls.find((control) => control.id.startsWith(id))).find(Boolean));
  }
  assert.fail("the run goes nowhere");
}

test("a new profile earns a point by playing, which is spent and acts in the next run", async () => {
  const visit = await open();
  // The clock makes the seed of a run from the title.
  await visit.page.addInitScript(() => {
    const origin = Date.UTC(2026, 0, 5);
    Date.now = () => origin + (document.body?.dataset.screen ? performance.now() : 0);
  });
  await visit.reload();
  for (const id of ["menu", "pace-400", "close", "mode-dice", "start"]) await visit.tap(id);
  await playToItsEnd(visit);
  // A run that is lost early earns less than a level. Even the shortest earns something.
  while ((await walkerXp(visit)) < FIRST_LEVEL_XP) {
    await visit.tap("again");
    await playToItsEnd(visit);
  }
  const before = (await visit.stored("dice")).run;
  assert.equal(before.setup.class, "class.cartographer");

  await visit.tap("spend");
  await assertShows(visit, "home");
  // A run that ends within a few steps has not asked for a class.
  if (await visit.find("class.")) for (const id of ["class.cartographer", "take-class"]) await visit.tap(id);
  for (const id of ["talent-steps_1", "buy"]) await visit.tap(id);
  for (const id of ["back", "again"]) await visit.tap(id);
  await assertShows(visit, "duel");
  const after = (await visit.stored("dice")).run;
  assert.equal(after.setup.points, 1);

  // The node adds chips to a straight, so the new duel is given one and asked what it scores.
  await visit.tap("roll");
  const game = await visit.stored("dice");
  game.battle.duel.view.dice.forEach((die, index) => (die.face = index + 1));
  const save = prepare({ setup: { mode: "dice" }, patch: { "/runs/dice/game": game } });
  const [, { events }] = withScratchFile((file) => {
    writeFileSync(file, save);
    return play([{ load: file }, { do: { duel: "strike" } }]);
  });
  assert.ok(events.some((event) => event.duel.scored?.source === "walker" && event.duel.scored.gain === "chips"));
});

test("a code typed into the page's own field starts its run, and a mistyped one says why", async () => {
  const visit = await open();
  await visit.tap("seeds");
  const enter = async (code) => {
    await visit.page.fill("#field", code);
    await visit.settle();
    await visit.tap("use-code");
    return visit.state();
  };
  assert.match((await enter("1MHR-07B9-10X5")).status, /does not add up/);
  assert.equal((await enter("1mhr o7b9 1ox4")).screen, "skirmish");
  const linked = await open({ link: "code=1MHR-07B9-10X4" });
  assert.equal((await linked.stored("journey")).run.setup.seed, 123456);
  assert.deepEqual(await visit.stored("journey"), await linked.stored("journey"));
});
