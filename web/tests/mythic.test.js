// From an empty field to a Mythic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { prepare } from "../tools/prepare.js";
import { assertShows, useBrowser } from "./harness.js";

const FIELD = "/runs/lane/game/battle/siege/view/fields/0";
const MOST_STEPS = 200;
const open = useBrowser();

/** Merges if it can, or else summons, or else sells a guardian of the lowest tier to make room. */
async function buildField(visit) {
  const next = (await visit.find("merge-")) ?? (await visit.find("summon"));
  if (next) return visit.tapAt(next);
  await visit.tapAt((await visit.find("cell-/Common")) ?? (await visit.find("cell-/Rare")) ?? (await visit.find("cell-")));
  await visit.tap("sell");
  await visit.tap("confirm-sale");
}

test("a Mythic is reached by touch", async () => {
  const patch = { [`${FIELD}/purse/coins`]: 20000, [`${FIELD}/levels/3`]: 5 };
  const visit = await open({ save: prepare({ setup: { mode: "lane" }, until: { phase: "siege" }, patch }) });
  await visit.tap("pause");
  for (let steps = 0; !(await visit.find("book/Ready")); steps++) {
    assert.ok(steps < MOST_STEPS, "no recipe comes together");
    await buildField(visit);
  }

  await visit.tap("book");
  await visit.tap("recipe-/Ready");
  await assertShows(visit, "siege", "siege-recipe");
  await visit.tap("track");
  await visit.tap("craft");
  assert.ok(await visit.find("cell-/Mythic"));
  const [{ cells, tracked }] = (await visit.stored("lane")).battle.siege.view.fields;
  assert.equal(cells.filter((stack) => stack?.guardian === tracked).length, 1);
});
