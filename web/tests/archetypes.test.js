// A duel by touch with each archetype, using what sets it apart.

import assert from "node:assert/strict";
import { test } from "node:test";
import { prepare } from "../tools/prepare.js";
import { assertShows, useBrowser } from "./harness.js";
import { step } from "./players/duel.js";
import { hurried } from "./saves.js";

const MOST_STEPS = 300;
const open = useBrowser();

const viewOf = async (visit) => (await visit.stored("dice")).battle.duel.view;

async function tapAll(visit, ids) {
  for (const id of ids) await visit.tap(id);
}

async function strikeDamage(visit) {
  return Number((await visit.find("strike")).label.match(/\d+/)[0]);
}

/** Each starts on a first roll of which `wanted` holds, and uses its consumable or special. */
const ARCHETYPES = {
  gambler: {
    async special(visit) {
      const plain = await strikeDamage(visit);
      await tapAll(visit, ["item-0", "use"]);
      assert.equal(await strikeDamage(visit), 2 * plain);
    },
  },
  strategist: {
    async special(visit) {
      const face = ((await viewOf(visit)).dice[2].face % 6) + 1;
      await tapAll(visit, ["item-0", "aim-2", `face-${face - 1}`, "use", "roll"]);
      const { dice } = await viewOf(visit);
      assert.deepEqual([dice.length, dice[2].face], [6, face]);
    },
  },
  bruiser: {
    wanted: ({ dice }) => dice.some(({ face }) => face === 6),
    async special(visit) {
      const plain = await strikeDamage(visit);
      await tapAll(visit, ["item-0", "use"]);
      assert.ok((await strikeDamage(visit)) > plain);
    },
  },
  trickster: {
    async special(visit) {
      const before = await viewOf(visit);
      await tapAll(visit, ["item-0", "aim-1", "use"]);
      const after = await viewOf(visit);
      assert.deepEqual([after.dice[1].face, after.kit.hp], [7 - before.dice[1].face, before.kit.hp - 3]);
    },
  },
  elementalist: {
    wanted: ({ dice }) => dice.some(({ element }) => element),
    async special(visit) {
      assert.equal((await viewOf(visit)).dice.filter(({ element }) => element).length % 2, 0);
      await visit.tap("strike");
      const { foes } = await viewOf(visit);
      assert.ok(foes.some(({ hp, statuses }) => hp === 0 || Object.keys(statuses).length > 0));
    },
  },
  wanderer: {
    async special(visit) {
      const faces = new Set((await viewOf(visit)).dice.map(({ face }) => face));
      await visit.tap("strike");
      assert.equal((await viewOf(visit)).gold, 2 * faces.size);
    },
  },
};

function firstRoll(archetype, wanted = () => true) {
  for (let seed = 1; ; seed++) {
    const save = prepare({ setup: { mode: "dice", archetype, seed }, until: { legal: "strike" } });
    if (wanted(JSON.parse(save).data.runs.dice.game.battle.duel.view)) return save;
  }
}

for (const [archetype, { wanted, special }] of Object.entries(ARCHETYPES)) {
  test(`the ${archetype} uses its special and finishes a duel`, async () => {
    const visit = await open({ save: hurried(firstRoll(archetype, wanted)) });
    await special(visit);
    for (let steps = 0; (await visit.state()).dialog !== "battle-over"; steps++) {
      assert.ok(steps < MOST_STEPS, "the duel goes nowhere");
      await step(visit);
    }
    await visit.tap("continue");
    assert.match((await visit.state()).screen, /^(loot|result)$/);
  });
}

test("an archetype is picked on its screen, and six dice fit the smallest phone", async () => {
  const visit = await open({}, { width: 360, height: 640, touch: true });
  await tapAll(visit, ["mode-dice", "archetype-strategist", "start", "roll"]);
  await assertShows(visit, "duel");
  const dice = (await visit.state()).controls.filter(({ id }) => id.startsWith("die-"));
  assert.equal(dice.length, 6);
  assert.ok(dice.every(({ x, width, height }) => Math.min(width, height) >= 44 && x >= width / 2 && x + width / 2 <= 360));
});
