// Each kind of battle, played to its end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { prepare, replay } from "../tools/prepare.js";
import { DESKTOP, PHONE } from "../tools/visit.js";
import { assertShows, useBrowser } from "./harness.js";
import * as duel from "./players/duel.js";
import * as siege from "./players/siege.js";
import * as skirmish from "./players/skirmish.js";
import { duelStart, hurried, siegeUnderWay, skirmishStart } from "./saves.js";

const MOST_STEPS = 600;
const TICKS_PER_SECOND = 10;
const LAST_SECONDS = 15;
const open = useBrowser();

/** The casual bot's siege, shortly before its end and with coins to spend. */
function lateSiege() {
  const setup = { mode: "lane" };
  const { game } = replay(prepare({ setup, until: { phase: "siege", legal: "continue" } }), []);
  const seconds = Math.floor(game.battle.siege.view.tick / TICKS_PER_SECOND);
  const patch = { "/runs/lane/game/battle/siege/view/fields/0/purse/coins": 120 };
  return prepare({ setup, until: { phase: "siege", next: "wait", skip: seconds - LAST_SECONDS }, patch });
}

const BATTLES = [
  { kind: "skirmish", mode: "journey", player: skirmish, start: skirmishStart, middle: skirmishStart },
  { kind: "duel", mode: "dice", player: duel, start: duelStart, middle: duelStart },
  { kind: "siege", mode: "lane", player: siege, start: lateSiege, middle: siegeUnderWay },
];

const KEYBOARD = { ...PHONE, touch: false };
const WAYS = [["by touch at 390x844", PHONE], ["with the mouse at 1920x1080", DESKTOP], ["by keyboard alone", KEYBOARD]];

const mainButtons = (controls) =>
  controls.map(({ id }) => id).filter((id) => /^(menu|end-turn|wait|roll|strike|summon)$/.test(id)).sort();

/** From here on the visit reaches each control with Tab and presses Enter, and never uses a pointer. */
function keepToKeyboard(visit) {
  const focus = () => visit.page.evaluate(() => document.activeElement.dataset.id);
  visit.tapAt = async ({ id }) => {
    for (let ids; (await focus()) !== id; ) {
      ids = (await visit.state()).controls.map((control) => control.id);
      // In a running siege a control may be gone before it is reached.
      if (!ids.includes(id)) return;
      await visit.page.keyboard.press(ids.indexOf(id) > ids.indexOf(await focus()) ? "Tab" : "Shift+Tab");
    }
    await visit.page.keyboard.press("Enter");
    await visit.settle();
  };
}

async function playUntil(visit, player, done) {
  for (let steps = 0; !(await done()); steps++) {
    assert.ok(steps < MOST_STEPS, "the battle goes nowhere");
    await player.step(visit);
  }
}

for (const { kind, mode, player, start, middle } of BATTLES) {
  for (const [way, device] of WAYS) {
    test(`a ${kind} is played to its end ${way}`, async () => {
      // Each battle's tune and effects are played once, so that a fault in them reaches the console.
      const visit = await open({ save: hurried(start()), sound: device === PHONE }, device);
      if (device === KEYBOARD) keepToKeyboard(visit);
      await assertShows(visit, kind);
      await playUntil(visit, player, async () => (await visit.state()).dialog === "battle-over");
      const { [kind]: battle } = (await visit.stored(mode)).battle;
      assert.match((battle.board ?? battle.view).outcome, /^(won|lost)$/);

      await visit.tap("continue");
      assert.match((await visit.state()).screen, /^(loot|recruit|map|result)$/);
      assert.equal((await visit.stored(mode)).battle, null);
    });
  }

  test(`rotating in a ${kind} refits the screen, and play goes on`, async () => {
    const save = hurried(middle());
    const visit = await open({ save });
    const moves = async (from) => JSON.stringify(await visit.stored(mode)) !== JSON.stringify(from);
    const { game } = replay(save, []);
    await playUntil(visit, player, () => moves(game));
    const upright = await visit.state();

    await visit.resize(PHONE.height, PHONE.width);
    const { controls } = await visit.state();
    assert.deepEqual(mainButtons(controls), mainButtons(upright.controls));
    const overflows = ({ x, y, width, height }) =>
      x < width / 2 || y < height / 2 || x + width / 2 > PHONE.height || y + height / 2 > PHONE.width;
    assert.deepEqual(controls.filter(overflows), []);
    assert.ok(controls.some(({ x }) => x > PHONE.width), "the new width is not used");

    const rotated = await visit.stored(mode);
    await playUntil(visit, player, () => moves(rotated));
    await assertShows(visit, kind);
  });
}
