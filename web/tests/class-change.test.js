// The Second Seal and the Sickle & Hammer, used by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { prepare } from "../tools/prepare.js";
import { useBrowser } from "./harness.js";

const LORDS = ["edric", "sera"];
const open = useBrowser();

/** Walks the focus down the dialog, which scrolls every offer into view. */
async function offeredUsers(visit) {
  const focused = [];
  for (;;) {
    await visit.page.keyboard.press("ArrowDown");
    await visit.settle();
    const id = await visit.page.evaluate(() => document.activeElement.dataset.id);
    if (focused.includes(id)) break;
    focused.push(id);
  }
  return focused.filter((id) => id?.startsWith("use-on-")).map((id) => id.replace("use-on-", ""));
}

/** Opens an item in the convoy, checks that no lord is offered it, and picks the first unit that can use it. */
async function offer(item, act) {
  const patch = { "/runs/tactics/game/run/roster/convoy": [{ def: item }] };
  const visit = await open({ save: prepare({ setup: { mode: "tactics" }, until: { act, phase: "map" }, patch }) });
  const { run } = await visit.stored("tactics");
  for (const id of ["company", "convoy", "item-"]) await visit.tap(id);
  const users = await offeredUsers(visit);
  assert.ok(run.roster.company.some(({ person }) => person === LORDS[0]));
  assert.deepEqual(users.filter((person) => LORDS.includes(person)), []);

  await visit.tap(`use-on-${users[0]}`);
  return { visit, company: run.roster.company, unit: run.roster.company.find(({ person }) => person === users[0]) };
}

/** Confirms, and returns the unit as stored. The item must be spent, and nobody else changed. */
async function confirm({ visit, company, unit }) {
  await visit.tap("confirm");
  const { run } = await visit.stored("tactics");
  const others = (units) => units.filter(({ person }) => person !== unit.person);
  assert.deepEqual(run.roster.convoy, []);
  assert.deepEqual(others(run.roster.company), others(company));
  return run.roster.company.find(({ person }) => person === unit.person);
}

test("a Second Seal changes a unit's class and keeps its level and stats, but not a lord's", async () => {
  const offered = await offer("infantry_second_seal", "act2");
  const { visit, unit } = offered;
  const choice = await visit.reach("class-");
  await visit.tapAt(choice);
  const after = await confirm(offered);
  assert.equal(`class-${after.class}`, choice.id);
  assert.notEqual(after.class, unit.class);
  assert.deepEqual([after.level, after.xp, after.stats], [unit.level, unit.xp, unit.stats]);
  assert.deepEqual(Object.keys(unit.proficiencies).filter((weapon) => !after.proficiencies[weapon]), []);
});

test("the Sickle & Hammer sends a unit back to level 1 with its stats, but not a lord", async () => {
  const offered = await offer("sickle_and_hammer", "act3");
  const { unit } = offered;
  assert.ok(unit.level > 1);
  const after = await confirm(offered);
  assert.deepEqual([after.level, after.xp, after.sickle_uses, after.stats], [1, 0, unit.sickle_uses + 1, unit.stats]);
});
